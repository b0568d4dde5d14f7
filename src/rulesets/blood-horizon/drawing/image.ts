import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { s } from 'hastscript';
import type { Faces } from '../../../engine/profile.ts';
import { NO_FACES } from '../../../profiles/profile.ts';
import { frameOf, HEX_WIDTH, tidy } from './frame.ts';
import { drawGround, geographyOf } from './ground.ts';
import { type Canvas, PAPER, type Pen, TEXT } from './inks.ts';
import { type KeyEntry, realmsKey, SWATCH, signsKey } from './key.ts';
import { drawLabels } from './labels.ts';
import { shortened } from './marks.ts';
import type { Picture } from './picture.ts';

/** In pixels. A narrow image has large labels for its size, which a forum's or a chat's preview needs. */
const [LEAST_WIDTH, MAX_WIDTH, USUAL_HEX] = [840, 2000, 60];
const ASPECT = 1.15;
const MARGIN = 24;
const HEADER = 60;
const [KEY_LETTER, MAX_KEY_LENGTH] = [7.5, 44];
const KEY_ROW = 30;

const FONT = 'Helvetica, Arial, sans-serif';
const BANNER = { ground: '#23120f', ink: '#f8ebdd', accent: '#ffa561' };

const onPaper: Pen = ([light]) => light;

export interface MapImage {
  svg: string;
  width: number;
  height: number;
}

/**
 * A whole SVG file, with a title and a key. It is drawn from a picture and from profiles, which are public, and so can
 * hold no secret. It stands alone if the images in `faces` are `data:` URIs.
 */
export function imageOf(picture: Picture, campaign: string, faces: Faces = NO_FACES): MapImage {
  const frame = frameOf(picture.lands, ASPECT);
  const width = Math.min(MAX_WIDTH, Math.max(LEAST_WIDTH, Math.round((frame.width * USUAL_HEX) / HEX_WIDTH)));
  const unit = Number((frame.width / width).toFixed(4));
  const canvas: Canvas = { pen: onPaper, unit, id: 'map', faces, display: { family: FONT, width: 1 } };
  const geography = geographyOf(picture, frame);

  const foot = HEADER + Math.floor(frame.height / unit);
  const realms = drawKey(realmsKey(geography, canvas), foot + MARGIN / 2, width);
  const signs = drawKey(signsKey(geography, canvas), realms.bottom + MARGIN / 2, width);
  const height = signs.bottom + MARGIN / 2;
  const name = shortened(campaign, 32);
  const image = s(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      fontFamily: FONT,
      fill: onPaper(TEXT),
    },
    s('title', `${name} · ${picture.title}`),
    s('rect', { width, height, fill: onPaper(PAPER) }),
    s(
      'g',
      { transform: `translate(0 ${HEADER}) scale(${(1 / unit).toFixed(5)}) translate(${-frame.x} ${-frame.y})` },
      drawGround(geography, canvas),
      drawLabels(geography, canvas),
    ),
    s('rect', { width, height: HEADER, fill: BANNER.ground }),
    s('rect', { y: foot - 1, width, height: 3, fill: BANNER.ground }),
    s('text', { x: MARGIN, y: 38, fontSize: 22, fontWeight: 700, fill: BANNER.ink }, name),
    s('text', { x: width - MARGIN, y: 38, fontSize: 18, textAnchor: 'end', fill: BANNER.accent }, picture.title),
    realms.drawing,
    signs.drawing,
  );
  return { svg: `${toHtml(image, { space: 'svg', closeEmptyElements: true })}\n`, width, height };
}

function drawKey(entries: KeyEntry[], top: number, width: number): { drawing: Element; bottom: number } {
  const labels = entries.map(({ label }) => shortened(label, MAX_KEY_LENGTH));
  const column = SWATCH + 16 + KEY_LETTER * Math.max(0, ...labels.map(({ length }) => length));
  const columns = Math.floor((width - 2 * MARGIN) / column);
  const drawn = entries.map(({ swatch }, index) => {
    const x = MARGIN + SWATCH / 2 + (index % columns) * column;
    const y = top + (Math.floor(index / columns) + 0.5) * KEY_ROW;
    const text = s('text', { x: 22, y: 4.5, fontSize: 13 }, labels[index]);
    return s('g', { transform: `translate(${x} ${tidy(y)})` }, swatch, text);
  });
  return { drawing: s('g', ...drawn), bottom: top + Math.ceil(entries.length / columns) * KEY_ROW };
}
