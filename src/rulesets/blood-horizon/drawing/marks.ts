import { least, range, sum } from 'd3-array';
import type { Element } from 'hast';
import { type Properties, s } from 'hastscript';
import type { SeatId } from '../../../engine/people.ts';
import { drawFlag } from '../../../profiles/draw.ts';
import { FLAG } from '../../../profiles/profile.ts';
import type { Look } from '../content/schema.ts';
import type { Point } from '../map/hex.ts';
import { between, distance, stepAt, tidy, written } from './frame.ts';
import { ROUNDED } from './ground.ts';
import { BLOOD, BORDER, type Canvas, type Ink, PAPER, realmInks, TEXT, TRAIL } from './inks.ts';
import type { BuildingMark, Front } from './picture.ts';
import { BUILDING_SIGNS, FRONT_SIGNS, TERRAIN_SIGNS } from './signs.ts';

/** Something of a known size in pixels. It is drawn about (0, 0), and only if there turns out to be room for it. */
export interface Mark {
  width: number;
  height: number;
  draw(): Element;
}

/** As few rows as will hold them, and as even as may be. */
export function rowsOf(marks: Mark[], maxInRow: number): Mark[] {
  const count = Math.ceil(marks.length / maxInRow);
  const inRow = Math.ceil(marks.length / count);
  return range(count).map((row) => rowOf(marks.slice(row * inRow, (row + 1) * inRow)));
}

function rowOf(marks: Mark[]): Mark {
  const width = sum(marks, (mark) => mark.width);
  function draw(): Element {
    let left = -width / 2;
    const placed = marks.map((mark) => {
      left += mark.width;
      return drawAt(mark, { x: left - mark.width / 2, y: 0 });
    });
    return s('g', ...placed);
  }
  return { width, height: Math.max(...marks.map(({ height }) => height)), draw };
}

export function drawAt(mark: Mark, point: Point): Element {
  return s('g', { transform: `translate(${written(point)})` }, mark.draw());
}

/** A capital's flag flies from a pole. Any other lies flat. */
export function flagMark({ pen, faces }: Canvas, seat: SeatId, height: number, isCapital: boolean): Mark {
  const scale = height / FLAG.height;
  const [left, right] = isCapital ? [5, 1] : [1, 1];
  const [above, below] = isCapital ? [4, 12] : [1, 1];
  const [across, down] = [FLAG.width + left + right, FLAG.height + above + below];
  const pole = { d: 'M-1-1V31', ...ROUNDED };
  const draw = (): Element =>
    s(
      'g',
      { transform: `scale(${scale.toFixed(3)}) translate(${left - across / 2} ${above - down / 2})` },
      isCapital ? s('path', { ...pole, stroke: pen(PAPER), strokeWidth: 5 }) : null,
      s('rect', { ...FLAG, fill: 'none', stroke: PAPER[0], strokeWidth: 3.5, strokeLinejoin: 'round' }),
      drawFlag(faces, seat),
      s('rect', { ...FLAG, fill: 'none', stroke: pen(BORDER), strokeWidth: 0.8 }),
      isCapital ? s('path', { ...pole, stroke: pen(TEXT), strokeWidth: 2.4 }) : null,
      isCapital ? s('circle', { cx: -1, cy: 31.5, r: 3.4, fill: pen(PAPER), stroke: pen(TEXT), strokeWidth: 2 }) : null,
    );
  return { width: across * scale, height: down * scale, draw };
}

export function buildingMark({ pen }: Canvas, building: BuildingMark, side: number): Mark {
  const ink = building === 'pillaged' ? BLOOD : TEXT;
  return {
    width: side,
    height: side,
    draw: () => icon(BUILDING_SIGNS[building].d, side, { fill: pen(ink), fillOpacity: 0.85 }),
  };
}

export function frontMark({ pen }: Canvas, kind: Front['kind'], side: number): Mark {
  const draw = (): Element =>
    s(
      'g',
      s('circle', { r: side / 2 - 1, fill: pen(BLOOD), stroke: pen(PAPER), strokeWidth: 1.6 }),
      icon(FRONT_SIGNS[kind].d, side * 0.62, { fill: pen(PAPER) }),
    );
  return { width: side, height: side, draw };
}

export function armyMark({ pen, faces }: Canvas, seat: SeatId, count: number): Mark {
  const fill = pen(realmInks(faces, seat).strong);
  const draw = (): Element =>
    s(
      'g.bh-map-token',
      s('path', { d: 'M-9-10H9V1q0 6-9 9q-9-3-9-9z', fill, stroke: pen(PAPER), strokeWidth: 1.5 }),
      s('text', { y: 3.5, fontSize: count > 99 ? 8 : 11.5, fontWeight: 700, fill: pen(PAPER) }, count),
    );
  return { width: 20, height: 22, draw };
}

export function terrainMark({ pen }: Canvas, look: Look, scale: number): Mark {
  const line = { ...ROUNDED, stroke: pen(TEXT), strokeOpacity: 0.45, strokeWidth: 1.1 };
  const draw = (): Element => s('path', { d: TERRAIN_SIGNS[look], transform: `scale(${tidy(scale)})`, ...line });
  return { width: 18 * scale, height: 12 * scale, draw };
}

export function compassMark({ pen }: Canvas, side: number): Mark {
  const point = (turn: number, length: number): Element =>
    s(
      'g',
      { transform: `rotate(${turn})` },
      s('path', { d: `M0 0l-3.4-3.4L0 ${-length}z`, fill: pen(PAPER) }),
      s('path', { d: `M0 0l3.4-3.4L0 ${-length}z`, fill: pen(turn === 0 ? BLOOD : TRAIL) }),
    );
  const draw = (): Element =>
    s(
      'g',
      { transform: `scale(${(side / 48).toFixed(2)})`, stroke: pen(TRAIL), strokeWidth: 0.7, strokeLinejoin: 'round' },
      ...[12, 14].map((r) => s('circle', { r, fill: 'none' })),
      ...[45, 135, 225, 315].map((turn) => point(turn, 12)),
      ...[90, 180, 270].map((turn) => point(turn, 19)),
      point(0, 24),
    );
  return { width: side, height: side, draw };
}

export interface Lettering {
  size: number;
  weight: number;
  ink: Ink;
  face?: Canvas['display'];
}

/** Fonts differ, so the text is fitted to the width that was kept for it. A halo lifts it off the ground. */
export function textMark({ pen }: Canvas, text: string, { size, weight, ink, face }: Lettering): Mark {
  const length = sum([...text], widthOf) * size * (face?.width ?? 1);
  const draw = (): Element =>
    s(
      'text',
      {
        y: tidy(size * 0.36),
        fontSize: tidy(size),
        fontWeight: weight,
        fontFamily: face?.family,
        textLength: tidy(length),
        lengthAdjust: 'spacingAndGlyphs',
        fill: pen(ink),
        stroke: pen(PAPER),
        strokeOpacity: face ? 0.9 : 0.6,
        strokeWidth: face ? 3.2 : 2.4,
        strokeLinejoin: 'round',
        paintOrder: 'stroke',
      },
      text,
    );
  return { width: length + 2, height: size + 2, draw };
}

/** In ems. The first that fits is taken. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/\p{M}|\p{Cf}/u, 0],
  [/[iIjl.,:;'!| ]/, 0.3],
  [/[frt1()-]/, 0.42],
  [/[mwMW…]/, 0.92],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u, 1.1],
  [/\p{Lu}/u, 0.7],
];

function widthOf(letter: string): number {
  return LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.61;
}

function icon(d: string, side: number, paint: Properties): Element {
  return s('path', { d, transform: `scale(${(side / 24).toFixed(3)}) translate(-12 -12)`, ...paint });
}

export interface Arrow {
  drawing: Element;
  head: Point;
  /** Points along it, close together. */
  shaft: Point[];
}

const LEAST_ARROW = 50;

/** A curved arrow that swells towards its head, and stops short of the mark that it points at. All is in pixels. */
export function arrow({ pen }: Canvas, from: Point, to: Point, ink: Ink): Arrow {
  const length = Math.max(distance(from, to), LEAST_ARROW);
  const bearing = Math.atan2(to.y - from.y, to.x - from.x);
  const tail = stepAt(to, bearing, -length);
  const bend = stepAt(between(tail, to, 0.45), bearing - Math.PI / 2, Math.min(length * 0.3, 60));
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const [tip, neck] = [stepAt(to, heading, -12), stepAt(to, heading, -23)];
  const aside = (point: Point, pixels: number): string => written(stepAt(point, heading + Math.PI / 2, pixels));
  const head = [aside(neck, 7.5), written(tip), aside(neck, -7.5), aside(neck, -2.6)].join(' ');
  const d = `M${aside(tail, 0.9)}Q${aside(bend, 2.2)} ${aside(neck, 2.6)}L${head}Q${aside(bend, -2.2)} ${aside(tail, -0.9)}z`;
  const edge = { stroke: pen(PAPER), strokeWidth: 2.2, strokeLinejoin: 'round', paintOrder: 'stroke' };
  const shaft = range(0, 1, 8 / length).map((at) => between(between(tail, bend, at), between(bend, neck, at), at));
  return { drawing: s('path', { d, fill: pen(ink), ...edge }), head: neck, shaft };
}

const MAX_NAME_LENGTH = 40;

/** A name that is longer than `maxLength` is broken at the space nearest its middle. */
export function linesOf(name: string, maxLength: number): string[] {
  const text = shortened(name, MAX_NAME_LENGTH);
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const cut = text.length > maxLength ? least(spaces, (index) => Math.abs(index - text.length / 2)) : undefined;
  return cut === undefined ? [text] : [text.slice(0, cut), text.slice(cut + 1)];
}

/** All that players wrote passes through here, which also drops the control characters that an SVG file cannot hold. */
export function shortened(text: string, maxLength: number): string {
  const letters = [...text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')];
  if (letters.length <= maxLength) return letters.join('');
  const start = letters.slice(0, maxLength - 1).join('');
  return `${start.trimEnd()}…`;
}
