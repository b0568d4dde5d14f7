import type { Profile } from '../battle/profile.ts';
import type { Role } from '../state.ts';
import { DIE } from '../war/roll-off.ts';
import { type Band, type Spread, type Successes, strike } from './spread.ts';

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
  for (const [first, second] of [
    ['attacker', 'defender'],
    ['defender', 'attacker'],
  ] as const) {
    strike(
      before,
      between.clearFor(before),
      { by: first, dice: strength[first], weight: precedence[first] },
      successes,
    );
    strike(between, after, { by: second, dice: strength[second], weight: 1 }, successes);
  }
  strikeAtOnce(round, before, between.clearFor(before));
  after.add(between);
}

/**
 * On a tie the defender strikes with the Strength that it had before its wounds. So its states join the result from the
 * strongest down, and each die that it rolls falls on all those that were strong enough to roll it.
 */
function strikeAtOnce({ precedence, strength, successes }: Round, before: Spread, after: Spread): void {
  const hit = successes(1)[1] as number;
  const bands = bandsOf(strength.defender.slice(0, before.top.defender + 1)).reverse();
  for (const [index, band] of bands.entries()) {
    strike(before, after, { by: 'attacker', dice: strength.attacker, weight: precedence.both, band }, successes);
    for (let die = bands[index + 1]?.strength ?? 0; die < band.strength; die += 1) after.woundAttacker(hit);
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
