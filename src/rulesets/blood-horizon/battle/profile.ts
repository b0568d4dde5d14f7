import type { Settings } from '../content/settings.ts';
import type { Stance } from '../content/values.ts';
import type { Result, Role } from '../state.ts';

// A battle with everything settled but the dice. It knows no names, so the real fight and the odds can share it.

/** Strength and HP include fortifications and a General. */
export interface Fighter {
  strength: number;
  hp: number;
  snipes: boolean;
  pillages: boolean;
  /** Its owner's place among the force's contingents, if it has one. */
  contingent?: number;
}

/** One warlord's units, where their plan says when they leave the field. Whichever limit comes first counts. */
export interface Contingent {
  afterRound: number | null;
  /** Counted among its own units. */
  afterLosses: number | null;
  /** It is the commander's, and takes the whole side with it. */
  commands: boolean;
}

export interface Force {
  /** From front to back. */
  line: Fighter[];
  /** What it adds to its rolls for precedence. */
  edge: number;
  withdrawAfter: number | null;
  contingents?: Contingent[];
  /** How many buildings it has marked. That many of its living pillagers leave the first round's fighting. */
  marks: number;
}

export type BattleRules = Pick<
  Settings,
  'snipeRoll' | 'snipeHp' | 'hitRoll' | 'breakPercent' | 'marginPercent' | 'battleRounds'
>;

export interface Profile extends Record<Role, Force> {
  rules: BattleRules;
}

export type Ending = 'undefended' | 'wiped out' | 'withdrew' | 'broke' | 'judged';

export interface Decision {
  result: Result;
  ending: Ending;
}

/** The stance that beats each stance. */
export const COUNTER: Record<Stance, Stance> = { Flank: 'Charge', Hold: 'Flank', Charge: 'Hold' };

export function startingHp({ line }: Force): number {
  return line.reduce((sum, fighter) => sum + fighter.hp, 0);
}

/** The place in the line of the unit that an opening shot would kill, or -1. `hp` is what each has left. */
export function snipeTarget(line: Fighter[], hp: readonly number[], rules: BattleRules): number {
  let best = -1;
  for (const [place, fighter] of line.entries()) {
    if (hp[place] === 0 || fighter.hp > rules.snipeHp) continue;
    const rival = line[best];
    if (!rival || (fighter.hp - rival.hp || fighter.strength - rival.strength) > 0) best = place;
  }
  return best;
}

/** The contingents whose plan has them leave after this round. `isDead` is asked of places in the line. */
export function leaving(
  { line, contingents = [] }: Force,
  round: number,
  isDead: (place: number) => boolean,
): number[] {
  return contingents.flatMap(({ afterRound, afterLosses }, index) => {
    const losses = line.filter(({ contingent }, place) => contingent === index && isDead(place)).length;
    return round >= (afterRound ?? Infinity) || losses >= (afterLosses ?? Infinity) ? [index] : [];
  });
}

/** Whether the whole side withdraws after this round, in which these contingents would leave. */
export function callsRetreat({ withdrawAfter, contingents }: Force, round: number, leavers: number[]): boolean {
  return round >= (withdrawAfter ?? Infinity) || leavers.some((index) => contingents?.[index]?.commands);
}

/** The places in the line of these contingents' units. */
export function placesOf({ line }: Force, contingents: number[]): number[] {
  return line.flatMap(({ contingent }, place) =>
    contingent !== undefined && contingents.includes(contingent) ? [place] : [],
  );
}

/** What the end of a round looks at. Allies who have left the field count in neither figure. */
export interface Stand {
  start: number;
  left: number;
  withdraws: boolean;
}

/** How the battle ends after this round, or null if another is fought. The first line that fits decides. */
export function judgeRound(attacker: Stand, defender: Stand, round: number, rules: BattleRules): Decision | null {
  if (attacker.left === 0 || defender.left === 0) return decide(attacker.left === 0, defender.left === 0, 'wiped out');

  if (attacker.withdraws || defender.withdraws) return decide(attacker.withdraws, defender.withdraws, 'withdrew');

  const attackerBreaks = breaks(attacker, rules);
  const defenderBreaks = breaks(defender, rules);
  if (attackerBreaks !== defenderBreaks) return decide(attackerBreaks, defenderBreaks, 'broke');
  if (!attackerBreaks && round < rules.battleRounds) return null;

  return decide(outweighs(defender, attacker, rules), outweighs(attacker, defender, rules), 'judged');
}

/** Allies leave only a battle that goes on. It ends after all if they were the last of their side. */
export function judgeDepartures(attackerLeft: number, defenderLeft: number): Decision | null {
  return attackerLeft > 0 && defenderLeft > 0 ? null : decide(attackerLeft === 0, defenderLeft === 0, 'withdrew');
}

function breaks({ left, start }: Stand, rules: BattleRules): boolean {
  return left * 100 <= start * rules.breakPercent;
}

function outweighs(side: Stand, enemy: Stand, rules: BattleRules): boolean {
  return side.left * 100 >= enemy.left * rules.marginPercent;
}

function decide(attackerLoses: boolean, defenderLoses: boolean, ending: Ending): Decision {
  if (attackerLoses === defenderLoses) return { result: 'draw', ending };
  return { result: attackerLoses ? 'defender' : 'attacker', ending };
}
