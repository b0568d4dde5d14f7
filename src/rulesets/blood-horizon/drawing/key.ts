import type { Element } from 'hast';
import { s } from 'hastscript';
import { profileOf } from '../../../profiles/profile.ts';
import { drawChasm, drawTrail, type Geography, hatchings, isChasm, trailsOf } from './ground.ts';
import { type Canvas, HAZE, LOWLAND, TEXT } from './inks.ts';
import { buildingMark, flagMark, frontMark, terrainMark } from './marks.ts';
import { BUILDING_MARKS } from './picture.ts';
import { BUILDING_SIGNS, FRONT_SIGNS } from './signs.ts';

/** The square about (0, 0) that a swatch fills, in pixels. */
export const SWATCH = 28;

export interface KeyEntry {
  label: string;
  swatch: Element;
}

/** Each realm that holds land, by its faction's name and by the name that orders use. */
export function realmsKey({ picture }: Geography, canvas: Canvas): KeyEntry[] {
  const owners = new Set(picture.lands.map(({ owner }) => owner));
  return picture.warlords
    .filter(({ seat }) => owners.has(seat))
    .map(({ seat, name }) => {
      const faction = profileOf(canvas.faces, seat).name;
      return { label: faction ? `${name}: ${faction}` : name, swatch: flagMark(canvas, seat, 16, false).draw() };
    });
}

/** Only those terrains and signs that this picture has. */
export function signsKey({ picture, regions }: Geography, onMap: Canvas): KeyEntry[] {
  const canvas = { ...onMap, unit: 1, id: `${onMap.id}-key` };
  const { pen, id } = canvas;
  const { looks, lands, fronts, strategic } = picture;
  const terrains = new Set(lands.map(({ terrain }) => terrain));
  const buildings = new Set(lands.flatMap((land) => land.buildings ?? []));
  const patch = (fill: string): Element =>
    s('rect', { x: -11, y: -8, width: 22, height: 16, rx: 3, fill, stroke: pen(TEXT), strokeOpacity: 0.4 });
  const signs: [shown: boolean, label: string, swatch: Element][] = [
    [
      lands.some(({ features }) => features.includes('passive')),
      'Passive',
      s('g', ...hatchings(canvas), patch(pen([LOWLAND[0], '#8a6c50'])), patch(`url(#${id}-passive)`)),
    ],
    [strategic && trailsOf(regions).length > 0, 'Trail between neighbours', drawTrail(canvas, 'M-12 0h25')],
    [
      strategic && regions.all.some((region) => region.borders.some((border) => isChasm(region, border))),
      'Chasm: not neighbours',
      drawChasm(canvas, 'M-12 0h24'),
    ],
    [true, 'Unexplored', patch(pen(HAZE))],
  ];
  return [
    ...[...new Set(fronts.map(({ kind }) => kind))].map((kind) => ({
      label: FRONT_SIGNS[kind].label,
      swatch: frontMark(canvas, kind, 22).draw(),
    })),
    ...BUILDING_MARKS.filter((building) => buildings.has(building)).map((building) => ({
      label: BUILDING_SIGNS[building].label,
      swatch: buildingMark(canvas, building, 18).draw(),
    })),
    ...Object.entries(looks)
      .filter(([terrain]) => terrains.has(terrain))
      .map(([label, look]) => ({ label, swatch: terrainMark(canvas, look, 1.4).draw() })),
    ...signs.flatMap(([shown, label, swatch]) => (shown ? [{ label, swatch }] : [])),
  ];
}
