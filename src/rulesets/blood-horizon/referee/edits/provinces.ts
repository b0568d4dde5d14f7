import { refuse } from '../../../../engine/refusal.ts';
import { counted, joinWords } from '../../../../language/text.ts';
import { readGivenName } from '../../basics/given-names.ts';
import { warlordAt } from '../../basics/warlords.ts';
import { dropLapsedWars } from '../../battle/battles.ts';
import { terrainType } from '../../content/lookup.ts';
import type { ProvinceId } from '../../order.ts';
import { buildingIn, placeBuilding } from '../../realm/buildings.ts';
import { gainProvince, handOver, holding, loseProvince, newProvince, provinceTitle } from '../../realm/provinces.ts';
import { requireFreeProvinceName } from '../../realm/setup.ts';
import type { Province, Warlord, World } from '../../state.ts';
import type { EditOf } from '../edit.ts';
import { inPublic, type Ruling } from './ruling.ts';

export function giveProvince(world: World, { seat, terrain, name }: EditOf<'give province'>): Ruling {
  const warlord = warlordAt(world, seat);
  const province = newProvince(world, terrain);
  rename(world, province, name ?? null);
  gainProvince(world.pack, warlord, province);
  const passive = province.active ? '' : ' It is passive, because the hand is full.';
  return inPublic(`The referee gives ${warlord.name} ${provinceTitle(province)}, ${terrain}.${passive}`);
}

export function transferProvince(world: World, id: ProvinceId, receiver: Warlord): void {
  const held = holding(world, id);
  if (held.owner.seat === receiver.seat) refuse(`${id} is already ${receiver.name}'s.`);
  handOver(world.pack, held, receiver);
  dropLapsedWars(world);
}

export function removeProvince(world: World, id: ProvinceId, from: Warlord): void {
  const { owner, province } = holding(world, id);
  if (owner.seat !== from.seat) refuse(`${id} belongs to ${owner.name}, not to ${from.name}.`);
  loseProvince(owner, province);
  dropLapsedWars(world);
  for (const warlord of world.warlords) {
    warlord.pillageTargets = warlord.pillageTargets.filter((target) => target.province !== id);
  }
}

export function setProvince(world: World, edit: EditOf<'set province'>): Ruling {
  const { name, terrain, active, approved, explored } = edit;
  const { owner, province } = holding(world, edit.province);
  const changes: string[] = [];
  if (name !== undefined) {
    rename(world, province, name);
    changes.push(name === null ? 'loses its name' : `is now called ${province.name}`);
  }
  if (terrain !== undefined) {
    terrainType(world.pack, terrain);
    province.terrain = terrain;
    changes.push(`is now ${terrain}`);
  }
  if (active !== undefined) {
    province.active = active;
    owner.switches = owner.switches.filter((change) => change.province !== province.id);
    changes.push(`is now ${active ? 'active' : 'passive'}`);
  }
  if (approved !== undefined) {
    province.approved = approved;
    changes.push(approved ? 'may be traded' : 'may not be traded');
  }
  if (explored !== undefined) {
    province.explored = explored;
    changes.push(`has ${counted(explored, 'turn')} of exploring done`);
  }
  if (changes.length === 0) refuse(`Say what changes in ${province.id}.`);
  const isPublic = approved === undefined && explored === undefined;
  return {
    text: `By the referee's word, ${province.id} ${joinWords(changes)}.`,
    audience: isPublic ? 'public' : [owner.seat],
  };
}

export function place(world: World, { province: id, buildings }: EditOf<'place'>): Ruling {
  const { owner, province } = holding(world, id);
  for (const type of buildings) placeBuilding(world, owner, province, type);
  return inPublic(`The referee places ${joinWords(buildings)} in ${id}.`);
}

export function removeBuilding(world: World, { province: id, building: type }: EditOf<'remove building'>): Ruling {
  const { province } = holding(world, id);
  province.buildings.splice(province.buildings.indexOf(buildingIn(province, type)), 1);
  return inPublic(`The referee removes the ${type} in ${id}.`);
}

export function setPillaged(world: World, { province: id, building: type, pillaged }: EditOf<'set pillaged'>): Ruling {
  const { province } = holding(world, id);
  buildingIn(province, type);
  const building = province.buildings.find((other) => other.type === type && (other.pillagedOn === null) === pillaged);
  if (!building) refuse(`The ${type} in ${id} ${pillaged ? 'is already' : 'has not been'} pillaged.`);
  building.pillagedOn = pillaged ? world.turn : null;
  return inPublic(`By the referee's word, the ${type} in ${id} is ${pillaged ? 'pillaged' : 'repaired'}.`);
}

function rename(world: World, province: Province, name: string | null): void {
  province.name = name === null ? null : readGivenName(name);
  if (province.name !== null) requireFreeProvinceName(world, province.name, province.id);
}
