import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { readGivenName } from '../basics/given-names.ts';
import { warlordAt } from '../basics/warlords.ts';
import { dropLapsedWars } from '../battle/battles.ts';
import { terrainType } from '../content/lookup.ts';
import { countSchema, nameSchema } from '../content/values.ts';
import { givenNameSchema, type ProvinceId } from '../order.ts';
import { isNothing } from '../orders/slots.ts';
import { buildingIn, placeBuilding } from '../realm/buildings.ts';
import { gainProvince, handOver, holding, loseProvince, newProvince, provinceTitle } from '../realm/provinces.ts';
import { requireFreeProvinceName } from '../realm/setup.ts';
import type { Province, Warlord, World } from '../state.ts';
import { editsIn, inPublic, seated } from './edit.ts';
import { chosenProvince, field, namesIn, province, seat, terrain } from './fields.ts';
import { MAX_BUILDINGS, REFEREE_SLOTS } from './slots.ts';

const edit = editsIn('Land', REFEREE_SLOTS);

const building = field(nameSchema, {
  leads: true,
  options: (at) => [...new Set(chosenProvince(at)?.buildings.map(({ type }) => type))],
});

export const PROVINCE_EDITS = [
  edit({
    type: 'give province',
    title: 'Give a new province',
    help: 'Makes a province for a warlord. It is active if the hand has room.',
    fields: { seat, terrain, name: field(givenNameSchema, { label: 'Name (optional)' }).optional() },
    typed: (say) => [say('give {warlord} [a] province [of] {terrain} [named|called|, {name}]', seated)],
    apply({ game: world }, { seat, terrain, name }) {
      const warlord = warlordAt(world, seat);
      const province = newProvince(world, terrain);
      rename(world, province, name ?? null);
      gainProvince(world.pack, warlord, province);
      const passive = province.active ? '' : ' It is passive, because the hand is full.';
      return inPublic(`The referee gives ${warlord.name} ${provinceTitle(province)}, ${terrain}.${passive}`);
    },
  }),
  edit({
    type: 'set province',
    title: 'Change a province',
    help: 'Changes only what it names. An approved province may be traded.',
    fields: {
      province,
      name: field(givenNameSchema.nullable(), { initial: (at) => chosenProvince(at)?.name }).optional(),
      terrain: field(terrain, { initial: (at) => chosenProvince(at)?.terrain }).optional(),
      active: field(z.boolean(), { initial: (at) => chosenProvince(at)?.active }).optional(),
      approved: field(z.boolean(), {
        label: 'May be traded',
        initial: (at) => chosenProvince(at)?.approved,
      }).optional(),
      explored: field(countSchema, {
        label: 'Turns of exploring so far',
        initial: (at) => chosenProvince(at)?.explored,
      }).optional(),
    },
    typed: (say) => [
      say('set {province} terrain [to] {terrain}'),
      say('set {province} name [to] {name}', ({ province, name }) => ({
        province,
        name: isNothing(name) ? null : name,
      })),
      say('name|rename {province} [to|as] {name}'),
      say('set {province} explored [to] {explored:amount}'),
      say('activate {province}', ({ province }) => ({ province, active: true })),
      say('deactivate {province}', ({ province }) => ({ province, active: false })),
      say('approve {province}', ({ province }) => ({ province, approved: true })),
      say('unapprove {province}', ({ province }) => ({ province, approved: false })),
    ],
    apply({ game: world }, edit) {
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
    },
  }),
  edit({
    type: 'place',
    title: 'Place buildings',
    help: 'Puts buildings in a province. Each replaces what it upgrades.',
    fields: {
      province,
      buildings: field(z.array(nameSchema).min(1).max(MAX_BUILDINGS), {
        label: 'Building',
        options: namesIn('buildings'),
        another: 'Another building',
      }),
    },
    sweeping: false,
    typed: (say) => [say('place {buildings} in|at {province}')],
    apply({ game: world }, { province: id, buildings }) {
      const { owner, province } = holding(world, id);
      for (const type of buildings) placeBuilding(world, owner, province, type);
      return inPublic(`The referee places ${joinWords(buildings)} in ${id}.`);
    },
  }),
  edit({
    type: 'remove building',
    title: 'Remove a building',
    help: 'Takes one building away, and refunds nothing.',
    fields: { province, building },
    sweeping: false,
    typed: (say) => [say('remove|raze {building} in|from|at {province}')],
    apply({ game: world }, { province: id, building: type }) {
      const { province } = holding(world, id);
      province.buildings.splice(province.buildings.indexOf(buildingIn(province, type)), 1);
      return inPublic(`The referee removes the ${type} in ${id}.`);
    },
  }),
  edit({
    type: 'set pillaged',
    title: 'Pillage or repair',
    help: 'Marks one building as pillaged, or mends it at no cost.',
    fields: {
      province,
      building,
      pillaged: field(z.boolean(), {
        initial: (at) =>
          !chosenProvince(at)?.buildings.some(
            ({ type, pillagedOn }) => type === at.values.building && pillagedOn !== null,
          ),
      }),
    },
    sweeping: false,
    typed: (say) => [
      say('pillage {building} in|at {province}', (slots) => ({ ...slots, pillaged: true })),
      say('repair {building} in|at {province}', (slots) => ({ ...slots, pillaged: false })),
    ],
    apply({ game: world }, { province: id, building: type, pillaged }) {
      const { province } = holding(world, id);
      buildingIn(province, type);
      const building = province.buildings.find(
        (other) => other.type === type && (other.pillagedOn === null) === pillaged,
      );
      if (!building) refuse(`The ${type} in ${id} ${pillaged ? 'is already' : 'has not been'} pillaged.`);
      building.pillagedOn = pillaged ? world.turn : null;
      return inPublic(`By the referee's word, the ${type} in ${id} is ${pillaged ? 'pillaged' : 'repaired'}.`);
    },
  }),
];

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

function rename(world: World, province: Province, name: string | null): void {
  province.name = name === null ? null : readGivenName(name);
  if (province.name !== null) requireFreeProvinceName(world, province.name, province.id);
}
