import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** For 95% confidence. */
const Z = 1.96;

/** Says that some chances were counted from battles, and not worked out. */
export interface Sample {
  battles: number;
  /** Any one chance is this close to the truth, 19 times in 20. */
  margin: number;
}

/** The same dice every time, and none of a campaign's, so that a sample repeats and foretells no real roll. */
export function practiceDice(): (sides: number) => number {
  const random = xoroshiro128plus(1);
  return (sides) => uniformInt(random, 1, sides);
}

/** The margin is that of an even chance, which is the widest. */
export function sampleOf(battles: number): Sample {
  return { battles, margin: Z / (2 * Math.sqrt(battles)) };
}

export function describeSample({ battles, margin }: Sample): string {
  const points = (Math.ceil(margin * 1000) / 10).toFixed(1);
  return `Counted from ${battles.toLocaleString('en')} battles: the margin of error is ±${points} points, at 95% confidence.`;
}

/** Rounding never makes a chance read as certain or as impossible. */
export function writeChance(chance: number, decimals: number = 1): string {
  const step = 10 ** -decimals;
  const percent = chance * 100;
  // Sums of doubles miss a true 0 or 1 by less than this.
  const noise = 1e-10;
  if (percent > noise && percent < step / 2) return `<${step.toFixed(decimals)}%`;
  if (percent < 100 - noise && percent > 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${Math.abs(percent).toFixed(decimals)}%`;
}
