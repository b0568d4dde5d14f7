import { checkSeatCount, MAX_SEATS } from '../../../commands/seats.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { looseSpelling } from '../../../language/names.ts';
import { announce } from '../basics/news.ts';
import { terrainType, traitNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Atlas, Warlord, World } from '../state.ts';
import { newUnit } from './army.ts';
import { placeBuilding } from './buildings.ts';
import { collectIncome } from './income.ts';
import { gainProvince, newProvince } from './provinces.ts';
import { payUpkeep } from './upkeep.ts';

export interface Newcomer {
  name: string;
  /** One faction trait and one warlord trait, in either order. */
  traits: string[];
  terrain?: string | undefined;
  homeName?: string | undefined;
  handles?: string[] | undefined;
  /** An open seat to take. Without one, a seat is added. */
  seat?: SeatId | undefined;
}

export function blankAtlas(): Atlas {
  return { places: {}, borders: [], byHand: false };
}

export function newWorld(pack: Pack): World {
  return {
    pack,
    nextPack: null,
    turn: 0,
    phase: 'setup',
    warlords: [],
    openSeats: [],
    seatsMade: 0,
    provincesMade: 0,
    map: blankAtlas(),
    conflicts: [],
    verdicts: [],
    treaties: [],
    treatyProposals: [],
    calls: [],
    breaches: [],
    questions: [],
    precedents: [],
    calendar: null,
    news: [],
  };
}

export function nextSeat(world: World): SeatId {
  return `W${world.seatsMade + 1}`;
}

export function seatNumber(seat: SeatId): number {
  return Number(seat.slice(1));
}

export function hasFreeSeat(world: World): boolean {
  return world.warlords.length + world.openSeats.length < MAX_SEATS;
}

export function openSeat(world: World): SeatId {
  checkSeatCount(world.warlords.length + world.openSeats.length + 1);
  const seat = nextSeat(world);
  world.seatsMade += 1;
  world.openSeats.push(seat);
  return seat;
}

/** A latecomer has this turn's income and upkeep at once, and so starts as everyone else did. */
export function addWarlord(world: World, newcomer: Newcomer): Warlord {
  const { pack } = world;
  const terrain = newcomer.terrain ?? pack.start.terrain;
  if (!terrainType(pack, terrain).home) refuse(`A home cannot be in ${terrain}.`);
  requireFreeName(world, newcomer.name);

  const warlord = newWarlord(pack, takeSeat(world, newcomer.seat ?? openSeat(world)), {
    ...newcomer,
    traits: sortTraits(pack, newcomer.traits),
  });
  const home = newProvince(world, terrain);
  home.name = newcomer.homeName ?? null;
  if (home.name !== null) requireFreeProvinceName(world, home.name);
  gainProvince(pack, warlord, home);
  placeBuilding(world, warlord, home, pack.start.building);

  const later = world.warlords.findIndex(({ seat }) => seatNumber(seat) > seatNumber(warlord.seat));
  world.warlords.splice(later < 0 ? world.warlords.length : later, 0, warlord);
  if (world.phase !== 'setup') {
    announce(world, 'warlord arrives', { who: warlord.seat, place: home.id });
    collectIncome(world, warlord);
    payUpkeep(world, warlord);
  }
  return warlord;
}

/** A faction for the referee to run, with nothing to its name. */
export function addFaction(world: World, name: string): Warlord {
  const blank = newWarlord(world.pack, takeSeat(world, openSeat(world)), { name, traits: [] });
  const faction: Warlord = { ...blank, foreign: true, stock: {}, units: [], ledger: { opening: {}, entries: [] } };
  world.warlords.push(faction);
  return faction;
}

export function isNameTaken(world: World, name: string): boolean {
  return world.warlords.some((warlord) => readAlike(warlord.name, name));
}

/** Orders find warlords by name, so no two may read alike. */
export function requireFreeName(world: World, name: string, except?: SeatId): void {
  const rival = world.warlords.find((warlord) => warlord.seat !== except && readAlike(warlord.name, name));
  if (rival) refuse(`There is already a warlord called ${rival.name}.`);
}

export function requireFreeProvinceName(world: World, name: string, except?: string): void {
  const rival = world.warlords
    .flatMap((warlord) => warlord.provinces)
    .find((province) => province.id !== except && province.name !== null && readAlike(province.name, name));
  if (rival) refuse(`${rival.id} is already called ${rival.name}.`);
}

/** The faction's trait and then the warlord's. */
export function sortTraits(pack: Pack, traits: string[]): string[] {
  return (['faction', 'warlord'] as const).map((kind) => {
    const [trait, second] = traits.filter((name) => traitNamed(pack, name).kind === kind);
    if (trait !== undefined && second === undefined) return trait;
    const choices = Object.keys(pack.traits).filter((name) => traitNamed(pack, name).kind === kind);
    return refuse(`A warlord has exactly one ${kind} trait, from ${choices.join(', ')}.`);
  });
}

function readAlike(a: string, b: string): boolean {
  return (looseSpelling(a) || a) === (looseSpelling(b) || b);
}

function takeSeat(world: World, seat: SeatId): SeatId {
  if (!world.openSeats.includes(seat)) refuse(`Seat ${seat} is not open.`);
  world.openSeats = world.openSeats.filter((open) => open !== seat);
  return seat;
}

function newWarlord(pack: Pack, seat: SeatId, { name, traits, handles = [] }: Newcomer): Warlord {
  return {
    seat,
    name,
    handles,
    traits,
    kingdom: null,
    retired: false,
    foreign: false,
    events: [],
    computer: null,
    stock: { ...pack.start.stock },
    points: {},
    provinces: [],
    units: pack.start.units.map((type) => newUnit(type)),
    arrivals: [],
    switches: [],
    discoveries: 0,
    nextDiscovery: null,
    payFirst: pack.start.payFirst,
    keepFirst: [],
    standingOrders: [],
    standingPlan: {},
    plans: {},
    pillageTargets: [],
    used: {},
    filing: null,
    ledger: { opening: { ...pack.start.stock }, entries: [] },
    news: [],
  };
}
