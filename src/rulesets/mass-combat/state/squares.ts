import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import type { Grid, Point } from '../../../tabletop/grid.ts';

export const MIN_MAP_SIDE = 2;
export const MAX_MAP_SIDE = 40;

const coordinate = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1);

/** From the top left, which is A1. */
export const squareSchema = z.strictObject({ x: coordinate, y: coordinate });
export type Square = z.infer<typeof squareSchema>;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** As a spreadsheet names its columns: A to Z, then AA. */
export function columnName(x: number): string {
  return LETTERS.charAt(Math.floor(x / LETTERS.length) - 1) + LETTERS.charAt(x % LETTERS.length);
}

export function squareName({ x, y }: Square): string {
  return `${columnName(x)}${y + 1}`;
}

export function readSquare(text: string): Square {
  const [, letters = '', row] = /^([a-z]{1,2}) ?([1-9]\d?)$/i.exec(text) ?? [];
  const x =
    [...letters.toUpperCase()].reduce((sum, letter) => sum * LETTERS.length + LETTERS.indexOf(letter) + 1, 0) - 1;
  const y = Number(row) - 1;
  if (!row || x >= MAX_MAP_SIDE || y >= MAX_MAP_SIDE) refuse(`"${text}" is not a square. Name one as in C4.`);
  return { x, y };
}

/** Diagonal squares are adjacent. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Every square of the rectangle that has these two at opposite corners. */
export function rectangle(a: Square, b: Square): Square[] {
  const squares: Square[] = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) squares.push({ x, y });
  }
  return squares;
}

export const SQUARE_CORNERS: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

export function centreOf({ x, y }: Square): Point {
  return { x: 2 * x, y: 2 * y };
}

export function squareGrid(columns: number, rows: number): Grid {
  return {
    ...{ columns, rows, corners: SQUARE_CORNERS },
    nameOf: ({ column, row }) => squareName({ x: column, y: row }),
    centreOf: ({ column, row }) => centreOf({ x: column, y: row }),
  };
}
