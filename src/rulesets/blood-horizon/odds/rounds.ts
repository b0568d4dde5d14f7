import { DIE, type Profile } from '../battle/profile.ts';
import type { Role } from '../state.ts';
import type { Successes } from './binomial.ts';
import { type Band, type Spread, strike } from './spread.ts';

/** The chance that each side strikes first, or that both strike at once. */
export type Precedence = Record<Role | 'both', number>;

export interface Round {
  precedence: Precedence;
  /** Each side's Strength, by its remaining HP. */
  strength: Record<Role, number[]>;
  successes: Successes;
}

export function precedenceOf({ attacker, defender }: Profile): Precedence {
  const chances = { attacker: 0, defender: 0, both: 0 };
  for (let gap = 1 - DIE; gap < DIE; gap += 1) {
    const lead = gap + attacker.edge - defender.edge;
    chances[lead === 0 ? 'both' : lead > 0 ? 'attacker' : 'defender'] += (DIE - Math.abs(gap)) / DIE ** 2;
  }
  return chances;
}

/** Adds to `after` what one round makes of `before`. `between` is working room, for the state between two strikes. */
export function playRound(round: Round, before: Spread, between: Spread, after: Spread): void {
  const { precedence, strength, successes } = round;
  const dice =
    (role: Role) =>
    (hp: number): number =>
      strength[role][hp] as number;

  for (const [first, second] of [
    ['attacker', 'defender'],
    ['defender', 'attacker'],
  ] as const) {
    strike(before, between.clear(), { by: first, dice: dice(first), weight: precedence[first] }, successes);
    strike(between, after, { by: second, dice: dice(second), weight: 1 }, successes);
  }
  // On a tie the defender strikes with what it had before its wounds, so each Strength that it had is followed apart.
  for (const band of bandsOf(strength.defender)) {
    if (!before.hasDefenderIn(band)) continue;
    strike(
      before,
      between.clear(),
      { by: 'attacker', dice: dice('attacker'), weight: precedence.both, band },
      successes,
    );
    strike(between, after, { by: 'defender', dice: () => band.strength, weight: 1 }, successes);
  }
}

/** The runs of HP over which a side's Strength stays the same. */
function bandsOf(strengths: number[]): (Band & { strength: number })[] {
  const bands: (Band & { strength: number })[] = [];
  for (const [hp, strength] of strengths.entries()) {
    const last = bands.at(-1);
    if (last?.strength === strength) last.to = hp;
    else bands.push({ from: hp, to: hp, strength });
  }
  return bands;
}
