import { refuse } from '../../../engine/refusal.ts';
import { readNumber, ungroup } from '../../../language/amounts.ts';
import { normalise } from '../../../language/text.ts';
import { MAX_HITS, MAX_METRES, type Pools } from '../content/values.ts';

export const HITS_HINT = 'One hit, several, or a volley: 7, or 3\u00a04\u00a09, or 10x3.';

const DISTANCE = /^([\d.,]+) ?(?:m|metres?|meters?|(km))?$/i;

/** "20", "20 m", "2.5 metres", "1,000 m" or "1 km" */
export function readMetres(text: string): number {
  const [, figure, km] = DISTANCE.exec(normalise(text).trim()) ?? [];
  const metres = figure ? Number(`${ungroup(figure).replace(',', '.')}e${km ? 3 : 0}`) : Number.NaN;
  if (Number.isNaN(metres)) refuse(`"${text}" is not a distance in metres, such as 20 or 2.5 m.`);
  return metres <= MAX_METRES ? metres : refuse(`${metres} m is too far: the most is ${MAX_METRES} m.`);
}

/** "7", "3, 4, 9", "10x3" or "10 hits of 3", in any mixture. */
export function readHits(text: string): number[] {
  const items = normalise(text)
    .toLowerCase()
    .replace(/ *(?:[x×*]|hits? of) */g, 'x')
    .replace(/\d[\d,]*\d/g, settleCommas)
    .split(/[\s,]+/)
    .filter((item) => item !== '' && item !== 'and');
  if (items.length === 0) refuse('Give the damage of each hit, as in "3 4 9" or "10x3".');
  const volleys = items.map((item) => {
    const [, count = '1', damage = item] = /^(.+)x(.+)$/.exec(item) ?? [];
    return { count: readNumber(count, 0, MAX_HITS), damage: readNumber(damage) };
  });
  const total = volleys.reduce((sum, { count }) => sum + count, 0);
  if (total > MAX_HITS) refuse(`${total} hits are too many at once: the most is ${MAX_HITS}.`);
  return volleys.flatMap(({ count, damage }) => Array<number>(count).fill(damage));
}

/** No hit is written 000, so "1,000" is one hit. "3,120" might be one or two. */
function settleCommas(figures: string): string {
  const whole = ungroup(figures);
  if (whole === figures || figures.includes(',0')) return whole;
  return refuse(`"${figures}" could be one hit or several. Write ${whole}, or ${figures.replaceAll(',', ' ')}.`);
}

/** "45/48/50" */
export function readPools(text: string): Pools {
  const [attention, energy, flesh, ...more] = text.split('/').map((figure) => figure.trim());
  if (!attention || !energy || !flesh || more.length > 0) {
    refuse(`"${text}" is not Attention/Energy/Flesh, such as 45/48/50.`);
  }
  return { attention: readNumber(attention), energy: readNumber(energy), flesh: readNumber(flesh) };
}
