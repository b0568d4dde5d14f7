import { toHtml } from 'hast-util-to-html';
import { s } from 'hastscript';
import { frameOf } from './frame.ts';
import { PAPER, type Pen, TEXT } from './inks.ts';
import { keyOf, SWATCH } from './key.ts';
import { drawGround, drawMarks } from './lands.ts';
import { shortened } from './marks.ts';
import type { Picture } from './picture.ts';

const LEAST_WIDTH = 680;
const MARGIN = 24;
const HEADER = 56;
const KEY_COLUMN = 210;
const KEY_ROW = 32;

const onPaper: Pen = ([light]) => light;

export interface MapImage {
  svg: string;
  width: number;
  height: number;
}

/** A whole SVG file, with a title and a key. It is drawn from a picture alone, and so can hold no secret. */
export function imageOf(picture: Picture, campaign: string): MapImage {
  const frame = frameOf(picture.lands);
  const width = Math.max(LEAST_WIDTH, frame.width);
  const columns = Math.floor((width - 2 * MARGIN) / KEY_COLUMN);
  const key = keyOf(picture, onPaper).map(({ label, swatch }, index) => {
    const x = MARGIN + SWATCH / 2 + (index % columns) * KEY_COLUMN;
    const y = HEADER + frame.height + (Math.floor(index / columns) + 0.5) * KEY_ROW;
    return s(
      'g',
      { transform: `translate(${x} ${y})` },
      swatch,
      s('text', { x: 22, y: 5, fontSize: 14 }, shortened(label, 24)),
    );
  });
  const height = HEADER + frame.height + Math.ceil(key.length / columns) * KEY_ROW + MARGIN;
  const title = `${shortened(campaign, 26)} · ${picture.title}`;
  const image = s(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      fontFamily: 'Helvetica, Arial, sans-serif',
      fill: onPaper(TEXT),
    },
    s('title', title),
    s('rect', { width, height, fill: onPaper(PAPER) }),
    s('text', { x: MARGIN, y: 40, fontSize: 22, fontWeight: 700 }, title),
    s(
      'g',
      { transform: `translate(${(width - frame.width) / 2 - frame.x} ${HEADER - frame.y})` },
      drawGround(picture, onPaper),
      drawMarks(picture, onPaper),
    ),
    ...key,
  );
  return { svg: `${toHtml(image, { space: 'svg', closeEmptyElements: true })}\n`, width, height };
}
