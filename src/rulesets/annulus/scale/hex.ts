import { hexToOffset, Orientation, offsetToCube, round } from 'honeycomb-grid';
import { z } from 'zod';
import type { Grid, Point } from '../../../tabletop/grid.ts';

/** A hex as the table calls it: its column's letters and its row's number, such as "C4". */
export type Hex = string;
export const hexSchema = z.string().regex(/^[A-Z]{1,2}[1-9]\d?$/, 'A hex is a column and a row, such as C4.');

export interface MapSize {
  columns: number;
  rows: number;
}

interface Axial {
  q: number;
  r: number;
}

/** Flat tops, with every second column half a hex lower. */
const LAYOUT = { orientation: Orientation.FLAT, offset: -1 } as const;
/** From a hex in a high column. From a low one, those to either side are a row further down. */
const NEIGHBOURS = [
  { across: 0, down: -1 },
  { across: 0, down: 1 },
  { across: -1, down: -1 },
  { across: -1, down: 0 },
  { across: 1, down: -1 },
  { across: 1, down: 0 },
];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

// Writing and reading names is most of the cost of working with hexes, and a map has only so many.
const names: Hex[][] = [];
const axials = new Map<Hex, Axial>();

function columnName(column: number): string {
  return LETTERS.charAt(Math.floor(column / LETTERS.length) - 1) + LETTERS.charAt(column % LETTERS.length);
}

/** Columns and rows count from 0. */
export function hexAt(column: number, row: number): Hex {
  names[column] ??= [];
  names[column][row] ??= `${columnName(column)}${row + 1}`;
  return names[column][row];
}

export function placeOf(hex: Hex): { col: number; row: number } {
  const digits = hex.search(/\d/);
  const letters = [...hex.slice(0, digits)].reduce((sum, each) => sum * LETTERS.length + LETTERS.indexOf(each) + 1, 0);
  return { col: letters - 1, row: Number(hex.slice(digits)) - 1 };
}

export function isOnMap(map: MapSize, hex: Hex): boolean {
  const { col, row } = placeOf(hex);
  return col < map.columns && row < map.rows;
}

export function allHexes({ columns, rows }: MapSize): Hex[] {
  return Array.from({ length: columns * rows }, (_, index) => hexAt(index % columns, Math.floor(index / columns)));
}

export function distance(from: Hex, to: Hex): number {
  const [a, b] = [axialOf(from), axialOf(to)];
  return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
}

/** The hexes of the map that lie within `rings` of the centre. */
export function disc(map: MapSize, centre: Hex, rings: number): Hex[] {
  const { q, r } = axialOf(centre);
  const hexes: Hex[] = [];
  for (let x = Math.max(0, q - rings); x <= Math.min(map.columns - 1, q + rings); x++) {
    const middle = r + Math.floor(x / 2);
    const [top, bottom] = [middle - rings + Math.max(0, q - x), middle + rings - Math.max(0, x - q)];
    for (let y = Math.max(0, top); y <= Math.min(map.rows - 1, bottom); y++) hexes.push(hexAt(x, y));
  }
  return hexes;
}

/** The hexes of the map on a straight line that starts beside `from` and runs through `through`. */
export function ray(map: MapSize, from: Hex, through: Hex, length: number): Hex[] {
  const [a, b] = [axialOf(from), axialOf(through)];
  const steps = distance(from, through);
  return Array.from({ length: Math.min(length, map.columns + map.rows) }, (_, index) => {
    const along = (index + 1) / steps;
    // The nudge settles a line that runs exactly between two hexes.
    const { q, r } = round({ q: a.q + (b.q - a.q) * along + 1e-6, r: a.r + (b.r - a.r) * along + 1e-6 });
    return hexToOffset({ q, r, offset: LAYOUT.offset, isPointy: false });
  })
    .filter(({ col, row }) => col >= 0 && row >= 0 && col < map.columns && row < map.rows)
    .map(({ col, row }) => hexAt(col, row));
}

/** The middle of a hex, where a hex's side is 1. */
export function centreOf(hex: Hex): { x: number; y: number } {
  const { q, r } = axialOf(hex);
  return { x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) };
}

export const HEX_CORNERS: readonly Point[] = Array.from({ length: 6 }, (_, corner) => ({
  x: Math.cos((corner * Math.PI) / 3),
  y: Math.sin((corner * Math.PI) / 3),
}));

export function hexGrid({ columns, rows }: MapSize): Grid {
  return {
    columns,
    rows,
    nameOf: ({ column, row }) => hexAt(column, row),
    centreOf: ({ column, row }) => centreOf(hexAt(column, row)),
    corners: HEX_CORNERS,
  };
}

/** Returns how many steps a hex is from the nearest goal, going round the walls. It is infinite where there is no way. */
export function stepsTo(
  { columns, rows }: MapSize,
  goals: readonly Hex[],
  walls: readonly Hex[],
): (hex: Hex) => number {
  const indexOf = (hex: Hex): number => {
    const { q, r } = axialOf(hex);
    return (r + Math.floor(q / 2)) * columns + q;
  };
  const steps = new Array<number>(columns * rows).fill(Number.POSITIVE_INFINITY);
  const seen = new Uint8Array(columns * rows);
  const queue = goals.map(indexOf);
  for (const index of [...walls.map(indexOf), ...queue]) seen[index] = 1;
  for (const index of queue) steps[index] = 0;
  for (const index of queue) {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    for (const { across, down } of NEIGHBOURS) {
      const x = column + across;
      const y = row + down + (across === 0 ? 0 : column % 2);
      const next = y * columns + x;
      if (x < 0 || y < 0 || x >= columns || y >= rows || seen[next]) continue;
      seen[next] = 1;
      steps[next] = (steps[index] ?? 0) + 1;
      queue.push(next);
    }
  }
  return (hex) => steps[indexOf(hex)] ?? Number.POSITIVE_INFINITY;
}

/** The angle at `apex` between two other hexes, in degrees. */
export function angleAt(apex: Hex, one: Hex, other: Hex): number {
  const origin = centreOf(apex);
  const bearing = (hex: Hex): number => {
    const { x, y } = centreOf(hex);
    return (Math.atan2(y - origin.y, x - origin.x) * 180) / Math.PI;
  };
  const turn = Math.abs(bearing(one) - bearing(other));
  return Math.min(turn, 360 - turn);
}

function axialOf(hex: Hex): Axial {
  const known = axials.get(hex);
  if (known) return known;
  const axial = offsetToCube(LAYOUT, placeOf(hex));
  axials.set(hex, axial);
  return axial;
}
