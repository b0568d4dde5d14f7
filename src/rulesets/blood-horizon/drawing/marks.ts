import type { Element } from 'hast';
import { type Properties, s } from 'hastscript';
import type { Look } from '../content/schema.ts';
import { span } from '../map/hex.ts';
import type { Hex } from '../state.ts';
import { between, tidy } from './frame.ts';
import { BLOOD, GROUNDS, type Ink, PAPER, type Pen, SIGNS, TEXT, TRAIL } from './inks.ts';
import type { Front } from './picture.ts';

export const ROUNDED = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' };

export function groundSign(pen: Pen, look: Look): Element {
  return s('path', { d: GROUNDS[look].sign, ...ROUNDED, stroke: pen(TEXT), strokeOpacity: 0.55, strokeWidth: 1.6 });
}

/** A sign on a disc. */
export function seal(pen: Pen, sign: keyof typeof SIGNS, ink: Ink, x: number, y: number, scale: number = 1): Element {
  return s(
    'g',
    { transform: `translate(${x} ${y}) scale(${scale})` },
    s('circle', { r: 9.5, fill: pen(ink), stroke: pen(PAPER), strokeWidth: 1.2 }),
    s('path', { d: SIGNS[sign], ...ROUNDED, stroke: pen(PAPER), strokeWidth: 1.5 }),
  );
}

export function frontSeal(pen: Pen, kind: Front['kind'], x: number, y: number): Element {
  return seal(pen, kind, BLOOD, x, y, 1.35);
}

export function trailStroke(pen: Pen): Properties {
  return { ...ROUNDED, stroke: pen(TRAIL), strokeWidth: 3, strokeDasharray: '1 7' };
}

export function arrow(pen: Pen, from: Hex, to: Hex, ink: Ink): Element {
  const [a, b] = between(from, to, 22, span(from, to) === 1 ? 28 : 40);
  const bearing = Math.atan2(b.y - a.y, b.x - a.x);
  const barb = (turn: number): string =>
    `${tidy(b.x - 13 * Math.cos(bearing + turn))} ${tidy(b.y - 13 * Math.sin(bearing + turn))}`;
  const d = `M${a.x} ${a.y}L${b.x} ${b.y}M${barb(0.55)}L${b.x} ${b.y}L${barb(-0.55)}`;
  return s(
    'g',
    ROUNDED,
    s('path', { d, stroke: pen(PAPER), strokeWidth: 7.5 }),
    s('path', { d, stroke: pen(ink), strokeWidth: 4 }),
  );
}

/** Text on a band of colour. Fonts differ, so the text is fitted to the band. */
export function banner(pen: Pen, text: string, ink: Ink, y: number): Element {
  const length = Math.max(10, [...text].length * 7.4);
  return s(
    'g',
    s('rect', {
      x: tidy(-length / 2 - 7),
      y: y - 9.5,
      width: tidy(length + 14),
      height: 19,
      rx: 4,
      fill: pen(ink),
      stroke: pen(PAPER),
    }),
    s(
      'text',
      {
        y: y + 4.5,
        fontSize: 12.5,
        fontWeight: 700,
        fill: pen(PAPER),
        textLength: tidy(length),
        lengthAdjust: 'spacingAndGlyphs',
      },
      text,
    ),
  );
}

/** All that players wrote passes through here, which also drops the control characters that an SVG file cannot hold. */
export function shortened(text: string, maxLength: number): string {
  const letters = [...text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')];
  if (letters.length <= maxLength) return letters.join('');
  const start = letters.slice(0, maxLength - 1).join('');
  return `${start.trimEnd()}…`;
}
