import { contours } from 'd3-contour';
import { Delaunay } from 'd3-delaunay';
import type { Point } from '../map/hex.ts';
import { between, distance, type Frame, HEX_WIDTH } from './frame.ts';
import { noiseAt } from './noise.ts';
import type { Regions } from './regions.ts';

// Scenery is made of plain paths. An SVG filter would be shorter, but a phone cannot scroll one smoothly.

const HEIGHTS = [-0.55, -0.3, -0.05, 0.2, 0.45, 0.7];

/** In hexes beyond the known land. */
const HAZE_DEPTHS = [0.5, 0.68, 0.88, 1.1, 1.35, 1.65, 2];

/** A larger map is sampled more coarsely, so that its cost stays level. */
const [FINEST_STEP, MAX_SAMPLES] = [13, 130];

/** Each is a path around all that lies above one level, from the lowest. */
export interface Wilds {
  terraces: string[];
  haze: string[];
}

export function wildsOf(regions: Regions, frame: Frame): Wilds {
  const edge = regions.all.flatMap(({ borders }) => borders.flatMap(({ points, beyond }) => (beyond ? [] : points)));
  const nearest = Delaunay.from(edge.map(({ x, y }) => [x, y]));
  let last = 0;
  function hazeAt(point: Point): number {
    if (regions.at(point)) return 0;
    last = nearest.find(point.x, point.y, last);
    const depth = distance(point, edge[last] ?? point) / HEX_WIDTH;
    // Drawn out from west to east, as by a wind.
    const blown = { x: point.x / 2.6, y: point.y + point.x / 9 };
    const billows = 0.5 * noiseAt(blown, 1.4, 11) + 0.3 * noiseAt(blown, 0.5, 12);
    const banks = 0.12 * Math.min(depth, 4) * noiseAt(blown, 3.5, 13);
    return Math.min(depth, 1.5) * (1 + billows + banks);
  }
  return { terraces: levelsOf(heightAt, HEIGHTS, frame), haze: levelsOf(hazeAt, HAZE_DEPTHS, frame) };
}

function heightAt(point: Point): number {
  return 0.72 * noiseAt(point, 5, 7) + 0.3 * noiseAt(point, 1.8, 8) + 0.1 * noiseAt(point, 0.65, 9);
}

function levelsOf(valueAt: (point: Point) => number, levels: number[], frame: Frame): string[] {
  const step = Math.max(FINEST_STEP, Math.ceil(Math.max(frame.width, frame.height) / MAX_SAMPLES));
  // It starts outside the frame, where the rounding of a path's corners cannot be seen.
  const start = (from: number): number => (Math.floor(from / step) - 2) * step;
  const [left, top] = [start(frame.x), start(frame.y)];
  const [columns, rows] = [Math.ceil(frame.width / step) + 5, Math.ceil(frame.height / step) + 5];
  const place = ([x = 0, y = 0]: number[]): Point => ({ x: left + x * step, y: top + y * step });
  const values = Array.from({ length: columns * rows }, (_, index) =>
    valueAt(place([(index % columns) + 0.5, Math.floor(index / columns) + 0.5])),
  );
  return contours()
    .size([columns, rows])
    .thresholds(levels)(values)
    .map(({ coordinates }) => coordinates.flatMap((rings) => rings.map((ring) => rounded(ring.map(place)))).join(''));
}

/** A smooth loop, which leaves out every other corner to keep the path short. */
function rounded(ring: Point[]): string {
  const corners = ring.slice(1).filter((_, index) => index % 2 === 0);
  if (corners.length < 4) return '';
  const whole = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;
  const after = (index: number): Point =>
    between(corners.at(index) as Point, corners[(index + 1) % corners.length] as Point, 0.5);
  return `M${whole(after(-1))}Q${corners.map((corner, index) => `${whole(corner)} ${whole(after(index))}`).join(' ')}z`;
}
