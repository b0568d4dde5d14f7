import { least, range } from 'd3-array';
import type { Element } from 'hast';
import { s } from 'hastscript';
import type { SeatId } from '../../../engine/people.ts';
import { span } from '../map/hex.ts';
import type { ProvinceId } from '../order.ts';
import { stepAt } from './frame.ts';
import type { Geography } from './ground.ts';
import { BLOOD, type Canvas, type Ink, realmInks, TEXT, TRAIL } from './inks.ts';
import { type Placed, stacksAround } from './layout.ts';
import {
  type Arrow,
  armyMark,
  arrow,
  buildingMark,
  compassMark,
  drawAt,
  flagMark,
  frontMark,
  linesOf,
  type Mark,
  rowsOf,
  terrainMark,
  textMark,
} from './marks.ts';
import { noiseAt } from './noise.ts';
import { nameRealm } from './realm-names.ts';
import { isCapital, piecesOf, type Region } from './regions.ts';
import { Sheet } from './sheet.ts';

/** The units that one viewer can see. They are no part of a picture, which is public. */
export interface Forces {
  armies: { seat: SeatId; at: ProvinceId; count: number }[];
  marches: { seat: SeatId; from: ProvinceId; to: ProvinceId }[];
}

export const NO_FORCES: Forces = { armies: [], marches: [] };

/** The least pixels to a hex at which each is shown. A smaller map says only whose the land is, and where there is war. */
const SHOWN_FROM = { outposts: 15, provinces: 19, everyProvince: 33, outpostNames: 40 };

/** How much of a province's label is shown. Each province gets the first that it has room for. */
const DETAIL = [
  { named: true, buildings: 16 },
  { named: true, buildings: 8 },
  { named: true, buildings: 3 },
  { named: true, buildings: 0 },
  ...[16, 8, 3, 2, 1, 0].map((buildings) => ({ named: false, buildings })),
];

/** All that lies over the ground. */
export function drawLabels(geography: Geography, canvas: Canvas, forces: Forces = NO_FORCES): Element {
  const { arrows, marks } = layOutLabels(geography, canvas, forces);
  const drawn = marks.map((placed) => drawAt(placed.mark, placed));
  return s('g', { transform: `scale(${canvas.unit})`, textAnchor: 'middle' }, ...arrows, ...drawn);
}

/** What matters most is placed first, and whatever then finds no room is left out. */
export function layOutLabels(
  geography: Geography,
  canvas: Canvas,
  forces: Forces,
): { arrows: Element[]; marks: Placed[] } {
  const sheet = new Sheet(geography, canvas);
  const { layout, hex } = sheet;
  const { all } = geography.regions;
  const pieces = piecesOf(geography.regions).filter(([first]) => isCapital(first) || hex >= SHOWN_FROM.outposts);
  const flagged = new Set(pieces.map(([first]) => first));
  const capitals = all.filter(isCapital);
  const badges = new Map([...flagged, ...all].map((each) => [each, badgeOf(sheet, each, flagged.has(each), forces)]));

  // A badge is shown even if it has to stand outside its province.
  for (const [region, rows] of badges) {
    if (rows.length > 0) layout.place(region, stacksAround(rows, sheet.middleOf(region), range(0, 100, 3)));
  }
  const arrows = arrowsOf(sheet, forces);
  for (const { head } of arrows) layout.keepClear(head, 12);
  const isDetailed = hex >= SHOWN_FROM.provinces;
  if (isDetailed) for (const region of flagged) addDetail(sheet, region, badges.get(region));
  for (const piece of pieces) {
    if (isCapital(piece[0]) || (piece.length > 2 && hex >= SHOWN_FROM.outpostNames)) nameRealm(sheet, piece, capitals);
  }
  if (isDetailed) for (const region of all) if (!flagged.has(region)) addDetail(sheet, region, badges.get(region));

  // A name may lie over an arrow, but scenery may not.
  for (const point of arrows.flatMap(({ shaft }) => shaft)) layout.keepClear(point, 6);
  markWilds(sheet);
  if (isDetailed) for (const region of all) scatterTerrain(sheet, region);
  return { arrows: arrows.map(({ drawing }) => drawing), marks: layout.all() };
}

/** Its flag, its wars and its armies. */
function badgeOf({ canvas, scale, geography }: Sheet, region: Region, isFlagged: boolean, forces: Forces): Mark[] {
  const { id, owner } = region.land;
  const fronts = new Set(geography.picture.fronts.flatMap(({ target, kind }) => (target === id ? kind : [])));
  const marks = [
    ...(isFlagged ? [flagMark(canvas, owner, (isCapital(region) ? 21 : 13) * scale, isCapital(region))] : []),
    ...[...fronts].map((kind) => frontMark(canvas, kind, 23 * scale)),
    ...forces.armies.filter(({ at }) => at === id).map(({ seat, count }) => armyMark(canvas, seat, count)),
  ];
  return rowsOf(marks, 4);
}

/** A war's arrow runs from each attacker's nearest province, which says nothing of their units. A raid has none. */
function arrowsOf(sheet: Sheet, { marches }: Forces): Arrow[] {
  const { picture, regions } = sheet.geography;
  function draw(from: Region | undefined, to: Region | undefined, ink: Ink): Arrow[] {
    return from && to && from !== to ? [arrow(sheet.canvas, sheet.middleOf(from), sheet.middleOf(to), ink)] : [];
  }
  const attacks = picture.fronts.flatMap(({ target, attackers }) => {
    const to = regions.byId.get(target);
    return attackers.flatMap((seat) => {
      const own = regions.all.filter((region) => region.land.owner === seat && region !== to);
      return draw(to && least(own, ({ land }) => span(land, to.land)), to, BLOOD);
    });
  });
  const moves = marches.flatMap(({ seat, from, to }) =>
    draw(regions.byId.get(from), regions.byId.get(to), realmInks(sheet.canvas.faces, seat).strong),
  );
  return [...attacks, ...moves];
}

function addDetail(sheet: Sheet, region: Region, badge: Mark[] = []): void {
  const { layout, hex } = sheet;
  // A small map would be all numbers if every province that could just hold its label had one.
  const margin = hex < SHOWN_FROM.everyProvince ? 2 : -2.5;
  const fits = (placed: Placed): boolean =>
    sheet.liesIn(region, placed, badge.includes(placed.mark) ? -placed.mark.height / 3 : margin);
  const labels = detailsOf(sheet, region).map((rows) => [...badge, ...rows]);
  const around = (rows: Mark[], distances: number[]): Iterable<Placed[]> =>
    stacksAround(rows, sheet.middleOf(region), distances);
  if (labels.some((rows) => layout.place(region, around(rows, [0, hex / 10, hex / 4]), fits))) return;
  const isFoughtFor = sheet.geography.picture.fronts.some(({ target }) => target === region.land.id);
  if (hex < SHOWN_FROM.everyProvince && !isFoughtFor) return;
  // The number alone may hang over the border.
  const hasMiddleInside = (placed: Placed): boolean => sheet.regionAt(placed) === region;
  layout.place(region, around(labels.at(-1) ?? [], range(0, hex * 0.7, 4)), hasMiddleInside);
}

/** Each different label that the province could have, from the fullest. */
function detailsOf({ canvas, scale }: Sheet, { land: { id, name, buildings = [] } }: Region): Mark[][] {
  const size = Math.max(9.5, 10.5 * scale);
  const number = textMark(canvas, id, { size, weight: 700, ink: TEXT });
  const title = name ? linesOf(name, 11).map((line) => textMark(canvas, line, { size, weight: 500, ink: TEXT })) : [];
  const signs = buildings.map((building) => buildingMark(canvas, building, Math.max(11, 12 * scale)));
  const labels = DETAIL.map(({ named, buildings: most }) => [named ? title : [], signs.slice(0, most)] as const);
  const different = new Map(labels.map((label) => [label.map(({ length }) => length).join(), label]));
  return [...different.values()].map(([lines, shown]) => [number, ...lines, ...rowsOf(shown, 4)]);
}

/** A compass in a corner, and a word in the middle while that is still unknown. */
function markWilds(sheet: Sheet): void {
  const { canvas, layout, scale, frame, hex } = sheet;
  const compass = compassMark(canvas, 46 * scale);
  const inset = compass.width * 0.8;
  const corners = [frame.x + frame.width - inset, frame.x + inset].map((x) => [
    { mark: compass, x, y: frame.y + frame.height - inset },
  ]);
  layout.place(compass, corners, (placed) => sheet.liesIn(undefined, placed, 0));

  const face = { ...canvas.display, width: canvas.display.width * 1.1 };
  const word = textMark(canvas, [...'UNEXPLORED'].join(' '), { size: 12 * scale, weight: 400, ink: TRAIL, face });
  const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  const isDeep = (placed: Placed): boolean => [0, hex / 2].every((margin) => sheet.liesIn(undefined, placed, margin));
  layout.place(word, stacksAround([word], middle, [0, 20]), (placed) => !sheet.regionAt(placed) && isDeep(placed));
}

/** The signs run on a little way into the wilds, so that a frontier does not look like a coast. */
function scatterTerrain(sheet: Sheet, region: Region): void {
  const { canvas, geography, layout, hex } = sheet;
  const look = geography.picture.looks[region.land.terrain] ?? 'plain';
  const mark = terrainMark(canvas, look, Math.min(1.3, Math.max(0.55, hex / 60)));
  const step = Math.max(mark.width * 1.3, hex * 0.45);
  const reach = region.borders.every(({ beyond }) => beyond) ? 0.7 : 2.1;
  for (const ring of range(1, (reach * hex) / step)) {
    for (const turn of range(6 * ring)) {
      const spot = stepAt(sheet.middleOf(region), (Math.PI * (turn + ring / 2)) / (3 * ring), ring * step);
      const chance = noiseAt(spot, 0.1, 20);
      const placed = { mark, ...stepAt(spot, 9 * chance, step / 5) };
      const isWild = chance > 0.1 && sheet.liesIn(undefined, placed, 1);
      if (isWild || sheet.liesIn(region, placed, 1.5)) layout.place(placed, [[placed]]);
    }
  }
}
