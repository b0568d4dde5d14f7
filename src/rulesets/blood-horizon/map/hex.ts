import type { Hex } from '../state.ts';

export interface Point {
  x: number;
  y: number;
}

export const MIDDLE: Hex = { q: 0, r: 0 };

/** Clockwise. */
export const DIRECTIONS = {
  east: { q: 1, r: 0 },
  'south-east': { q: 0, r: 1 },
  'south-west': { q: -1, r: 1 },
  west: { q: -1, r: 0 },
  'north-west': { q: 0, r: -1 },
  'north-east': { q: 1, r: -1 },
} as const;

const STEPS: readonly Hex[] = Object.values(DIRECTIONS);
const ROW_HEIGHT = Math.sqrt(3) / 2;

export function hexKey({ q, r }: Hex): string {
  return `${q},${r}`;
}

export function stepFrom({ q, r }: Hex, direction: Hex, steps: number = 1): Hex {
  return { q: q + direction.q * steps, r: r + direction.r * steps };
}

/** The six that touch it, in the order of `DIRECTIONS`. */
export function around(hex: Hex): Hex[] {
  return STEPS.map((direction) => stepFrom(hex, direction));
}

/** The square of the distance between two centres. It is a whole number, so ties are exact, and 1 for hexes that touch. */
export function span(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return q * q + q * r + r * r;
}

/** Hexes that touch are 1 apart. */
export function centreOf({ q, r }: Hex): Point {
  return { x: q + r / 2, y: r * ROW_HEIGHT };
}

export function hexAt({ x, y }: Point): Hex {
  const r = y / ROW_HEIGHT;
  const corner = { q: Math.floor(x - r / 2), r: Math.floor(r) };
  const away = (hex: Hex): number => Math.hypot(centreOf(hex).x - x, centreOf(hex).y - y);
  const candidates = [MIDDLE, DIRECTIONS.east, DIRECTIONS['south-east'], { q: 1, r: 1 }].map((step) =>
    stepFrom(corner, step),
  );
  return candidates.reduce((best, hex) => (away(hex) < away(best) ? hex : best));
}
