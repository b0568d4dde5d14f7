import type { SeatId } from '../../../engine/people.ts';
import { compiled } from '../content/compiled.ts';
import { LOOKS, type Look, type Pack } from '../content/schema.ts';
import { neighboursOf } from '../map/neighbours.ts';
import { homeOf } from '../map/places.ts';
import type { ProvinceId } from '../order.ts';
import { provinceEffects } from '../realm/effects.ts';
import { hasFortress, provinceNumber } from '../realm/provinces.ts';
import type { Conflict, Hex, Warlord, World } from '../state.ts';
import { battleTurn, membersOf } from '../war/conflicts.ts';

export const MAP_TOPIC = 'map';

/** A building is marked by what it does, so whatever a house rule adds has a mark. The first that fits is taken. */
const MARKS_BY_EFFECT = {
  fortress: 'fortress',
  garrison: 'stronghold',
  road: 'road',
  market: 'market',
  points: 'learning',
  levy: 'camp',
  defence: 'wall',
  conversion: 'works',
  income: 'yield',
} as const;

export const BUILDING_MARKS = [...Object.values(MARKS_BY_EFFECT), 'house', 'pillaged'] as const;
export type BuildingMark = (typeof BUILDING_MARKS)[number];

export interface Land extends Hex {
  id: ProvinceId;
  name: string | null;
  terrain: string;
  owner: SeatId;
  /** What is drawn on it besides its terrain. */
  features: ('home' | 'fortress' | 'road' | 'passive')[];
  /** The most notable first. Maps in the oldest reports have none. */
  buildings?: BuildingMark[];
  /** Empty without the strategic map. */
  neighbours: readonly ProvinceId[];
}

export interface Front {
  kind: Conflict['kind'];
  target: ProvinceId;
  /** Empty for a raid, whoever is looking. */
  attackers: SeatId[];
  /** The battle is at the end of this turn. */
  turn: number;
}

/** The data of a `map` notice: all that is public at one moment, and enough to draw it with no other knowledge. */
export interface Picture {
  turn: number;
  title: string;
  strategic: boolean;
  warlords: { seat: SeatId; name: string }[];
  looks: Record<string, Look>;
  lands: Land[];
  fronts: Front[];
}

export function pictureOf(world: World, isEve: boolean = world.phase === 'plans'): Picture {
  const { pack, turn, phase, warlords, conflicts } = world;
  const moment = phase === 'over' ? ': the end' : isEve ? ': before the battles' : '';
  return {
    turn,
    title: phase === 'setup' ? 'Setting up' : `Turn ${turn}${moment}`,
    strategic: pack.settings.strategicMap,
    warlords: warlords.map(({ seat, name }) => ({ seat, name })),
    looks: looksOf(pack),
    lands: warlords
      .flatMap((owner) => landsOf(world, owner))
      .sort((a, b) => provinceNumber(a.id) - provinceNumber(b.id)),
    fronts: conflicts.map((conflict) => ({
      kind: conflict.kind,
      target: conflict.target,
      attackers: conflict.kind === 'war' ? membersOf(conflict.attacker) : [],
      turn: Math.max(turn, battleTurn(conflict)),
    })),
  };
}

export function nameOnMap({ warlords }: Picture, seat: SeatId): string {
  return warlords.find((warlord) => warlord.seat === seat)?.name ?? seat;
}

function landsOf({ pack, map }: World, owner: Warlord): Land[] {
  const home = homeOf(pack, owner);
  const marks = marksByType(pack);
  return owner.provinces.flatMap((province) => {
    const { id, name, terrain } = province;
    const hex = map.places[id];
    const features: Land['features'] = [];
    if (province === home) features.push('home');
    // Whether upkeep was paid, and what policy is followed, are the owner's secrets.
    const seen = {
      ...province,
      policy: null,
      buildings: province.buildings.map((each) => ({ ...each, unpaid: false })),
    };
    if (hasFortress(pack, seen)) features.push('fortress');
    if (provinceEffects(pack, seen, 'road').length > 0) features.push('road');
    if (!province.active) features.push('passive');
    const neighbours = pack.settings.strategicMap ? neighboursOf(map, id) : [];
    const buildings = province.buildings
      .map(({ type, pillagedOn }) => (pillagedOn === null ? (marks.get(type) ?? 'house') : 'pillaged'))
      .sort((a, b) => BUILDING_MARKS.indexOf(a) - BUILDING_MARKS.indexOf(b));
    return hex ? [{ id, name, terrain, owner: owner.seat, q: hex.q, r: hex.r, features, buildings, neighbours }] : [];
  });
}

/** An upgrade is marked for what it was built on, too. */
const marksByType = compiled(({ buildings }) => {
  const effectsOf = (name: string | undefined): string[] => {
    const type = name === undefined ? undefined : buildings[name];
    return type ? [...type.effects.map((effect) => effect.type), ...effectsOf(type.upgrades?.from)] : [];
  };
  const markOf = (name: string): BuildingMark =>
    Object.entries(MARKS_BY_EFFECT).find(([effect]) => effectsOf(name).includes(effect))?.[1] ?? 'house';
  return new Map(Object.keys(buildings).map((name) => [name, markOf(name)]));
});

/** A terrain that names no look takes one that no other has, while any is left. */
function looksOf({ terrains }: Pack): Record<string, Look> {
  const spare = LOOKS.filter((look) => Object.values(terrains).every((terrain) => terrain.look !== look));
  return Object.fromEntries(
    Object.entries(terrains).map(([name, { look }]) => [name, look ?? spare.shift() ?? 'plain']),
  );
}
