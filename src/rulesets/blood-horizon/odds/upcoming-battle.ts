import type { SeatId } from '../../../engine/people.ts';
import { warlordAt } from '../basics/warlords.ts';
import { type Muster, musterArmies, type Soldier } from '../battle/muster.ts';
import { type Battle, profileOf, setStage } from '../battle/stage.ts';
import { estimateOf } from '../bots/scouting.ts';
import { unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Stance } from '../content/values.ts';
import { UNKNOWN_SEAT } from '../knowledge/known.ts';
import { placeOf, reaches } from '../map/places.ts';
import { countryOf, findRoute } from '../map/routes.ts';
import { hasAbility, newUnit } from '../realm/army.ts';
import { halfPrice } from '../realm/repairs.ts';
import type { Conflict, Role, Unit, Warlord, World } from '../state.ts';
import { battleTurn, enemyOf, membersOf, ROLES, UNKNOWN_RAIDERS } from '../war/conflicts.ts';
import { planFor } from '../war/plans.ts';
import { inRuns, type Party, type Prospect } from './prospect.ts';

/** What a viewer supposes of everyone else on one side. */
export interface Guess {
  /** Those that come to the battle, from front to back. */
  units: string[];
  /** Left out, neither side has the better stance. */
  stance?: Stance | undefined;
}

/** A battle yet to be fought, as one viewer sees it. */
export interface UpcomingBattle {
  /** The viewer's known world, so that there is no secret in it to be betrayed. */
  world: World;
  /** One of the world's, or one that is only being thought of. */
  conflict: Conflict;
  seat: SeatId | null;
  /** A side without a guess is taken as the world has it, which suits the referee. */
  guesses: Partial<Record<Role, Guess>>;
}

/** Sets the real stage for the battle. `recruits` are further units for the viewer's attack. */
export function foresee(upcoming: UpcomingBattle, recruits: string[] = []): Prospect {
  const { conflict, seat, guesses } = upcoming;
  const world = onTheDay(upcoming);
  const others = upcoming.world.conflicts.filter((other) => dayOf(world, other) === world.turn);
  const mustered = musterArmies(world, others.includes(conflict) ? others : [...others, conflict]).get(conflict);
  const muster: Muster = { attacker: [], defender: [], ...mustered };
  const enlist = (owner: SeatId, types: string[]): Soldier[] =>
    types.map((type) => ({ owner: warlordAt(world, owner), unit: newUnit(type) }));

  for (const role of ROLES) {
    const guess = guesses[role];
    const { commander, leader, allies } = conflict[role];
    const owner = [commander ?? leader, leader, ...allies].find((member) => member !== seat);
    if (!guess || !owner) continue;
    muster[role] = [...muster[role].filter((soldier) => soldier.owner.seat === seat), ...enlist(owner, guess.units)];
  }
  if (seat) muster.attacker.push(...enlist(seat, recruits));
  return prospectOfBattle(world.pack, setStage(world, conflict, muster));
}

export function dayOf({ turn }: World, conflict: Conflict): number {
  return Math.max(turn, battleTurn(conflict));
}

/** The world on the turn of the battle, if no order changes: training done, marches made, and plans as guessed. */
function onTheDay(upcoming: UpcomingBattle): World {
  const { world, conflict, seat, guesses } = upcoming;
  const turn = dayOf(world, conflict);
  const isMasked = conflict.attacker.leader === UNKNOWN_SEAT;
  const warlords = [...world.warlords, ...(isMasked ? [nobody(warlordAt(world, conflict.defender.leader))] : [])];

  function prepare(warlord: Warlord): Warlord {
    const role = ROLES.find((side) => membersOf(conflict[side]).includes(warlord.seat));
    if (!role) return warlord;
    const guess = warlord.seat === seat ? undefined : guesses[role];
    if (!guess) return { ...warlord, units: warlord.units.map((unit) => unitOn(world, turn, warlord, unit)) };
    const plan = { stance: guess.stance ?? stanceOf(upcoming, enemyOf(role)), line: inRuns(guess.units) };
    return { ...warlord, plans: { [conflict.target]: plan } };
  }
  return { ...world, turn, warlords: warlords.map(prepare) };
}

function stanceOf({ world, conflict, seat, guesses }: UpcomingBattle, role: Role): Stance {
  const { commander, leader } = conflict[role];
  if ((commander ?? leader) !== seat) return guesses[role]?.stance ?? 'Hold';
  return planFor(warlordAt(world, commander ?? leader), conflict.target, false).stance;
}

function unitOn(world: World, turn: number, owner: Warlord, unit: Unit): Unit {
  const ready = { ...unit, arrives: unit.arrives !== null && unit.arrives > turn ? unit.arrives : null };
  const from = placeOf(world.pack, owner, unit);
  if (!unit.boundFor || !from) return ready;
  const marches = turn - world.turn + Number(world.phase === 'orders' && unit.movedOn !== world.turn);
  const route = findRoute(countryOf(world), from, unit.boundFor, unitType(world.pack, unit.type).speed) ?? [];
  return { ...ready, at: route.slice(0, marches).flat().at(-1) ?? from };
}

/** Stands for the unknown leader of a raid. Any warlord will do for the fields that a battle never reads. */
function nobody(model: Warlord): Warlord {
  const bare = { traits: [], points: {}, provinces: [], units: [], standingPlan: {}, plans: {}, pillageTargets: [] };
  return { ...model, ...bare, seat: UNKNOWN_SEAT, name: UNKNOWN_RAIDERS };
}

function prospectOfBattle(pack: Pack, battle: Battle): Prospect {
  const profile = profileOf(pack, battle);
  const party = (role: Role): Party => ({
    ...profile[role],
    line: battle[role].line.flatMap(({ type, from }, place) => {
      const fighter = profile[role].line[place];
      return fighter ? [{ ...fighter, type, guard: typeof from === 'string', cost: unitType(pack, type).cost }] : [];
    }),
    spoils: battle[role].marks.map(({ building, province }) => ({
      building: `${building.type} in ${province.id}`,
      yields: halfPrice(pack, building),
    })),
  });
  return { attacker: party('attacker'), defender: party('defender'), rules: profile.rules };
}

const USUAL_RAID = 2;

/**
 * Where a guess at the others on a side starts: their real units under open books, or what a spy has lately seen, or
 * else what a computer warlord would suppose from their buildings.
 * Null if the viewer is alone on that side.
 */
export function firstGuess(known: World, conflict: Conflict, role: Role, seat: SeatId | null): string[] | null {
  const { pack } = known;
  const others = membersOf(conflict[role]).filter((member) => member !== seat);
  if (others.length === 0) return null;
  if (others.includes(UNKNOWN_SEAT)) {
    const raider = Object.keys(pack.units).find((type) => hasAbility(pack, type, 'pillages'));
    return raider ? Array<string>(USUAL_RAID).fill(raider) : [];
  }
  return others.flatMap((member) => {
    const rival = warlordAt(known, member);
    if (!pack.settings.openBooks) return spiedArmy(known, seat, member) ?? estimateOf(pack, rival).army;
    return rival.units.filter((unit) => reaches(known, rival, unit, conflict.target)).map(({ type }) => type);
  });
}

/** Turns for which a spy's word is better than a guess. */
const FRESH_TURNS = 2;

function spiedArmy({ warlords, turn }: World, seat: SeatId | null, rival: SeatId): string[] | undefined {
  const seen = warlords.find((warlord) => warlord.seat === seat)?.intelligence?.[rival];
  if (!seen || turn - seen.turn > FRESH_TURNS) return undefined;
  return Object.entries(seen.units).flatMap(([type, count]) => Array<string>(count).fill(type));
}
