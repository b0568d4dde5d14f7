import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import { normalise, squeeze } from '../../../language/text.ts';
import { fortressName } from '../basics/write-order.ts';
import { chargeAt } from '../battle/prowess.ts';
import { ancestry, buildingType, unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { SLOTS } from '../orders/slots.ts';
import { type Vocabulary, vocabularyOf } from '../orders/vocabulary.ts';
import { hasAbility } from '../realm/army.ts';
import { halfPrice } from '../realm/repairs.ts';
import { newWorld } from '../realm/setup.ts';
import type { Role } from '../state.ts';
import { ROLES } from '../war/conflicts.ts';
import type { Member, Party, Prospect, Reserves, Spoil } from './prospect.ts';

export const MAX_IN_LINE = 200;

/** "1 Militia, 2 Warriors" as a name for each unit, in the order written. */
export function readUnits(pack: Pack, text: string): string[] {
  const lots = readList(pack, text, SLOTS.line).map(({ unit, count = 1 }) => ({ name: unit, count }));
  return spellOut(lots, 'units');
}

function readBuildings(pack: Pack, text: string): string[] {
  return spellOut(readList(pack, text, SLOTS.buildings), 'buildings');
}

function readList<Item>(pack: Pack, text: string, read: (text: string, names: Vocabulary) => Item[]): Item[] {
  const typed = squeeze(normalise(text).trim().replaceAll('\n', ', '));
  return typed === '' ? [] : read(typed, vocabularyOf(newWorld(pack), null));
}

function spellOut(lots: { name: string; count: number }[], things: string): string[] {
  const size = lots.reduce((sum, { count }) => sum + count, 0);
  if (size > MAX_IN_LINE) refuse(`That is ${size} ${things}, and the limit for odds is ${MAX_IN_LINE} a side.`);
  return lots.flatMap(({ name, count }) => Array<string>(count).fill(name));
}

export const MAX_FORTIFICATION = 100;

const words = z.string().max(10_000).default('');
const round = z.int().positive().nullable().optional();

const matchupSchema = z.strictObject({
  /** From front to back: "1 Militia, 2 Warriors". */
  attacker: words,
  defender: words,
  /** The province's garrison and levies. */
  garrison: words,
  /** Added to each defender's Strength and HP. */
  fortification: z.int().min(0).max(MAX_FORTIFICATION).default(0),
  general: z.enum([...ROLES, 'both']).optional(),
  /** The side with the better stance. */
  edge: z.enum(ROLES).optional(),
  /** The round after which a side withdraws. Null is never. */
  withdraw: z.strictObject({ attacker: round, defender: round }).default({}),
  /** How many of its own units a side loses before it withdraws. */
  losses: z.strictObject({ attacker: round, defender: round }).default({}),
  /** Raiders have no General, all pillage, and withdraw after the first round unless told otherwise. */
  raid: z.boolean().default(false),
  /** The buildings that the attackers have marked. */
  pillage: words,
});

/** A battle as someone describes it, outside any campaign. */
export type Matchup = z.input<typeof matchupSchema>;
type Checked = z.output<typeof matchupSchema>;

export function prospectOf(pack: Pack, described: Matchup): Prospect {
  const matchup = check(described);
  const party = (role: Role): Party => {
    const guards = role === 'defender' ? readUnits(pack, matchup.garrison) : [];
    const types = [...guards, ...readUnits(pack, matchup[role])];
    const line = types.map((type, place) => memberOf(pack, matchup, role, type, place < guards.length));
    const { [role]: afterLosses = null } = matchup.losses;
    const raiding = matchup.raid && role === 'attacker';
    const { [role]: withdrawAfter = raiding && !afterLosses ? 1 : null } = matchup.withdraw;
    const spoils = role === 'attacker' ? spoilsOf(pack, matchup, line) : [];
    const edge = matchup.edge === role ? pack.settings.stanceEdge : 0;
    const limit = afterLosses !== null && { contingents: [{ afterRound: null, afterLosses, commands: true }] };
    return { line, edge, withdrawAfter, ...limit, spoils, marks: spoils.length };
  };
  const attacker = party('attacker');
  const stranger = matchup.raid && attacker.line.find(({ pillages }) => !pillages);
  if (stranger) refuse(`${stranger.type} cannot pillage, and so cannot go on a raid.`);
  return { attacker, defender: party('defender'), rules: pack.settings };
}

/** The same, where there must be someone to attack. */
export function battleOf(pack: Pack, matchup: Matchup): Prospect {
  const prospect = prospectOf(pack, matchup);
  return prospect.attacker.line.length > 0 ? prospect : refuse('An attack needs at least one unit.');
}

export interface Recruiting {
  /** The army limit. The game's own, before bonuses, if it is left out. */
  limit?: number | undefined;
  /** The kinds that may be trained: "Militia, Warriors". Left out, it is all of them. */
  units?: string | undefined;
}

export function reservesOf(pack: Pack, described: Matchup, recruiting: Recruiting): Reserves {
  const matchup = check(described);
  const { limit = pack.settings.armyLimit, units = '' } = recruiting;
  if (matchup.raid) refuse('A raid takes no province, whatever its force.');
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_IN_LINE) {
    refuse(`The army limit must be a whole number from 1 to ${MAX_IN_LINE}.`);
  }
  const named = readUnits(pack, units);
  const types = named.length > 0 ? [...new Set(named)] : Object.keys(pack.units);
  return {
    kinds: types.map((type) => memberOf(pack, matchup, 'attacker', type, false)),
    room: Math.max(0, limit - readUnits(pack, matchup.attacker).length),
  };
}

function check(matchup: Matchup): Checked {
  const { data, error } = matchupSchema.safeParse(matchup);
  return data ?? refuse(z.prettifyError(error));
}

function memberOf(pack: Pack, matchup: Checked, role: Role, type: string, guard: boolean): Member {
  const { strength, hp, cost, speed } = unitType(pack, type);
  const cap = pack.settings.fortificationCap ?? matchup.fortification;
  const walls = role === 'defender' ? Math.min(cap, matchup.fortification) : 0;
  const isLed = (matchup.general === role || matchup.general === 'both') && !(matchup.raid && role === 'attacker');
  return {
    strength:
      strength +
      walls +
      (isLed ? generalship(pack) : 0) +
      (role === 'attacker' && !matchup.raid ? chargeAt(pack, speed) : 0),
    hp: hp + walls,
    snipes: hasAbility(pack, type, 'snipes'),
    pillages: !guard && hasAbility(pack, type, 'pillages'),
    ...(!guard && matchup.losses[role] && { contingent: 0 }),
    ...{ type, guard, cost },
  };
}

function generalship({ traits }: Pack): number {
  const effect = Object.values(traits)
    .flatMap(({ effects }) => effects)
    .find((each) => each.type === 'general');
  return effect?.strength ?? refuse('No trait in these tables makes a General.');
}

/** Raiders with no named targets are each taken to have one. */
function spoilsOf(pack: Pack, { pillage, raid }: Checked, line: Member[]): Spoil[] {
  const fortress = fortressName(pack);
  const named = readBuildings(pack, pillage).map((type) => {
    if (ancestry(pack, type).includes(fortress)) refuse(`Nothing is pillaged where a ${fortress} stands.`);
    const builtOn = buildingType(pack, type).cost ? [] : ancestry(pack, type).slice(0, -1);
    return { building: type, yields: halfPrice(pack, { type, builtOn }) };
  });
  return named.length > 0 || !raid ? named : line.map((_, index) => ({ building: `Target ${index + 1}`, yields: {} }));
}
