import { around, centreOf, hexKey, MIDDLE, type Point } from '../map/hex.ts';
import type { Hex } from '../state.ts';

/** Between the centres of two hexes that touch, in the drawing's units. */
export const HEX_WIDTH = 84;
const HEX_RADIUS = HEX_WIDTH / Math.sqrt(3);

/** Room for the outermost provinces, and for names and haze beyond them. */
const MARGIN = 2.35 * HEX_WIDTH;

export interface Frame extends Point {
  width: number;
  height: number;
}

export function pointOf(hex: Hex): Point {
  const { x, y } = centreOf(hex);
  return { x: tidy(x * HEX_WIDTH), y: tidy(y * HEX_WIDTH) };
}

export function cornersOf(hex: Hex): Point[] {
  const { x, y } = pointOf(hex);
  return [0, 1, 2, 3, 4, 5].map((corner) => stepAt({ x, y }, (Math.PI / 3) * (corner - 0.5), HEX_RADIUS));
}

/** The unexplored hexes that touch these. */
export function fringeOf(hexes: Hex[]): Hex[] {
  const fringe = new Map(hexes.flatMap(around).map((hex) => [hexKey(hex), hex]));
  for (const hex of hexes) fringe.delete(hexKey(hex));
  return [...fringe.values()];
}

/** It is widened, about its middle, until its width is at least `leastAspect` times its height. */
export function frameOf(hexes: Hex[], leastAspect: number = 0): Frame {
  const points = (hexes.length > 0 ? hexes : [MIDDLE]).map(pointOf);
  const least = (axis: keyof Point): number =>
    Math.floor(points.reduce((low, point) => Math.min(low, point[axis]), Infinity) - MARGIN);
  const most = (axis: keyof Point): number =>
    Math.ceil(points.reduce((high, point) => Math.max(high, point[axis]), -Infinity) + MARGIN);
  const [width, height] = [most('x') - least('x'), most('y') - least('y')];
  const extra = Math.max(0, Math.ceil((leastAspect * height - width) / 2));
  return { x: least('x') - extra, y: least('y'), width: width + 2 * extra, height };
}

export function stepAt({ x, y }: Point, bearing: number, length: number): Point {
  return { x: x + length * Math.cos(bearing), y: y + length * Math.sin(bearing) };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** As an SVG path writes it. */
export function written({ x, y }: Point): string {
  return `${tidy(x)} ${tidy(y)}`;
}

export function lineThrough(points: Point[]): string {
  return `M${points.map(written).join(' ')}`;
}

export function tidy(length: number): number {
  return Math.round(length * 10) / 10;
}
