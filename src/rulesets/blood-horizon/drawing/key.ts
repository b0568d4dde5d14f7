import type { Element } from 'hast';
import { type Properties, s } from 'hastscript';
import { outline } from './frame.ts';
import { BLOOD, GROUNDS, type Pen, realmInk, TEXT, TRAIL } from './inks.ts';
import { groundSign, seal, trailStroke } from './marks.ts';
import type { Picture } from './picture.ts';

/** The square about (0, 0) that a swatch fills. */
export const SWATCH = 28;

export interface KeyEntry {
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
