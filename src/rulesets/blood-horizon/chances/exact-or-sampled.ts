import { practiceDice, type Sample, sampleOf } from '../../../engine/chance.ts';
import { fight } from '../battle/fight.ts';
import { type Force, type Profile, startingHp } from '../battle/profile.ts';
import { ROLES } from '../war/conflicts.ts';
import { DIE } from '../war/roll-off.ts';
import { type Chances, noChances, OUTCOME } from './chances.ts';
import { exactChances } from './exact.ts';

// Work is counted in steps and never by the clock, so that every machine gives the same answer.

/** The most HP, and the most Strength, that a side may have for exact odds. */
const MAX_EXACT = 500;

const MAX_BATTLES = 10_000;
const FEWEST_BATTLES = 200;

/** Rolling a die takes about as long as this many steps of the exact chain. */
const STEPS_PER_DIE = 5;

export interface ComputedChances extends Chances {
  /** Null where the chances are exact. */
  sample: Sample | null;
  steps: number;
}

/** Exact chances if they fit in so many steps, or else sampled ones, or else null. */
export function exactOrSampled(profile: Profile, budget: number): ComputedChances | null {
  const steps = exactSteps(profile);
  if (steps <= budget) return { ...exactChances(profile), sample: null, steps };

  const each = battleSteps(profile);
  const battles = Math.min(MAX_BATTLES, Math.floor(budget / each / 100) * 100);
  if (battles < FEWEST_BATTLES) return null;
  return { ...sampledChances(profile, battles), sample: sampleOf(battles), steps: battles * each };
}

function exactSteps({ attacker, defender, rules }: Profile): number {
  const sides = [attacker, defender];
  if (sides.some((side) => Math.max(startingHp(side), strengthOf(side)) > MAX_EXACT)) return Number.POSITIVE_INFINITY;
  const states = (side: Force): number => (startingHp(side) + 1) * (snipersIn(side) + 1) * 2 ** alliesIn(side);
  return states(attacker) * states(defender) * (strengthOf(attacker) + strengthOf(defender) + 1) * rules.battleRounds;
}

function battleSteps({ attacker, defender, rules }: Profile): number {
  const units = attacker.line.length + defender.line.length;
  const shots = (snipersIn(attacker) + snipersIn(defender)) * units;
  return shots + (strengthOf(attacker) + strengthOf(defender) + units) * rules.battleRounds * STEPS_PER_DIE;
}

function strengthOf({ line }: Force): number {
  return line.reduce((sum, { strength }) => sum + strength, 0);
}

/** Those who may leave while the rest fight on. */
function alliesIn({ contingents = [] }: Force): number {
  return contingents.filter(({ commands }) => !commands).length;
}

function snipersIn({ line }: Force): number {
  return line.filter(({ snipes }) => snipes).length;
}

/** Fights the real battle so many times, and counts. */
export function sampledChances(profile: Profile, battles: number): Chances {
  const counts = noChances(profile);
  const roll = practiceDice();
  const d6 = (): number => roll(DIE);
  for (let fought = 0; fought < battles; fought += 1) {
    const { result, hp, pillagers } = fight(profile, d6);
    counts[OUTCOME[result]] += 1;
    for (const role of ROLES) {
      for (const [place, left] of hp[role].entries()) if (left === 0) (counts.deaths[role][place] as number) += 1;
      for (const mark of pillagers[role].keys()) (counts.loot[role][mark] as number) += 1;
    }
  }
  const share = (count: number): number => count / battles;
  const shares = ({ attacker, defender }: Chances['deaths']): Chances['deaths'] => ({
    attacker: attacker.map(share),
    defender: defender.map(share),
  });
  const { win, draw, lose, deaths, loot } = counts;
  return { win: share(win), draw: share(draw), lose: share(lose), deaths: shares(deaths), loot: shares(loot) };
}
