import type { Point } from '../map/hex.ts';
import { type Frame, HEX_WIDTH } from './frame.ts';
import type { Geography } from './ground.ts';
import type { Canvas } from './inks.ts';
import { Layout, type Placed } from './layout.ts';
import type { Region } from './regions.ts';

/** A map at one size, while its labels are being placed. All its points are in pixels. */
export class Sheet {
  readonly geography: Geography;
  readonly canvas: Canvas;
  readonly frame: Frame;
  readonly layout: Layout;
  /** Pixels to a hex. */
  readonly hex: number;
  /** Of marks, which grow with the map, though far more slowly. */
  readonly scale: number;

  constructor(geography: Geography, canvas: Canvas) {
    const { frame } = geography;
    const { unit } = canvas;
    this.geography = geography;
    this.canvas = canvas;
    this.frame = { ...scaled(frame, 1 / unit), width: frame.width / unit, height: frame.height / unit };
    this.layout = new Layout(this.frame);
    this.hex = HEX_WIDTH / unit;
    this.scale = Math.min(1.3, Math.max(0.66, (this.hex / 50) ** 0.27));
  }

  middleOf({ middle }: Region): Point {
    return scaled(middle, 1 / this.canvas.unit);
  }

  regionAt(point: Point): Region | undefined {
    return this.geography.regions.at(scaled(point, this.canvas.unit));
  }

  /** No region means the wilds. With a negative `margin`, the mark's corners may cross the border by that much. */
  liesIn(region: Region | undefined, placed: Placed, margin: number): boolean {
    return boxOf(placed, margin).every((corner) => this.regionAt(corner) === region);
  }
}

export function boxOf({ x, y, mark }: Placed, margin: number): Point[] {
  const [across, down] = [mark.width / 2 + margin, mark.height / 2 + margin];
  return [-across, across].flatMap((dx) => [-down, down].map((dy) => ({ x: x + dx, y: y + dy })));
}

function scaled({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}
