import { createNoise2D } from 'simplex-noise';
import type { Point } from '../map/hex.ts';
import { HEX_WIDTH } from './frame.ts';

// The lie of the land follows from position alone. So it stays still from turn to turn, and can give nothing away.

const simplex = createNoise2D(fixedSequence());

/** From -1 to 1, changing smoothly over about so many hexes. Each `layer` is a field unrelated to the others. */
export function noiseAt({ x, y }: Point, hexes: number, layer: number): number {
  const length = hexes * HEX_WIDTH;
  return simplex(x / length + 31.7 * layer, y / length - 17.3 * layer);
}

/** Moves a point a little, and its neighbours much the same way, which turns straight borders into winding ones. */
export function warp(point: Point): Point {
  const shift = (layer: number): number =>
    13 * noiseAt(point, 2.3, layer) + 4.5 * noiseAt(point, 0.7, layer + 2) + 1.6 * noiseAt(point, 0.24, layer + 4);
  return { x: point.x + shift(1), y: point.y + shift(2) };
}

function fixedSequence(): () => number {
  let count = 0;
  return () => (++count * count * Math.SQRT2) % 1;
}
