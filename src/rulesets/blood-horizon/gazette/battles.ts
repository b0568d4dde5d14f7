import { writeChance } from '../../../engine/chance.ts';
import { joinWords } from '../../../language/text.ts';
import type { Engagement } from '../battle/battles.ts';
import { COUNTER } from '../battle/profile.ts';
import { findHolding, hasFortress } from '../realm/provinces.ts';
import type { News, Role, World } from '../state.ts';
import { enemyOf, ROLES } from '../war/conflicts.ts';
import type { BattleRecord } from './battle-record.ts';
import { ordinal, someUnits, theBuildings } from './counting.ts';
import { newsOf } from './phrasebook.ts';
import { buildingsAt } from './places.ts';

// A battle is told from its public record, so the telling can hold no secret, and claims only what the dice show.

/** A win with a smaller chance than this is worth remarking on. */
const UPSET = 0.3;
/** So is a win by a side whose share of HP left was once this far below its enemy's. */
const COMEBACK = 0.25;

const STANCE_LINES = { Charge: 'better charge', Flank: 'better flank', Hold: 'better hold' } as const;

/** What came of a battle, as news. It must be asked before the next battle changes the world. */
export function outcomeOf(world: World, { battle: { conflict } }: Engagement, record: BattleRecord): News {
  const { result } = record.verdict ?? record;
  const raid = { whom: conflict.defender.leader, place: conflict.target };
  if (conflict.kind === 'raid') {
    const loot = lootOf(world, record, 'attacker');
    if (loot) return newsOf('raid pillages', { ...raid, loot });
    return newsOf(result === 'attacker' ? 'raid wins nothing' : 'raid fails', raid);
  }
  const war = { who: conflict.attacker.leader, ...raid };
  if (result !== 'attacker') return newsOf(result === 'draw' ? 'stalemate' : 'attack repelled', war);
  if (findHolding(world, war.place)?.owner.seat === war.whom) return newsOf('plunder', war);
  const isOut = world.warlords.some(({ seat, provinces }) => seat === war.whom && provinces.length === 0);
  return newsOf(isOut ? 'warlord falls' : 'conquest', war);
}

/** The sentences that tell a battle: who met, the turns that it took, how it ended, and the cost. */
export function courseOf(world: World, engagement: Engagement, record: BattleRecord): News[] {
  const opening = openingOf(world, engagement, record);
  const pillage = ROLES.flatMap((role) => {
    const loot = lootOf(world, record, role);
    return loot ? [newsOf('pillage', { side: nameOf(record, role), loot })] : [];
  });
  if (record.ending === 'undefended') return [opening, ...pillage, ...ruling(record)];
  const features = engagement.battle.features.filter(({ effects }) => effects.length > 0);
  const conditions = joinWords(features.map(({ name }) => `the ${name.toLowerCase().replace(/^the /, '')}`));
  const stance = betterStance(record);
  const turns = [...comeback(record), ...heaviestBlow(record)].slice(0, 1);
  return [
    opening,
    ...ROLES.flatMap((role) => alliesOf(record, role)),
    ...(conditions ? [newsOf('conditions', { conditions })] : []),
    ...shots(record),
    ...stance,
    ...(stance.length > 1 ? [] : turns),
    ...pillage,
    endingOf(record),
    ...upset(record),
    ...ruling(record),
    ...lossesOf(record),
  ];
}

function nameOf(record: BattleRecord, role: Role): string {
  return record.kind === 'raid' && role === 'attacker' ? 'the raiders' : (record[role].names[0] ?? '');
}

function sides(record: BattleRecord, role: Role): { side: string; enemy: string } {
  return { side: nameOf(record, role), enemy: nameOf(record, enemyOf(role)) };
}

/** All of a side, or those at the given places in its line. */
function unitsOf(record: BattleRecord, role: Role, places?: number[]): string {
  return someUnits(record[role].line.filter((_, place) => places?.includes(place) ?? true).map(({ type }) => type));
}

/** The record has "Wells in P2". */
function lootOf(world: World, record: BattleRecord, role: Role): string {
  const pillaged = record[role].pillaged.map((what) => {
    const [, type = what, place = ''] = /^(.*) in (\S+)$/.exec(what) ?? [];
    return { type, place };
  });
  const isHere = pillaged.every(({ place }) => place === record.target);
  return isHere ? theBuildings(pillaged.map(({ type }) => type)) : buildingsAt(world, pillaged, theBuildings);
}

function openingOf(world: World, { battle: { site } }: Engagement, record: BattleRecord): News {
  const arrival = { ...sides(record, 'attacker'), place: record.target, force: unitsOf(record, 'attacker') };
  const isRaid = record.kind === 'raid';
  if (record.ending === 'undefended') return newsOf(isRaid ? 'raid unopposed' : 'unopposed', arrival);
  const meeting = { ...arrival, guard: unitsOf(record, 'defender') };
  if (isRaid) return newsOf('raid opens', { ...meeting, place: site.province?.id ?? record.target });
  if (!site.province) return newsOf('open ground', meeting);
  if (hasFortress(world.pack, site.province)) return newsOf('walls assaulted', meeting);
  return newsOf('armies meet', { ...meeting, place: site.province.id });
}

/** Those who sent a unit. */
function alliesOf(record: BattleRecord, role: Role): News[] {
  const { names, line } = record[role];
  const allies = names.slice(1).filter((name) => line.some(({ note }) => note === name));
  return allies.length > 0 ? [newsOf('allies present', { side: nameOf(record, role), allies: joinWords(allies) })] : [];
}

function shots(record: BattleRecord): News[] {
  return ROLES.flatMap((role) => {
    const killed = record.events.flatMap((event) =>
      event.type === 'shot' && event.by === role ? (event.killed ?? []) : [],
    );
    const dead = unitsOf(record, enemyOf(role), killed);
    return dead ? [newsOf('sniper kills', { ...sides(record, role), dead })] : [];
  });
}

function betterStance(record: BattleRecord): News[] {
  const role = ROLES.find((each) => COUNTER[record[enemyOf(each)].stance] === record[each].stance);
  if (!role) return [];
  const inVain = record.result === enemyOf(role) ? [newsOf('in vain', sides(record, role))] : [];
  return [newsOf(STANCE_LINES[record[role].stance], sides(record, role)), ...inVain];
}

function comeback(record: BattleRecord): News[] {
  const { result } = record;
  if (result === 'draw') return [];
  const share = { attacker: 1, defender: 1 };
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  // Between rounds only: within one, whoever strikes first is always ahead.
  for (const event of record.events) {
    if (event.type === 'precedence' && share[enemyOf(result)] - share[result] >= COMEBACK) {
      return [newsOf('comeback', sides(record, result))];
    }
    if (event.type !== 'strike') continue;
    const struck = enemyOf(event.by);
    share[struck] = sum(event.hp) / sum(record[struck].line.map(({ hp }) => hp.value));
  }
  return [];
}

/** A blow that killed two or more, unless it was all the killing that there was. */
function heaviestBlow(record: BattleRecord): News[] {
  let round = 0;
  const blows = record.events.flatMap((event) => {
    if (event.type === 'precedence') round = event.round;
    return event.type === 'strike' && event.killed.length > 0 ? [{ ...event, round }] : [];
  });
  const [blow, another] = blows.toSorted((a, b) => b.killed.length - a.killed.length);
  if (!blow || !another || blow.killed.length < 2 || blow.round === round) return [];
  const dead = unitsOf(record, enemyOf(blow.by), blow.killed);
  return [newsOf('heavy blow', { ...sides(record, blow.by), dead, round: ordinal(blow.round) })];
}

function endingOf(record: BattleRecord): News {
  const { result, ending, events } = record;
  const round = ordinal(Math.max(1, events.filter(({ type }) => type === 'precedence').length));
  if (result === 'draw' || ending === 'undefended') return newsOf('drawn', { round });
  return newsOf(ending, { ...sides(record, result), round });
}

function upset(record: BattleRecord): News[] {
  const { result, likelihood } = record;
  if (result === 'draw' || !likelihood || likelihood.chance >= UPSET) return [];
  return [newsOf('upset', { side: nameOf(record, result), chance: writeChance(likelihood.chance, 0) })];
}

function ruling(record: BattleRecord): News[] {
  const { verdict } = record;
  if (!verdict || verdict.result === record.result) return [];
  const result = verdict.result === 'draw' ? 'it a draw' : `in favour of ${nameOf(record, verdict.result)}`;
  return [newsOf('overruled', { ruling: verdict.reason === null ? result : `${result} (${verdict.reason})` })];
}

function lossesOf(record: BattleRecord): News[] {
  const deadOf = (role: Role): string =>
    unitsOf(
      record,
      role,
      record[role].line.flatMap(({ left }, place) => (left === 0 ? [place] : [])),
    );
  const [lost, dead] = [deadOf('attacker'), deadOf('defender')];
  if (lost && dead) return [newsOf('both bled', { ...sides(record, 'attacker'), lost, dead })];
  if (!lost && !dead) return [newsOf('bloodless', {})];
  // The ending has said it already.
  if (record.ending === 'wiped out') return [];
  return [newsOf('one side bled', { ...sides(record, dead ? 'attacker' : 'defender'), dead: dead || lost })];
}
