import { group } from 'd3-array';
import type { Element } from 'hast';
import { s } from 'hastscript';
import type { SeatId } from '../../../engine/people.ts';
import { between, type Frame, lineThrough, tidy } from './frame.ts';
import {
  BLOOD,
  BORDER,
  blend,
  type Canvas,
  CHASM,
  HAZE,
  HIGHLAND,
  LOWLAND,
  PAPER,
  realmInks,
  SHADOW,
  TEXT,
  TRAIL,
} from './inks.ts';
import type { Picture } from './picture.ts';
import { type Border, type Region, type Regions, regionsOf } from './regions.ts';
import { type Wilds, wildsOf } from './wilds.ts';

/** The shapes of one picture. They take most of the work of drawing, and are the same at any size and in any colours. */
export interface Geography {
  picture: Picture;
  frame: Frame;
  regions: Regions;
  wilds: Wilds;
}

export function geographyOf(picture: Picture, frame: Frame): Geography {
  const regions = regionsOf(picture.lands);
  return { picture, frame, regions, wilds: wildsOf(regions, frame) };
}

export const ROUNDED = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' };

/** A border shorter than this reads as a corner. */
const LEAST_BORDER = 12;

/** All that lies under the labels. */
export function drawGround(geography: Geography, canvas: Canvas): Element {
  const { picture, regions } = geography;
  const realms = group(regions.all, ({ land }) => land.owner);
  return s(
    'g',
    drawWilds(geography, canvas),
    ...[...realms].map(([seat, own]) => drawRealm(canvas, seat, own)),
    drawBorders(geography, canvas),
    picture.strategic ? drawWays(regions, canvas) : null,
  );
}

export function outlineOf({ outline }: Region): string {
  return `${lineThrough(outline)}z`;
}

function drawWilds({ frame, wilds }: Geography, { pen, id, unit }: Canvas): Element {
  const fall = tidy(2.2 + 0.7 * unit);
  const terraces = wilds.terraces.flatMap((d, level, { length }) => [
    s('defs', s('path', { id: `${id}-terrace-${level}`, d })),
    s('use', { href: `#${id}-terrace-${level}`, x: fall, y: fall, fill: pen(SHADOW), fillOpacity: 0.34 }),
    s('use', { href: `#${id}-terrace-${level}`, fill: pen(blend(LOWLAND, HIGHLAND, (level + 1) / length)) }),
  ]);
  return s(
    'g',
    { clipPath: `url(#${id}-frame)`, fillRule: 'evenodd' },
    s('clipPath', { id: `${id}-frame` }, s('rect', { ...frame })),
    s('rect', { ...frame, fill: pen(LOWLAND) }),
    ...terraces,
    s('g', { fill: pen(HAZE), fillOpacity: 0.27 }, ...wilds.haze.map((d) => s('path', { d }))),
  );
}

/** A wash of its colour that deepens towards its frontier. The ground shows through it. */
function drawRealm({ pen, id, unit, faces }: Canvas, seat: SeatId, regions: Region[]): Element {
  const colour = pen(realmInks(faces, seat).wash);
  const [ground, frontier, inside] = ['ground', 'frontier', 'inside'].map((part) => `${id}-${seat}-${part}`);
  const borders = regions.flatMap((region) => region.borders.filter(({ beyond }) => beyond?.owner !== seat));
  const depth = Math.min(4.5 * unit, 13);
  const glow = [3.2, 2, 1].map((width) => s('use', { href: `#${frontier}`, strokeWidth: tidy(width * depth) }));
  return s(
    'g',
    s(
      'defs',
      s('path', { id: ground, d: regions.map(outlineOf).join('') }),
      s('path', { id: frontier, d: pathOf(borders) }),
    ),
    s('clipPath', { id: inside }, s('use', { href: `#${ground}` })),
    s('use', { href: `#${ground}`, fill: pen(PAPER), fillOpacity: 0.22 }),
    s('use', { href: `#${ground}`, fill: colour, fillOpacity: 0.44 }),
    s('g', { ...ROUNDED, clipPath: `url(#${inside})`, stroke: colour, strokeOpacity: 0.3 }, ...glow),
  );
}

function drawBorders({ picture, regions }: Geography, canvas: Canvas): Element {
  const { pen, id, unit } = canvas;
  const outlines = (test: (region: Region) => boolean): string => regions.all.filter(test).map(outlineOf).join('');
  const isFoughtFor = ({ land }: Region): boolean => picture.fronts.some(({ target }) => target === land.id);
  const inner = bordersWhere(regions, ({ land }, { beyond }) => beyond?.owner === land.owner);
  const outer = bordersWhere(regions, ({ land }, { beyond }) => beyond !== undefined && beyond.owner !== land.owner);
  const wild = bordersWhere(regions, (_, { beyond }) => beyond === undefined);
  const width = Math.min(1.8 * unit, unit + 2);
  return s(
    'g',
    ...hatchings(canvas),
    s('path', { d: outlines(({ land }) => land.features.includes('passive')), fill: `url(#${id}-passive)` }),
    s('path', { d: outlines(isFoughtFor), fill: `url(#${id}-front)` }),
    s('path', { d: inner, ...ROUNDED, stroke: pen(TEXT), strokeOpacity: 0.52, strokeWidth: tidy(0.9 * unit) }),
    s('path', { d: outer, ...ROUNDED, stroke: pen(BORDER), strokeWidth: tidy(width) }),
    s('path', { d: wild, ...ROUNDED, stroke: pen(BORDER), strokeOpacity: 0.6, strokeWidth: tidy(width * 0.6) }),
  );
}

/** They differ in shape as well as in colour. */
export function hatchings({ pen, id, unit }: Canvas): Element[] {
  const tile = { width: 6, height: 6 };
  const hatching = (name: string, ...parts: Element[]): Element =>
    s(
      'pattern',
      { id: `${id}-${name}`, ...tile, patternUnits: 'userSpaceOnUse', patternTransform: `rotate(45) scale(${unit})` },
      ...parts,
    );
  return [
    hatching(
      'passive',
      s('rect', { ...tile, fill: pen(PAPER), fillOpacity: 0.16 }),
      s('circle', { cx: 3, cy: 3, r: 0.9, fill: pen(PAPER), fillOpacity: 0.5 }),
    ),
    hatching('front', s('rect', { ...tile, width: 2, fill: pen(BLOOD), fillOpacity: 0.6 })),
  ];
}

/** Where the drawing and the rules differ: a trail joins neighbours that do not touch, and a chasm parts the reverse. */
function drawWays(regions: Regions, canvas: Canvas): Element {
  const chasms = bordersWhere(regions, isChasm);
  const trails = trailsOf(regions).map(([a, b]) =>
    lineThrough([0.2, 0.8].map((at) => between(a.middle, b.middle, at))),
  );
  return s('g', drawChasm(canvas, chasms), drawTrail(canvas, trails.join('')));
}

export function isChasm({ land }: Region, { beyond, length }: Border): boolean {
  return beyond !== undefined && length >= LEAST_BORDER && !land.neighbours.includes(beyond.id);
}

export function trailsOf({ all, byId }: Regions): [Region, Region][] {
  return all.flatMap((region) =>
    region.land.neighbours.flatMap((id): [Region, Region][] => {
      const other = byId.get(id);
      const touches = region.borders.some(({ beyond, length }) => beyond?.id === id && length >= LEAST_BORDER);
      return other && !touches && region.land.id < id ? [[region, other]] : [];
    }),
  );
}

export function drawChasm({ pen, unit }: Canvas, d: string): Element {
  const [dash, gap] = [tidy(1.2 * unit), tidy(2.2 * unit)];
  return s(
    'g',
    { fill: 'none' },
    s('path', { d, stroke: pen(CHASM), strokeWidth: tidy(7 * unit), strokeDasharray: `${dash} ${gap}` }),
    s('path', { d, stroke: pen(CHASM), strokeWidth: tidy(2.4 * unit) }),
  );
}

export function drawTrail({ pen, unit }: Canvas, d: string): Element {
  const dots = `0.1 ${tidy(6 * unit)}`;
  return s('path', { d, ...ROUNDED, stroke: pen(TRAIL), strokeWidth: tidy(3 * unit), strokeDasharray: dots });
}

/** Each once, though two provinces share it. */
function bordersWhere({ all }: Regions, test: (region: Region, border: Border) => boolean): string {
  return pathOf(
    all.flatMap((region) =>
      region.borders.filter((border) => test(region, border) && (!border.beyond || region.land.id < border.beyond.id)),
    ),
  );
}

function pathOf(borders: Border[]): string {
  return borders.map(({ points }) => lineThrough(points)).join('');
}
