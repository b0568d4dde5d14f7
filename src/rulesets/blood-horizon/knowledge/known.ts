import { dequal } from 'dequal';
import { klona } from 'klona/json';
import type { SeatId, Viewer } from '../../../engine/people.ts';
import { knownEvents, knownTracks, knownUnlockables, NO_SECRETS } from '../content/known.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { inPlay, newUnit } from '../realm/army.ts';
import { publicTracks, tierAt, tierOf } from '../realm/progress.ts';
import type { Conflict, Province, Side, Warlord, World } from '../state.ts';
import { contestedBattlefields } from '../war/battlefields.ts';
import { knownDiplomacy } from './known-diplomacy.ts';

// Every field is listed, so that the compiler makes whoever adds one to the state decide who may see it.

/** Stands for whoever leads a raid. No warlord has this seat. */
export const UNKNOWN_SEAT = 'W0';

/** The world as one viewer knows it. It shares nothing with the real one. */
export function knownWorld(world: World, viewer: Viewer): World {
  return klona(glimpse(world, viewer));
}

/** Every realm as its rivals know it, in seat order. */
export function publicRealms({ pack, warlords }: World): Warlord[] {
  return warlords.map((warlord) => rival(pack, warlord));
}

/**
 * The known world without the cost of copying. It shares parts with the real one, and so must not be changed. Several
 * glimpses of one moment may share their `realms`.
 */
export function glimpse(world: World, viewer: Viewer, realms: Warlord[] = publicRealms(world)): World {
  if (viewer.role === 'referee') return world;
  const { pack } = world;
  const self = world.warlords.find(({ seat }) => viewer.role === 'player' && seat === viewer.seat);
  const rules = knownRules(world, self?.seat ?? null);
  const known: World = {
    pack: rules.pack,
    nextPack: rules.nextPack,
    turn: world.turn,
    phase: world.phase,
    warlords: realms.map((realm) => (realm.seat === self?.seat ? ownRealm(pack, self) : realm)),
    openSeats: world.openSeats,
    seatsMade: world.seatsMade,
    provincesMade: world.provincesMade,
    map: world.map,
    conflicts: world.conflicts.map((conflict) => knownConflict(conflict, self?.seat)),
    verdicts: [],
    ...knownDiplomacy(world, self?.seat),
    questions: world.questions.filter(({ seat, asked }) => asked && seat === self?.seat),
    precedents: [],
    calendar: world.calendar,
    news: [],
  };
  const battlefields = world.battlefields && contestedBattlefields(world);
  if (battlefields) known.battlefields = battlefields;
  if (world.claim) known.claim = world.claim;
  if (world.phrases) known.phrases = world.phrases;
  return known;
}

/** A waiting change that alters only secrets must not show even that it waits. */
function knownRules(world: World, seat: SeatId | null): Pick<World, 'pack' | 'nextPack'> {
  const pack = knownPack(world, world.pack, seat);
  const nextPack = world.nextPack && knownPack(world, world.nextPack, seat);
  return { pack, nextPack: !nextPack || dequal(pack, nextPack) ? null : nextPack };
}

/** Any tables, as a seat of this world would know them, or with null as everyone would. */
export function knownPack({ warlords }: World, pack: Pack, seat: SeatId | null): Pack {
  const self = warlords.find((warlord) => warlord.seat === seat);
  const tracks = knownTracks(pack, {
    own: (track) => (self ? tierOf(pack, self, track) : 0),
    highest(track) {
      const most = warlords.reduce((highest, { points }) => Math.max(highest, points[track] ?? 0), 0);
      return tierAt(pack, track, most);
    },
  });
  const felt = self?.events.filter(({ known }) => known).map(({ type }) => type) ?? [];
  const { buildings, units, policies } = knownUnlockables(pack, tracks, () => namesInSight(pack, warlords, self));
  const { candidates, favour, omens } = NO_SECRETS;
  return { ...pack, buildings, units, policies, tracks, candidates, favour, omens, events: knownEvents(pack, felt) };
}

/** The buildings, units and policies that a seat can see in play. */
function namesInSight({ settings }: Pack, warlords: Warlord[], self: Warlord | undefined): Set<string> {
  const names = new Set<string>();
  for (const warlord of warlords) {
    for (const { buildings, policy } of warlord.provinces) {
      for (const { type, builtOn } of buildings) for (const name of [type, ...builtOn]) names.add(name);
      if (policy && warlord === self) names.add(policy.name);
    }
    const units = warlord === self ? warlord.units : settings.openBooks ? inPlay(warlord) : [];
    for (const { type } of units) names.add(type);
  }
  for (const { units } of Object.values(self?.intelligence ?? {})) for (const type in units) names.add(type);
  return names;
}

function ownRealm(pack: Pack, warlord: Warlord): Warlord {
  const isOpen = (account: string): boolean => !pack.tracks[account]?.secret;
  function open(amounts: Amounts): Amounts {
    const shown: Amounts = {};
    for (const account in amounts) if (isOpen(account)) shown[account] = amounts[account] ?? 0;
    return shown;
  }
  const { filing, ledger } = warlord;
  const realm: Warlord = {
    seat: warlord.seat,
    name: warlord.name,
    handles: warlord.handles,
    traits: warlord.traits,
    kingdom: warlord.kingdom,
    retired: warlord.retired,
    foreign: warlord.foreign,
    events: warlord.events.filter(({ known }) => known),
    computer: warlord.computer,
    stock: warlord.stock,
    points: open(warlord.points),
    provinces: warlord.provinces,
    units: warlord.units,
    arrivals: warlord.arrivals,
    switches: warlord.switches,
    discoveries: warlord.discoveries,
    nextDiscovery: null,
    payFirst: warlord.payFirst,
    keepFirst: warlord.keepFirst,
    standingOrders: warlord.standingOrders,
    standingPlan: warlord.standingPlan,
    plans: warlord.plans,
    pillageTargets: warlord.pillageTargets,
    used: warlord.used,
    // A veto is part of the referee's draft until the turn is published.
    filing:
      filing && (filing.ready || filing.posts.length > 0)
        ? { posts: filing.posts, ready: filing.ready, vetoes: [] }
        : null,
    ledger: { opening: open(ledger.opening), entries: ledger.entries.filter(({ account }) => isOpen(account)) },
    news: [],
  };
  if (warlord.victories) realm.victories = warlord.victories;
  if (warlord.lastOrders) realm.lastOrders = warlord.lastOrders;
  if (warlord.zealUntil) realm.zealUntil = warlord.zealUntil;
  if (warlord.intelligence) realm.intelligence = warlord.intelligence;
  if (warlord.missions) realm.missions = warlord.missions;
  return realm;
}

function rival(pack: Pack, warlord: Warlord): Warlord {
  const { openBooks, pointsPerTier } = pack.settings;
  const points: Amounts = {};
  for (const track of publicTracks(pack)) points[track] = tierOf(pack, warlord, track) * pointsPerTier;
  const realm: Warlord = {
    seat: warlord.seat,
    name: warlord.name,
    handles: [],
    traits: warlord.traits,
    kingdom: warlord.kingdom,
    retired: warlord.retired,
    foreign: warlord.foreign,
    events: [],
    computer: warlord.computer?.covering ? null : warlord.computer,
    stock: openBooks ? warlord.stock : {},
    points,
    provinces: warlord.provinces.map(seenFromOutside),
    units: openBooks ? inPlay(warlord).map(({ type, at }) => ({ ...newUnit(type), ...(at && { at }) })) : [],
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
    ledger: { opening: {}, entries: [] },
    news: [],
  };
  if (warlord.victories) realm.victories = warlord.victories;
  if (warlord.zealUntil) realm.zealUntil = warlord.zealUntil;
  return realm;
}

function seenFromOutside({ id, name, terrain, active, buildings, deposit, conqueredOn }: Province): Province {
  const province: Province = {
    id,
    name,
    terrain,
    active,
    buildings: buildings.map(({ type, builtOn, pillagedOn }) => ({ type, builtOn, pillagedOn, unpaid: false })),
    choices: {},
    policy: null,
    explored: 0,
    approved: false,
  };
  if (deposit) province.deposit = deposit;
  if (conqueredOn !== undefined) province.conqueredOn = conqueredOn;
  return province;
}

function knownConflict(conflict: Conflict, seat: SeatId | undefined): Conflict {
  const { kind, target, declared, length, extended, hastened, attacker, defender } = conflict;
  const raiders: Side = { leader: UNKNOWN_SEAT, allies: [], barred: [], commander: null };
  const masked = kind === 'raid' && attacker.leader !== seat;
  const sides = { attacker: masked ? raiders : knownSide(attacker, seat), defender: knownSide(defender, seat) };
  return { kind, target, declared, length, extended, hastened, ...sides };
}

/** Who is barred is known to those who lead the side. */
function knownSide({ leader, allies, barred, commander }: Side, seat: SeatId | undefined): Side {
  return { leader, allies, commander, barred: seat === leader || seat === commander ? barred : [] };
}
