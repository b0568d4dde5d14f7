import { range, sum } from 'd3-array';
import type { Point } from '../map/hex.ts';
import { type Frame, stepAt } from './frame.ts';
import type { Mark } from './marks.ts';

/** Something's size, and where its middle lies in pixels. */
interface Box extends Point {
  mark: Pick<Mark, 'width' | 'height'>;
}

export interface Placed extends Box {
  mark: Mark;
}

/** The least clear space between two labels. */
const GAP = 1.5;

/** The side of the squares by which marks are filed, so that a test for room looks only at those nearby. */
const TILE = 48;

/** The labels on a map, each of one or more marks. It takes none that would overlap another or cross the edge. */
export class Layout {
  private readonly frame: Frame;
  private readonly labels = new Map<object, Placed[]>();
  private readonly tiles = new Map<string, Set<Box>>();

  constructor(frame: Frame) {
    this.frame = frame;
  }

  all(): Placed[] {
    return [...this.labels.values()].flat();
  }

  /** Whether there is room, once whatever `owner` has now is taken away. */
  hasRoom(owner: object, label: Placed[]): boolean {
    const own: Box[] = this.labels.get(owner) ?? [];
    const isClear = (placed: Placed): boolean =>
      this.tilesUnder(placed).every((tile) =>
        [...tile].every((other) => own.includes(other) || !overlap(placed, other)),
      );
    return label.every((placed) => this.isInside(placed) && isClear(placed));
  }

  /** Gives `owner` the first of these labels that has room and whose marks all fit, in place of any that it had. */
  place(owner: object, choices: Iterable<Placed[]>, fits: (placed: Placed) => boolean = () => true): boolean {
    for (const label of choices) {
      if (!label.every(fits) || !this.hasRoom(owner, label)) continue;
      for (const old of this.labels.get(owner) ?? []) for (const tile of this.tilesUnder(old)) tile.delete(old);
      for (const placed of label) this.occupy(placed);
      this.labels.set(owner, label);
      return true;
    }
    return false;
  }

  /** No later label will cover the square about this point. */
  keepClear(point: Point, side: number): void {
    this.occupy({ ...point, mark: { width: side, height: side } });
  }

  private occupy(box: Box): void {
    for (const tile of this.tilesUnder(box)) tile.add(box);
  }

  private tilesUnder({ x, y, mark }: Box): Set<Box>[] {
    const along = (middle: number, length: number): number[] =>
      range(Math.floor((middle - length / 2 - GAP) / TILE), (middle + length / 2 + GAP) / TILE);
    const keys = along(x, mark.width).flatMap((column) => along(y, mark.height).map((row) => `${column},${row}`));
    return keys.map((key) => {
      const tile = this.tiles.get(key) ?? new Set();
      this.tiles.set(key, tile);
      return tile;
    });
  }

  private isInside({ x, y, mark }: Box): boolean {
    const { x: left, y: top, width, height } = this.frame;
    const [across, down] = [Math.abs(x - left - width / 2), Math.abs(y - top - height / 2)];
    return across + mark.width / 2 + GAP < width / 2 && down + mark.height / 2 + GAP < height / 2;
  }
}

/** The rows, one under another, at each of these distances from a point and all the way round it. */
export function* stacksAround(rows: Mark[], middle: Point, distances: number[]): Generator<Placed[]> {
  for (const away of distances) {
    const bearings = away === 0 ? 1 : away < 12 ? 8 : 16;
    for (const turn of range(bearings))
      yield stacked(rows, stepAt(middle, 2 * Math.PI * (turn / bearings - 0.25), away));
  }
}

function stacked(rows: Mark[], { x, y }: Point): Placed[] {
  let top = y - sum(rows, ({ height }) => height) / 2;
  return rows.map((mark) => {
    top += mark.height;
    return { mark, x, y: top - mark.height / 2 };
  });
}

function overlap(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < (a.mark.width + b.mark.width) / 2 + GAP &&
    Math.abs(a.y - b.y) < (a.mark.height + b.mark.height) / 2 + GAP
  );
}
