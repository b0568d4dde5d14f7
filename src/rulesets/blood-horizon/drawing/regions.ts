import { pairs, sort } from 'd3-array';
import { Delaunay } from 'd3-delaunay';
import { polygonCentroid } from 'd3-polygon';
import { type Point, span } from '../map/hex.ts';
import type { ProvinceId } from '../order.ts';
import type { Hex } from '../state.ts';
import { between, distance, frameOf, fringeOf, pointOf } from './frame.ts';
import { warp } from './noise.ts';
import type { Land } from './picture.ts';

// The rules give each province a hex. The drawing gives it all the ground that is nearer to that hex than to any other
// province or to the deep wilds, so that realms meet as countries do. It changes no distance and no neighbour.

/** The length of each straight piece of a border. */
const PACE = 7;

export interface Border {
  points: Point[];
  length: number;
  /** Absent where the wilds lie beyond. */
  beyond: Land | undefined;
}

/** The ground that a province is drawn with. */
export interface Region {
  land: Land;
  borders: Border[];
  outline: Point[];
  middle: Point;
}

export interface Regions {
  all: Region[];
  byId: ReadonlyMap<ProvinceId, Region>;
  /** Nothing in the wilds. */
  at(point: Point): Region | undefined;
}

export function regionsOf(lands: Land[]): Regions {
  const sites = [...lands, ...wildsAround(lands)];
  const { x, y, width, height } = frameOf(sites);
  const delaunay = Delaunay.from(sites.map(pointOf).map(asPair));
  const voronoi = delaunay.voronoi([x, y, x + width, y + height]);

  const all = lands.map((land, index): Region => {
    const corners = voronoi.cellPolygon(index).map(([x, y]) => ({ x, y }));
    const borders = corners.slice(1).map((end, place): Border => {
      const start = corners[place] as Point;
      const justOutside = between(pointOf(land), between(start, end, 0.5), 1.01);
      const beyond = lands[delaunay.find(justOutside.x, justOutside.y, index)];
      return { points: winding(start, end), length: distance(start, end), beyond };
    });
    const outline = borders.flatMap(({ points }) => points.slice(1));
    const [middleX, middleY] = polygonCentroid(outline.map(asPair));
    return { land, borders, outline, middle: { x: middleX, y: middleY } };
  });

  // Each search starts from the last one's answer, which is nearly always close.
  let last = 0;
  function at(point: Point): Region | undefined {
    const unwarped = between(warp(point), point, 2);
    last = delaunay.find(unwarped.x, unwarped.y, last);
    return all[last];
  }
  return { all, byId: new Map(all.map((region) => [region.land.id, region])), at };
}

/** A part of a realm that lies all together. It starts with the capital, if that is in it. */
export type Piece = [Region, ...Region[]];

export function isCapital({ land }: Region): boolean {
  return land.features.includes('home');
}

/** Those with capitals first. */
export function piecesOf({ all, byId }: Regions): Piece[] {
  const left = new Set([...all.filter(isCapital), ...all]);
  const pieces: Piece[] = [];
  for (const first of left) {
    const piece: Piece = [first];
    left.delete(first);
    for (const { borders } of piece) {
      for (const { beyond } of borders) {
        const next = beyond?.owner === first.land.owner && byId.get(beyond.id);
        if (next && left.delete(next)) piece.push(next);
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

/**
 * The hexes that hold ground for the wilds. They stand three steps from the nearest province. They draw back where they
 * would drive a wedge between two realms, and come closer where known land lies all around.
 */
function wildsAround(lands: Land[]): Hex[] {
  const rings: Hex[][] = [lands];
  for (let steps = 1; steps <= 4; steps++) rings.push(fringeOf(rings.flat()));
  const [, , second = [], third = [], fourth = []] = rings;
  const within = (hexes: number, hex: Hex): Land[] => lands.filter((land) => span(land, hex) <= hexes ** 2);
  const isWedge = (hex: Hex): boolean => new Set(within(3, hex).map(({ owner }) => owner)).size > 1;
  const isHemmedIn = (hex: Hex): boolean => widestGap(hex, within(4.5, hex)) < Math.PI / 2;
  return [...second.filter(isHemmedIn), ...third.filter((hex) => !isWedge(hex) || isHemmedIn(hex)), ...fourth];
}

/** The widest angle, seen from a hex, in which none of the others lies. */
function widestGap(from: Hex, others: Hex[]): number {
  const { x, y } = pointOf(from);
  const bearings = sort(others.map(pointOf).map((other) => Math.atan2(other.y - y, other.x - x)));
  return Math.max(...pairs([...bearings, (bearings[0] ?? 0) + 2 * Math.PI], (before, after) => after - before));
}

/** Two provinces draw their common border from opposite ends, and get the same points. */
function winding(start: Point, end: Point): Point[] {
  const steps = Math.max(1, Math.round(distance(start, end) / PACE));
  return Array.from({ length: steps + 1 }, (_, step) => warp(between(start, end, step / steps)));
}

function asPair({ x, y }: Point): [number, number] {
  return [x, y];
}
