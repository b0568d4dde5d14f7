import { capitalise, squeeze } from '../../../language/text.ts';
import { FRACTIONAL_CRS, HIT_DICE } from '../army/design.ts';
import { findNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { toNumber } from './cells.ts';

const USUAL_HIT_DIE = 8;

/** What a type line of Ultimate Campaign says: "humans (fighter 2)", "trolls" or "trolls (CR 5)". */
export interface BookType {
  species: string;
  /** Its highest class, with the levels of all its classes. */
  classed: { name: string; level: number } | null;
  cr: string | undefined;
}

export function readBookType(text: string): BookType {
  const typed = squeeze(text).replace(/^(?:an? )?army of |\.$/gi, '');
  const [, species = typed, inside = ''] = /^([^()]*)\(([^()]*)\)/.exec(typed) ?? [];
  const cr = /^cr ?(\S+)$/i.exec(inside.trim())?.[1];
  const classes = (cr === undefined ? (inside || typed).split(/[/,]/) : []).flatMap((part) => {
    const [, name, level] = /^(\D+) (\d+)$/.exec(part.trim()) ?? [];
    return name ? [{ name, level: Number(level) }] : [];
  });
  const [highest] = classes.toSorted((a, b) => b.level - a.level);
  const level = classes.reduce((sum, each) => sum + each.level, 0);
  return { species: capitalise(species.trim()), classed: highest ? { name: highest.name, level } : null, cr };
}

/** An ACR below 1 is written as a fraction, as a CR is. */
export function readAcr(cell: unknown): number | undefined {
  const fraction = (FRACTIONAL_CRS as readonly string[]).indexOf(String(cell).trim());
  const number = toNumber(cell);
  if (fraction >= 0) return 0 - fraction;
  return typeof number === 'number' ? number : undefined;
}

/** The level that gives this ACR to an army of this size, which is a name or a headcount. */
export function levelGiving(acr: number | undefined, size: unknown, { sizes }: Pack): number | undefined {
  const headcount = toNumber(size);
  const found =
    typeof headcount === 'number'
      ? sizes.toSorted((a, b) => a.headcount - b.headcount).findLast((each) => each.headcount <= headcount)
      : findNamed(sizes, String(size));
  return acr === undefined || !found ? undefined : acr - found.acr;
}

export function crOfLevel(level: number): number | string {
  return level > 0 ? level : (FRACTIONAL_CRS[0 - level] ?? level);
}

/** The die whose average comes nearest to giving these HP. Below an ACR of 1, every die gives the same. */
export function hitDieGiving(hp: unknown, acr: number | undefined): number {
  const points = toNumber(hp);
  if (typeof points !== 'number' || acr === undefined || acr < 1) return USUAL_HIT_DIE;
  const missBy = (die: number): number => Math.abs(Math.floor((acr * (die + 1)) / 2) - points);
  return HIT_DICE.reduce((best, die) => (missBy(die) < missBy(best) ? die : best));
}
