import { foldedUnder, grid, heading, line, list } from '../../../engine/blocks.ts';
import { writeChance } from '../../../engine/chance.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import { explain, signed } from '../../../engine/total.ts';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import type { BattleEvent } from '../battle/fight.ts';
import { COUNTER } from '../battle/profile.ts';
import type { BattleRecord, RecordedUnit } from '../gazette/battle-record.ts';
import type { Result, Role } from '../state.ts';
import { enemyOf, ROLES } from '../war/conflicts.ts';

type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

const SIDE: Record<Role, string> = { attacker: 'The attackers', defender: 'The defenders' };

/** It is written from the public record alone, so its words can hold no secret. */
export function battleNotice(title: string, record: BattleRecord): Notice {
  const rolled = record.orderRolls.join(', ');
  return {
    topic: 'battle',
    title,
    blocks: [
      ...(record.telling ? [line(record.telling)] : []),
      foldedUnder('The dice'),
      line(record.story.join(' ')),
      ...(rolled ? [line(`It rolled ${rolled} for its place among this turn's battles.`, 'aside')] : []),
      ...ROLES.flatMap((role) => lineUp(record, role)),
      ...(record.events.length > 0 ? [heading('The fight'), list(fightStory(record))] : []),
      ...outcome(record).map((text) => line(text)),
    ],
    data: record,
  };
}

/** "Militia (garrison)" */
export function unitTitle({ type, note }: RecordedUnit): string {
  return note === null ? type : `${type} (${note})`;
}

export function describeEvent(record: BattleRecord, event: BattleEvent): string {
  switch (event.type) {
    case 'shot':
      return describeShot(record, event);
    case 'precedence':
      return describePrecedence(record, event);
    case 'pillage':
      return `${SIDE[event.by]} pillage the ${joinWords(record[event.by].pillaged)}.`;
    case 'withdrawal':
      return `${victims(record, event.by, event.units)} withdraw, as their warlord planned.`;
    case 'strike':
      return describeStrike(record, event);
  }
}

/** How it ended, what each side lost, and what was won. */
export function outcome(record: BattleRecord): string[] {
  const { verdict, prize } = record;
  const ruling = verdict && `The referee rules otherwise${verdict.reason === null ? '' : ` (${verdict.reason})`}.`;
  return [
    `${ending(record)} ${winner(record.result)}`,
    ...(verdict && verdict.result !== record.result ? [`${ruling} ${winner(verdict.result)}`] : []),
    ROLES.map((role) => losses(record, role)).join(' '),
    ...(prize === null ? [] : [prize]),
    ...hindsight(record),
  ];
}

function lineUp(record: BattleRecord, role: Role): Block[] {
  const side = record[role];
  const title = heading(`${capitalise(role)}s: ${joinWords(side.names)}`);
  if (side.line.length === 0) return [title, line('No unit stands in the way.')];
  const redeployed = side.redeployed ? ', after their general redeploys' : '';
  const rows = side.line.map((unit) => [unitTitle(unit), explain(unit.strength), explain(unit.hp)]);
  return [
    title,
    line(`Stance: ${side.stance}${redeployed}.${describeEdge(record, role)}`),
    grid(['From the front', 'Strength', 'HP'], rows),
  ];
}

/** Ground and weather may add to what the better stance gives, or take from it. */
function describeEdge(record: BattleRecord, role: Role): string {
  const [{ stance, edge }, enemy] = [record[role], record[enemyOf(role)]];
  if (edge < 0) return ` It takes ${-edge} from precedence.`;
  if (edge === 0) return '';
  return ` It ${COUNTER[enemy.stance] === stance ? `beats ${enemy.stance}, and ` : ''}adds ${edge} to precedence.`;
}

function fightStory(record: BattleRecord): string[] {
  return record.events.map((event) => describeEvent(record, event));
}

function describeShot(record: BattleRecord, { by, die, killed }: EventOf<'shot'>): string {
  const effect = killed === null ? 'miss' : `kill ${victims(record, enemyOf(by), [killed])}`;
  return `Opening shot: ${SIDE[by].toLowerCase()} roll ${die} and ${effect}.`;
}

function describePrecedence(record: BattleRecord, { round, dice, first }: EventOf<'precedence'>): string {
  const roll = (role: Role): string => `${dice[role]}${record[role].edge === 0 ? '' : signed(record[role].edge)}`;
  const order = first === 'both' ? 'Both sides act at once.' : `${SIDE[first]} act first.`;
  return `Round ${round}: precedence ${roll('attacker')} against ${roll('defender')}. ${order}`;
}

function describeStrike(record: BattleRecord, event: EventOf<'strike'>): string {
  const { by, dice, hits, killed, hp } = event;
  const kills = killed.length > 0 ? `, killing ${victims(record, enemyOf(by), killed)}` : '';
  const gone = record.events
    .slice(0, record.events.indexOf(event))
    .flatMap((earlier) => (earlier.type === 'withdrawal' && earlier.by !== by ? earlier.units : []));
  const standing = sum(hp.filter((_, place) => !gone.includes(place)));
  const left = hits > 0 ? ` ${SIDE[enemyOf(by)]} have ${standing} HP left.` : '';
  return `${SIDE[by]} roll ${dice.join(' ')}: ${counted(hits, 'hit')} on ${record.hitRoll}+${kills}.${left}`;
}

function ending(record: BattleRecord): string {
  const { result } = record;
  const losers = result === 'draw' ? 'Both sides' : SIDE[enemyOf(result)];
  const [attack, defence] = ROLES.map((role) => remaining(record, role));
  switch (record.ending) {
    case 'undefended':
      return 'There is no fight.';
    case 'wiped out':
      return `${losers} are wiped out.`;
    case 'withdrew':
      return `${losers} withdraw, as planned.`;
    case 'broke':
      return `${losers} break, at ${result === 'attacker' ? defence : attack}.`;
    case 'judged':
      return `The battle is judged on what is left: ${attack} against ${defence}.`;
  }
}

function winner(result: Result): string {
  return result === 'draw' ? 'It is a draw.' : `${SIDE[result]} win.`;
}

function hindsight({ likelihood, result }: BattleRecord): string[] {
  if (!likelihood) return [];
  const { chance, sample } = likelihood;
  const what = result === 'draw' ? 'a draw' : `a win for ${SIDE[result].toLowerCase()}`;
  const margin = sample ? `, give or take ${Math.ceil(sample.margin * 100)} points` : '';
  return [`As the lines stood, the chance of ${what} was ${writeChance(chance, sample ? 0 : 1)}${margin}.`];
}

function remaining(record: BattleRecord, role: Role): string {
  const { line: all } = record[role];
  const gone = record.events.flatMap((event) => (event.type === 'withdrawal' && event.by === role ? event.units : []));
  const units = all.filter(({ note }) => !gone.some((place) => all[place]?.note === note));
  return `${sum(units.map(({ left }) => left))} HP of ${sum(units.map(({ hp }) => hp.value))}`;
}

function losses(record: BattleRecord, role: Role): string {
  const dead = record[role].line.flatMap(({ left }, place) => (left === 0 ? [place] : []));
  return `${SIDE[role]} lose ${dead.length > 0 ? victims(record, role, dead) : 'no units'}.`;
}

function victims(record: BattleRecord, role: Role, places: number[]): string {
  const titles = record[role].line.filter((_, place) => places.includes(place)).map(unitTitle);
  return joinWords([...new Set(titles)].map((title) => `${titles.filter((other) => other === title).length} ${title}`));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
