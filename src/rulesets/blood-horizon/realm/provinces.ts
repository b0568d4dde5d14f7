import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import { explain } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import { inform, reportSetback } from '../basics/news.ts';
import { terrainType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { ProvinceId } from '../order.ts';
import type { Building, Province, Warlord, World } from '../state.ts';
import { countsAs, provinceEffects } from './effects.ts';
import { handLimit, overHandLimit } from './limits.ts';

export interface Holding {
  owner: Warlord;
  province: Province;
}

export function findHolding(world: World, id: ProvinceId): Holding | undefined {
  for (const owner of world.warlords) {
    const province = owner.provinces.find((candidate) => candidate.id === id);
    if (province) return { owner, province };
  }
  return undefined;
}

export function holding(world: World, id: ProvinceId): Holding {
  return findHolding(world, id) ?? refuse(`There is no province ${id}.`);
}

export function ownProvince(warlord: Warlord, id: ProvinceId): Province {
  return warlord.provinces.find((province) => province.id === id) ?? refuse(`${id} is not one of your provinces.`);
}

export function provinceNumber(id: ProvinceId): number {
  return Number(id.slice(1));
}

/** "P1", or "P1 Rust Hollow". */
export function provinceTitle(province: Pick<Province, 'id' | 'name'>): string {
  return province.name === null ? province.id : `${province.id} ${province.name}`;
}

/** "Scablands", or "Scablands with Salt Pan". */
export function describeLand({ terrain, deposit }: Province): string {
  return deposit === undefined ? terrain : `${terrain} with ${deposit}`;
}

export function requireActive(province: Province): void {
  if (!province.active) refuse(`${province.id} is passive.`);
}

const MAX_REASONS = 4;

/** The province that an order names, or else the only one that `requireFit` does not refuse. */
export function placeFor(
  warlord: Warlord,
  id: ProvinceId | undefined,
  requireFit: (place: Province) => void,
): Province {
  if (id !== undefined) {
    const named = ownProvince(warlord, id);
    requireFit(named);
    return named;
  }
  const tried = warlord.provinces.map((province) => ({ province, refusal: attempt(() => requireFit(province)) }));
  const [first, ...others] = tried.filter(({ refusal }) => !(refusal instanceof Refusal)).map((fit) => fit.province);
  if (first && others.length === 0) return first;
  const places = first ? [first, ...others].map((province) => `in ${province.id}`) : [];
  if (first) refuse(`Say where: ${joinWords(places, 'or')}.`);

  const reasons = tried.flatMap(({ refusal }) => (refusal instanceof Refusal ? [refusal.message] : []));
  return refuse([...new Set(reasons)].slice(0, MAX_REASONS).join(' '));
}

/** Takes the next number in the game. It belongs to nobody until `gainProvince`. */
export function newProvince(world: World, terrain: string): Province {
  terrainType(world.pack, terrain);
  world.provincesMade += 1;
  const id = `P${world.provincesMade}`;
  return {
    id,
    name: null,
    terrain,
    active: false,
    buildings: [],
    choices: {},
    policy: null,
    explored: 0,
    approved: false,
  };
}

/** It lists the fields, because a spread would give copies a layout of their own and slow every rule that reads provinces. */
export function withBuildings(province: Province, buildings: Building[]): Province {
  const { id, name, terrain, active, choices, policy, explored, approved, foundFrom } = province;
  const copy: Province = { id, name, terrain, active, buildings, choices, policy, explored, approved };
  if (foundFrom) copy.foundFrom = foundFrom;
  if (province.deposit) copy.deposit = province.deposit;
  if (province.unrest) copy.unrest = province.unrest;
  if (province.conqueredOn !== undefined) copy.conqueredOn = province.conqueredOn;
  return copy;
}

/** It arrives active if there is room. */
export function gainProvince(pack: Pack, warlord: Warlord, province: Province): void {
  warlord.provinces.push(province);
  activateIfRoom(pack, warlord, province);
}

export function loseProvince(warlord: Warlord, province: Province): void {
  warlord.provinces = warlord.provinces.filter(({ id }) => id !== province.id);
  warlord.switches = warlord.switches.filter((change) => change.province !== province.id);
}

/** The buildings go with it. The old owner's choices and policy do not. */
export function handOver(pack: Pack, { owner, province }: Holding, receiver: Warlord): void {
  loseProvince(owner, province);
  const fresh = { choices: {}, policy: null, explored: 0, approved: false };
  gainProvince(pack, receiver, Object.assign(withBuildings(province, province.buildings), fresh));
}

/** Whether it has the building that every warlord starts with, or an upgrade of one. */
export function hasHome(pack: Pack, province: Province): boolean {
  return province.buildings.some((building) => countsAs(building, pack.start.building));
}

export function isProtected({ pack }: World, { owner, province }: Holding): boolean {
  if (!pack.settings.protectLastHome || pack.settings.lastStanding) return false;
  return owner.provinces.every((other) => hasHome(pack, other) === (other === province));
}

/** What a war for a protected province can win, or null where the province itself can be taken. */
export function describeProtection(world: World, id: ProvinceId): string | null {
  const held = holding(world, id);
  if (!isProtected(world, held)) return null;
  return `${id} is ${held.owner.name}'s last home and cannot be taken. A win takes half of each stock.`;
}

export function hasFortress(pack: Pack, province: Province): boolean {
  return provinceEffects(pack, province, 'fortress').length > 0;
}

/** Provinces go passive first, to make room for those coming in. */
export function switchProvinces(pack: Pack, warlord: Warlord): void {
  const switches = warlord.switches.toSorted((a, b) => Number(a.active) - Number(b.active));
  warlord.switches = [];
  for (const { province: id, active } of switches) {
    const province = ownProvince(warlord, id);
    province.active = false;
    if (active && !activateIfRoom(pack, warlord, province)) {
      reportSetback(warlord, `${id} stays passive: your hand limit of ${explain(handLimit(pack, warlord))} is full.`);
    } else {
      inform(warlord, `${id} becomes ${active ? 'active' : 'passive'}.`);
    }
  }
  keepToHandLimit(pack, warlord);
}

/** Where the owner has not chosen what to give up, the newest goes first. */
function keepToHandLimit(pack: Pack, warlord: Warlord): void {
  const newest = overHandLimit(pack, warlord).at(-1);
  if (!newest) return;
  reportSetback(warlord, `${newest.id} goes passive: ${whyNoRoom(pack, warlord)}.`);
  newest.active = false;
  keepToHandLimit(pack, warlord);
}

/** The limit alone would be no reason where there are fewer active provinces than it allows. */
function whyNoRoom(pack: Pack, warlord: Warlord): string {
  const limit = handLimit(pack, warlord);
  const isOver = warlord.provinces.filter(({ active }) => active).length > limit.value;
  return isOver
    ? `your hand limit is ${explain(limit)}`
    : 'you have too many fortresses, and a fortress makes room only for a province without one';
}

/** Tried first and judged after, because a province can bring its own room with it. */
function activateIfRoom(pack: Pack, warlord: Warlord, province: Province): boolean {
  province.active = true;
  province.active = overHandLimit(pack, warlord).length === 0;
  return province.active;
}
