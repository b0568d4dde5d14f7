import { least, mean, min, range } from 'd3-array';
import { profileOf } from '../../../profiles/profile.ts';
import type { Point } from '../map/hex.ts';
import { distance } from './frame.ts';
import { realmInks } from './inks.ts';
import { type Placed, stacksAround } from './layout.ts';
import { linesOf, textMark } from './marks.ts';
import { nameOnMap } from './picture.ts';
import { isCapital, type Piece, type Region } from './regions.ts';
import { boxOf, type Sheet } from './sheet.ts';

/** What counts against a place for a name, each as so many pixels further from its flag. */
const COSTS = { overOwnLand: 25, overRival: 260, overLabel: 90, rulersName: 60 };

/** In pixels from the middle of its flag. A name that is further off, and not on its own land, would seem another's. */
const BESIDE_FLAG = 28;

/** Names one piece of a realm, if there is room nearby. A long faction's name gives way to its ruler's. */
export function nameRealm(sheet: Sheet, piece: Piece, capitals: Region[]): void {
  const { canvas, geography, layout, hex, scale } = sheet;
  const [first] = piece;
  const { owner } = first.land;
  const size = Math.max(10.5, (isCapital(first) ? 16 : 12) * scale);
  const lettering = { size, weight: 600, ink: realmInks(canvas.faces, owner).strong, face: canvas.display };
  const names = [profileOf(canvas.faces, owner).name, nameOnMap(geography.picture, owner)].filter(Boolean);
  const distances = range(12, 60 + 2 * hex, 3 + hex / 10);
  const choices = names.flatMap((name, fallbacks) => {
    const rows = linesOf(name.toUpperCase(), 12).map((line) => textMark(canvas, line, lettering));
    return [...stacksAround(rows, sheet.middleOf(first), distances)]
      .filter((label) => layout.hasRoom(piece, label) && belongsTo(sheet, piece, label, capitals))
      .map((label) => ({ label, cost: fallbacks * COSTS.rulersName + costOf(sheet, piece, label) }));
  });
  const best = least(choices, ({ cost }) => cost);
  if (best) layout.place(piece, [best.label]);
}

function belongsTo(sheet: Sheet, piece: Piece, label: Placed[], capitals: Region[]): boolean {
  const gapTo = (region: Region): number => min(label, (placed) => gapBetween(placed, sheet.middleOf(region))) ?? 0;
  const gap = gapTo(piece[0]);
  if (gap <= BESIDE_FLAG * sheet.scale && capitals.every((capital) => gapTo(capital) >= gap)) return true;
  const around = label.flatMap((placed) => [placed, ...boxOf(placed, 3)]).flatMap((spot) => sheet.regionAt(spot) ?? []);
  return around.filter((region) => piece.includes(region)).length > around.length * 0.6;
}

function gapBetween({ x, y, mark }: Placed, point: Point): number {
  const [across, down] = [Math.abs(x - point.x) - mark.width / 2, Math.abs(y - point.y) - mark.height / 2];
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

function costOf(sheet: Sheet, piece: Piece, label: Placed[]): number {
  const spots = label.flatMap(({ x, y, mark }) => range(-0.5, 0.6, 0.25).map((at) => ({ x: x + at * mark.width, y })));
  const costs = spots.map((spot) => {
    const away = distance(spot, sheet.middleOf(piece[0]));
    const under = sheet.regionAt(spot);
    if (!under) return away;
    const isOverLabel = distance(spot, sheet.middleOf(under)) < sheet.hex / 2;
    return away + (piece.includes(under) ? COSTS.overOwnLand : COSTS.overRival) + (isOverLabel ? COSTS.overLabel : 0);
  });
  return mean(costs) ?? 0;
}
