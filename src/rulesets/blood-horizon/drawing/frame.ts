import { around, centreOf, hexKey, MIDDLE, type Point } from '../map/hex.ts';
import type { Hex } from '../state.ts';

/** Lengths in a drawing are pixels of the exported image. */
export const HEX_WIDTH = 84;
const HEX_RADIUS = HEX_WIDTH / Math.sqrt(3);

export interface Frame extends Point {
  width: number;
  height: number;
}

export function pointOf(hex: Hex): Point {
  const { x, y } = centreOf(hex);
  return { x: tidy(x * HEX_WIDTH), y: tidy(y * HEX_WIDTH) };
}

export function translation(hex: Hex): string {
  const { x, y } = pointOf(hex);
  return `translate(${x} ${y})`;
}

/** Corners 0 and 1 end the eastern side, and so on clockwise. */
export function corner(index: number, scale: number = 1): string {
  const bearing = (Math.PI / 3) * (index - 0.5);
  return `${tidy(HEX_RADIUS * scale * Math.cos(bearing))} ${tidy(HEX_RADIUS * scale * Math.sin(bearing))}`;
}

/** A path around a hex whose centre is (0, 0). */
export function outline(scale: number = 1): string {
  return `M${[0, 1, 2, 3, 4, 5].map((index) => corner(index, scale)).join('L')}z`;
}

/** The unexplored hexes that touch these. */
export function fringeOf(hexes: Hex[]): Hex[] {
  const fringe = new Map(hexes.flatMap(around).map((hex) => [hexKey(hex), hex]));
  for (const hex of hexes) fringe.delete(hexKey(hex));
  return [...fringe.values()];
}

/** With room for the fringe. */
export function frameOf(hexes: Hex[]): Frame {
  const points = (hexes.length > 0 ? hexes : [MIDDLE]).map(pointOf);
  const margin = 1.6 * HEX_WIDTH;
  const least = (axis: keyof Point): number =>
    Math.floor(points.reduce((low, point) => Math.min(low, point[axis]), Infinity) - margin);
  const most = (axis: keyof Point): number =>
    Math.ceil(points.reduce((high, point) => Math.max(high, point[axis]), -Infinity) + margin);
  return { x: least('x'), y: least('y'), width: most('x') - least('x'), height: most('y') - least('y') };
}

/** The ends of a line between two hexes' centres, less so much at each. */
export function between(from: Hex, to: Hex, atStart: number, atEnd: number): [Point, Point] {
  const [a, b] = [pointOf(from), pointOf(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const along = (part: number): Point => ({ x: tidy(a.x + (b.x - a.x) * part), y: tidy(a.y + (b.y - a.y) * part) });
  return [along(atStart / length), along(1 - atEnd / length)];
}

export function tidy(length: number): number {
  return Math.round(length * 10) / 10;
}
