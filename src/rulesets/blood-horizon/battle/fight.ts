import type { Role } from '../state.ts';
import {
  type BattleRules,
  callsRetreat,
  type Decision,
  type Force,
  judgeDepartures,
  judgeRound,
  leaving,
  type Profile,
  placesOf,
  type Stand,
  snipeTarget,
  startingHp,
} from './profile.ts';

/** What happened, with every die in the order rolled. Units are named by their place in their line. */
export type BattleEvent =
  | { type: 'shot'; by: Role; die: number; killed: number | null }
  | { type: 'precedence'; round: number; dice: Record<Role, number>; first: Role | 'both' }
  | { type: 'pillage'; by: Role; pillagers: number[] }
  /** An ally's survivors leave, and the battle goes on without them. */
  | { type: 'withdrawal'; by: Role; round: number; units: number[] }
  /** `hp` is what each enemy unit has left afterwards. */
  | { type: 'strike'; by: Role; dice: number[]; hits: number; killed: number[]; hp: number[] };

export interface Fought extends Decision {
  /** What each unit has left. */
  hp: Record<Role, number[]>;
  pillagers: Record<Role, number[]>;
  /** The contingents whose plan to withdraw came into play, and after which round. */
  withdrawn: Record<Role, Departure[]>;
}

export interface Departure {
  contingent: number;
  round: number;
}

/** A force in the thick of it. */
interface Army extends Stand {
  role: Role;
  force: Force;
  hp: number[];
  pillagers: number[];
  withdrawn: Departure[];
  /** The places of the units that have left the field. */
  gone: number[];
}

interface Field {
  rules: BattleRules;
  d6: () => number;
  events: BattleEvent[] | undefined;
}

/** Fights a battle. Pass `events` to have it recorded; simulations leave it out. */
export function fight(profile: Profile, d6: () => number, events?: BattleEvent[]): Fought {
  const attacker = deploy('attacker', profile.attacker);
  const defender = deploy('defender', profile.defender);
  const { result, ending } = decideBattle({ rules: profile.rules, d6, events }, attacker, defender);
  return {
    result,
    ending,
    hp: { attacker: attacker.hp, defender: defender.hp },
    pillagers: { attacker: attacker.pillagers, defender: defender.pillagers },
    withdrawn: { attacker: attacker.withdrawn, defender: defender.withdrawn },
  };
}

function decideBattle(field: Field, attacker: Army, defender: Army): Decision {
  if (defender.start === 0) {
    pillage(field, attacker);
    return { result: 'attacker', ending: 'undefended' };
  }
  snipe(field, attacker, defender);
  snipe(field, defender, attacker);

  for (let round = 1; ; round += 1) {
    if (attacker.left > 0 && defender.left > 0) fightRound(field, attacker, defender, round);
    else pillage(field, attacker.left > 0 ? attacker : defender);
    const decision = endRound(field, attacker, defender, round);
    if (decision) return decision;
  }
}

function endRound(field: Field, attacker: Army, defender: Army, round: number): Decision | null {
  const [attack, defence] = [takeStock(attacker, round), takeStock(defender, round)];
  const decision = judgeRound(attacker, defender, round, field.rules);
  if (decision?.ending === 'withdrew') {
    noteRetreat(attacker, attack, round);
    noteRetreat(defender, defence, round);
  }
  if (decision) return decision;
  for (const contingent of attack) depart(field, attacker, { contingent, round });
  for (const contingent of defence) depart(field, defender, { contingent, round });
  return judgeDepartures(attacker.left, defender.left);
}

/** Settles whether the side withdraws, and returns the contingents that would leave. */
function takeStock(army: Army, round: number): number[] {
  const leavers = leaving(army.force, round, (place) => army.hp[place] === 0).filter((index) =>
    army.withdrawn.every(({ contingent }) => contingent !== index),
  );
  army.withdraws = callsRetreat(army.force, round, leavers);
  return leavers;
}

function noteRetreat({ force, withdrawn }: Army, leavers: number[], round: number): void {
  for (const contingent of leavers)
    if (force.contingents?.[contingent]?.commands) withdrawn.push({ contingent, round });
}

/** An ally with no survivor has nobody to withdraw, and their dead still count towards breaking. */
function depart({ events }: Field, army: Army, departure: Departure): void {
  const places = placesOf(army.force, [departure.contingent]);
  const units = places.filter((place) => army.hp[place] !== 0);
  if (units.length === 0) return;
  for (const place of places) {
    army.start -= army.force.line[place]?.hp ?? 0;
    army.left -= army.hp[place] ?? 0;
  }
  army.gone.push(...units);
  army.withdrawn.push(departure);
  events?.push({ type: 'withdrawal', by: army.role, round: departure.round, units });
}

function deploy(role: Role, force: Force): Army {
  const start = startingHp(force);
  const hp = force.line.map((fighter) => fighter.hp);
  return { role, force, hp, start, left: start, withdraws: false, pillagers: [], withdrawn: [], gone: [] };
}

/** The shots are simultaneous, so one who has just been shot still fires. */
function snipe({ rules, d6, events }: Field, army: Army, enemy: Army): void {
  for (const fighter of army.force.line) {
    if (!fighter.snipes) continue;
    const target = snipeTarget(enemy.force.line, enemy.hp, rules);
    if (target < 0) return;
    const die = d6();
    const kills = die >= rules.snipeRoll;
    if (kills) {
      enemy.left -= enemy.hp[target] ?? 0;
      enemy.hp[target] = 0;
    }
    events?.push({ type: 'shot', by: army.role, die, killed: kills ? target : null });
  }
}

function fightRound(field: Field, attacker: Army, defender: Army, round: number): void {
  const dice = { attacker: field.d6(), defender: field.d6() };
  const lead = dice.attacker + attacker.force.edge - (dice.defender + defender.force.edge);
  const [first, second] = lead >= 0 ? [attacker, defender] : [defender, attacker];
  field.events?.push({ type: 'precedence', round, dice, first: lead === 0 ? 'both' : first.role });

  const firstStrength = act(field, first, round);
  // On a tie the second side acts before it takes its wounds.
  const atOnce = lead === 0 ? act(field, second, round) : null;
  strike(field, first, firstStrength, second);
  strike(field, second, atOnce ?? act(field, second, round), first);
}

/** The Strength with which a side strikes now. Wounded units strike in full. */
function act(field: Field, army: Army, round: number): number {
  if (round === 1) pillage(field, army);
  const { line } = army.force;
  let strength = 0;
  for (let place = 0; place < line.length; place += 1) {
    const away = (round === 1 ? army.pillagers : army.gone).includes(place);
    if (army.hp[place] !== 0 && !away) strength += line[place]?.strength ?? 0;
  }
  return strength;
}

function pillage({ events }: Field, army: Army): void {
  const { line, marks } = army.force;
  if (marks === 0) return;
  const able = line.flatMap((fighter, place) => (fighter.pillages && army.hp[place] !== 0 ? [place] : []));
  army.pillagers = able.slice(0, marks);
  if (army.pillagers.length > 0) events?.push({ type: 'pillage', by: army.role, pillagers: [...army.pillagers] });
}

/** Every die is rolled, even past the last kill. */
function strike({ rules, d6, events }: Field, army: Army, strength: number, enemy: Army): void {
  if (strength === 0) return;
  const dice: number[] = [];
  let hits = 0;
  for (let rolled = 0; rolled < strength; rolled += 1) {
    const die = d6();
    if (die >= rules.hitRoll) hits += 1;
    if (events) dice.push(die);
  }
  const killed = wound(enemy, hits);
  events?.push({ type: 'strike', by: army.role, dice, hits, killed, hp: [...enemy.hp] });
}

/** Hits land on the front unit and spill down the line. Returns the places of those killed. */
function wound(army: Army, hits: number): number[] {
  const killed: number[] = [];
  let spill = hits;
  for (let place = 0; spill > 0 && place < army.hp.length; place += 1) {
    if (army.gone.includes(place)) continue;
    const hp = army.hp[place] ?? 0;
    const taken = Math.min(hp, spill);
    army.hp[place] = hp - taken;
    army.left -= taken;
    spill -= taken;
    if (hp > 0 && taken === hp) killed.push(place);
  }
  return killed;
}
