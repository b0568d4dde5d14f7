import { dequal } from 'dequal';
import type { ProvinceId } from '../order.ts';
import { provinceNumber } from '../realm/provinces.ts';
import type { Atlas, Hex } from '../state.ts';
import { around, hexKey, span } from './hex.ts';

interface Place extends Hex {
  id: ProvinceId;
}

interface MapIndex {
  sites: Place[];
  byHex: Map<string, Place>;
  found: Map<ProvinceId, ProvinceId[]>;
}

const indexes = new WeakMap<Atlas, MapIndex>();

/** Each command and each order check works on a copy of the world, whose map is nearly always the last one indexed. */
let last: { atlas: Atlas; survey: MapIndex } | undefined;

/**
 * Two provinces are neighbours unless a third is nearer to each than they are to one another. So hexes that touch always
 * are, a trail crosses unexplored land between the nearest frontiers, and no province is cut off unless by the referee.
 */
export function neighboursOf(atlas: Atlas, id: ProvinceId): readonly ProvinceId[] {
  const index = indexOf(atlas);
  const { found } = index;
  const known = found.get(id);
  if (known) return known;

  const here = atlas.places[id];
  const neighbours = new Set(here ? unscreened(here, index).map((site) => site.id) : []);
  for (const { between, open } of atlas.borders.filter(({ between }) => between.includes(id))) {
    const other = between[0] === id ? between[1] : between[0];
    if (open) neighbours.add(other);
    else neighbours.delete(other);
  }
  const sorted = [...neighbours].sort((a, b) => provinceNumber(a) - provinceNumber(b));
  found.set(id, sorted);
  return sorted;
}

export function isInOrNextTo(atlas: Atlas, id: ProvinceId, other: ProvinceId): boolean {
  return id === other || neighboursOf(atlas, other).includes(id);
}

function indexOf(atlas: Atlas): MapIndex {
  const known = indexes.get(atlas);
  if (known) return known;
  last = { atlas, survey: last && dequal(last.atlas, atlas) ? last.survey : newIndex(atlas) };
  indexes.set(atlas, last.survey);
  return last.survey;
}

function newIndex({ places }: Atlas): MapIndex {
  const sites = Object.entries(places).map(([id, { q, r }]) => ({ id, q, r }));
  return { sites, byHex: new Map(sites.map((site) => [hexKey(site), site])), found: new Map() };
}

/** A few near sites screen almost all the rest, so only what they leave is tried against every site. */
function unscreened(here: Hex, { sites, byHex }: MapIndex): Place[] {
  const beside = around(here).map((hex) => byHex.get(hexKey(hex)));
  let candidates = beside.filter((site) => site !== undefined);
  // A hex that touches screens all that lies within a sixth of a turn of it, so a trail needs two empty sides in a row.
  if (beside.every((site, side) => site ?? beside.at(side - 1))) return candidates;
  for (const site of sites) {
    if (isScreened(here, site, candidates) || span(here, site) <= 1) continue;
    candidates = [...candidates.filter((other) => !isScreened(here, other, [site])), site];
  }
  return candidates.filter((site) => span(here, site) === 1 || !isScreened(here, site, sites));
}

/** The innermost loop of a large map, so it works out both spans in place, from the offsets to `b` and to the third. */
function isScreened(a: Hex, b: Place, others: Place[]): boolean {
  const q = b.q - a.q;
  const r = b.r - a.r;
  for (const third of others) {
    const tq = third.q - a.q;
    const tr = third.r - a.r;
    const near = tq * tq + tq * tr + tr * tr;
    if (near < tq * (2 * q + r) + tr * (2 * r + q) && near < q * q + q * r + r * r) return true;
  }
  return false;
}
