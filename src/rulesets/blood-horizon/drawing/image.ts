import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { type Properties, s } from 'hastscript';
import { frameOf, outline } from './frame.ts';
import { BLOOD, GROUNDS, PAPER, type Pen, realmInk, TEXT, TRAIL } from './inks.ts';
import { drawGround, drawMarks } from './lands.ts';
import { groundSign, seal, shortened, trailStroke } from './marks.ts';
import type { Picture } from './picture.ts';

/** The square about (0, 0) that a swatch fills. */
export const SWATCH = 28;

interface KeyEntry {
  label: string;
  swatch: Element;
}

/** The realms, and only those terrains and signs that this picture has. */
export function keyOf({ warlords, looks, lands, fronts, strategic }: Picture, pen: Pen): KeyEntry[] {
  const owners = new Set(lands.map(({ owner }) => owner));
  const terrains = new Set(lands.map(({ terrain }) => terrain));
  const features = new Set<string>([...lands.flatMap((land) => land.features), ...fronts.map(({ kind }) => kind)]);
  const hex = (attributes: Properties): Element => s('path', { d: outline(0.26), ...attributes });
  const signs: [shown: boolean, label: string, swatch: Element][] = [
    [features.has('passive'), 'Passive (faded)', hex({ fill: pen(GROUNDS.hills.ink), fillOpacity: 0.4 })],
    [features.has('fortress'), 'Fortress', seal(pen, 'fortress', TEXT, 0, 0)],
    [features.has('road'), 'Road', seal(pen, 'road', TRAIL, 0, 0)],
    [strategic, 'Trail between neighbours', s('path', { d: 'M-12 0h26', ...trailStroke(pen) })],
    [features.has('war'), 'War', seal(pen, 'war', BLOOD, 0, 0)],
    [features.has('raid'), 'Raid', seal(pen, 'raid', BLOOD, 0, 0)],
  ];
  return [
    ...warlords
      .filter(({ seat }) => owners.has(seat))
      .map(({ seat, name }) => ({
        label: name,
        swatch: hex({ fill: 'none', stroke: pen(realmInk(seat)), strokeWidth: 3 }),
      })),
    ...Object.entries(looks)
      .filter(([terrain]) => terrains.has(terrain))
      .map(([label, look]) => ({
        label,
        swatch: s(
          'g',
          hex({ fill: pen(GROUNDS[look].ink) }),
          s('g', { transform: 'scale(0.55)' }, groundSign(pen, look)),
        ),
      })),
    ...signs.flatMap(([shown, label, swatch]) => (shown ? [{ label, swatch }] : [])),
  ];
}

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
