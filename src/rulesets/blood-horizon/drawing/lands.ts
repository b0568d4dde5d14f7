import type { Element } from 'hast';
import { s } from 'hastscript';
import { around, hexKey, span } from '../map/hex.ts';
import { provinceNumber } from '../realm/provinces.ts';
import { between, corner, fringeOf, outline, translation } from './frame.ts';
import { BLOOD, GROUNDS, PAPER, type Pen, realmInk, TEXT, TRAIL, UNEXPLORED } from './inks.ts';
import { arrow, banner, frontSeal, groundSign, ROUNDED, seal, shortened, trailStroke } from './marks.ts';
import { type Front, type Land, nameOnMap, type Picture } from './picture.ts';

/** Terrain, borders and trails. They go in layers, so that no hex covers a part of its neighbour's edge. */
export function drawGround(picture: Picture, pen: Pen): Element {
  const { lands } = picture;
  const byHex = new Map(lands.map((land) => [hexKey(land), land]));
  const byId = new Map(lands.map((land) => [land.id, land]));
  const fringe = fringeOf(lands).map((hex) => s('path', { d: outline(0.95), transform: translation(hex) }));
  return s(
    'g',
    s('g', { fill: pen(UNEXPLORED) }, ...fringe),
    ...lands.map((land) => at(land, ...ground(picture, pen, land))),
    ...lands.map((land) => at(land, ...edges(picture, pen, land, byHex))),
    s('path', { d: lands.flatMap((land) => trailsFrom(land, byId)).join(''), ...trailStroke(pen) }),
  );
}

/** Names, signs and wars, which go over the ground. */
export function drawMarks(picture: Picture, pen: Pen): Element {
  const { lands, fronts } = picture;
  const fought = fronts.flatMap((front) =>
    lands.flatMap((target) => (target.id === front.target ? [{ front, target }] : [])),
  );
  return s(
    'g',
    { textAnchor: 'middle' },
    ...fought.flatMap(({ front, target }) => advances(picture, pen, front, target)),
    ...lands.map((land) => at(land, ...labels(picture, pen, land))),
    ...fought.map(({ front: { kind }, target }) => at(target, frontSeal(pen, kind, kind === 'war' ? 31 : -31, -25))),
  );
}

function at(land: Land, ...parts: Element[]): Element {
  return s('g', { transform: translation(land) }, ...parts);
}

function ground({ looks }: Picture, pen: Pen, { terrain, features }: Land): Element[] {
  const look = looks[terrain] ?? 'plain';
  const fillOpacity = features.includes('passive') ? 0.4 : 1;
  return [
    s('path', { d: outline(), fill: pen(GROUNDS[look].ink), fillOpacity, stroke: pen(PAPER) }),
    groundSign(pen, look),
  ];
}

/** The realm's colour where it ends, and a wall where hexes touch and yet are not neighbours. */
function edges({ strategic }: Picture, pen: Pen, land: Land, byHex: Map<string, Land>): Element[] {
  const beyond = around(land).map((hex) => byHex.get(hexKey(hex)));
  const sides = (drawn: (other: Land | undefined) => boolean, scale: number): string =>
    beyond.map((other, side) => (drawn(other) ? `M${corner(side, scale)}L${corner(side + 1, scale)}` : '')).join('');
  const frontier = sides((other) => other?.owner !== land.owner, 0.955);
  const wall = sides((other) => strategic && other !== undefined && !land.neighbours.includes(other.id), 1);
  return [
    ...(frontier ? [s('path', { d: frontier, ...ROUNDED, stroke: pen(realmInk(land.owner)), strokeWidth: 4.5 })] : []),
    ...(wall ? [s('path', { d: wall, ...ROUNDED, stroke: pen(TEXT), strokeWidth: 8 })] : []),
  ];
}

function trailsFrom(land: Land, byId: Map<string, Land>): string[] {
  return land.neighbours.flatMap((id) => {
    const other = byId.get(id);
    if (!other || span(land, other) === 1 || provinceNumber(id) < provinceNumber(land.id)) return [];
    const [a, b] = between(land, other, 40, 40);
    return `M${a.x} ${a.y}L${b.x} ${b.y}`;
  });
}

/** From each attacker's nearest province, which says nothing of where their units are. A raid has no attackers. */
function advances({ lands }: Picture, pen: Pen, { attackers }: Front, target: Land): Element[] {
  return attackers.flatMap((seat) => {
    const [nearest] = lands
      .filter((land) => land.owner === seat && land !== target)
      .sort((a, b) => span(a, target) - span(b, target));
    return nearest ? [arrow(pen, nearest, target, BLOOD)] : [];
  });
}

function labels(picture: Picture, pen: Pen, { id, name, owner, features }: Land): Element[] {
  const ink = realmInk(owner);
  return [
    s('text', { y: -16, fontSize: 15, fontWeight: 700, fill: pen(TEXT) }, id),
    ...(name === null ? [] : [s('text', { y: 21, fontSize: 10.5, fill: pen(TEXT) }, shortened(name, 13))]),
    ...(features.includes('fortress') ? [seal(pen, 'fortress', ink, -28, 0, 0.9)] : []),
    ...(features.includes('road') ? [seal(pen, 'road', TRAIL, 28, 0, 0.9)] : []),
    ...(features.includes('home') ? [banner(pen, shortened(nameOnMap(picture, owner), 14), ink, 36)] : []),
  ];
}
