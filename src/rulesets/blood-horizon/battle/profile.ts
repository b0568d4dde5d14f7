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
}

export interface Force {
  /** From front to back. */
  line: Fighter[];
  /** What it adds to its rolls for precedence. */
  edge: number;
  withdrawAfter: number | null;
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

/** What the end of a round looks at. */
export interface Stand {
  start: number;
  left: number;
  withdrawAfter: number | null;
}

/** How the battle ends after this round, or null if another is fought. The first line that fits decides. */
export function judgeRound(attacker: Stand, defender: Stand, round: number, rules: BattleRules): Decision | null {
  if (attacker.left === 0 || defender.left === 0) return decide(attacker.left === 0, defender.left === 0, 'wiped out');

  const attackerLeaves = withdraws(attacker, round);
  const defenderLeaves = withdraws(defender, round);
  if (attackerLeaves || defenderLeaves) return decide(attackerLeaves, defenderLeaves, 'withdrew');

  const attackerBreaks = breaks(attacker, rules);
  const defenderBreaks = breaks(defender, rules);
  if (attackerBreaks !== defenderBreaks) return decide(attackerBreaks, defenderBreaks, 'broke');
  if (!attackerBreaks && round < rules.battleRounds) return null;

  return decide(outweighs(defender, attacker, rules), outweighs(attacker, defender, rules), 'judged');
}

function withdraws({ withdrawAfter }: Stand, round: number): boolean {
  return withdrawAfter !== null && round >= withdrawAfter;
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
