import { refuse } from '../../../engine/refusal.ts';
import { middleOfEdge } from '../../../tabletop/library/arrivals.ts';
import { bareScenery } from '../../../tabletop/scenery.ts';
import { colonyOf, witnessesOf } from '../colony/access.ts';
import { standardStrategy } from '../content/lookup.ts';
import { sameName } from '../content/values.ts';
import { type Battle, MAX_PIECES, type Piece, type SideIndex } from '../state/battle.ts';
import { distance, MAX_MAP_SIDE, rectangle, type Square, squareName } from '../state/squares.ts';
import type { Army, War } from '../state/war.ts';
import type { Battlefield } from './battlefield.ts';
import { canEnter, isOnField } from './ground.ts';
import { freshRound } from './round.ts';
import { surroundingsOf, Unit } from './unit.ts';

export const USUAL_WIDTH = 12;
export const USUAL_HEIGHT = 8;
export const USUAL_SIDES: [string, string] = ['Attackers', 'Defenders'];

/** Of a map on which each force can stand in one line. */
export function heightFor(forces: readonly unknown[][]): number {
  return Math.min(MAX_MAP_SIDE, Math.max(USUAL_HEIGHT, ...forces.map(({ length }) => length)));
}

export interface Layout {
  name: string;
  width?: number | undefined;
  height?: number | undefined;
  sides?: [string, string] | undefined;
}

export function newBattle(war: War, layout: Layout): Battle {
  const { name, width = USUAL_WIDTH, height = USUAL_HEIGHT, sides: [first, second] = USUAL_SIDES } = layout;
  if (sameName(first, second)) refuse('The two sides need different names.');
  war.battlesOpened += 1;
  const side = (called: string): Battle['sides'][0] => ({
    name: called,
    automatic: false,
    conditions: [],
    general: null,
  });
  return {
    number: war.battlesOpened,
    name,
    width,
    height,
    terrain: {},
    forts: {},
    scenery: bareScenery(),
    conditions: [],
    sides: [side(first), side(second)],
    pieces: [],
    round: 0,
    phase: 'setup',
    first: 0,
    turn: 0,
    winner: null,
  };
}

/** Puts a new piece on the map. `unseen` is as for `placeFor`. */
export function deploy(
  war: War,
  battle: Battle,
  army: Army,
  side: SideIndex,
  at: Square | undefined,
  unseen: Unit[] = [],
): Piece {
  if (battle.pieces.length >= MAX_PIECES) refuse(`A battle map holds at most ${MAX_PIECES} armies.`);
  const piece = newPiece(war, battle, army, side);
  piece.at = placeFor(war, battle, new Unit(surroundingsOf(war, battle), piece, army), at, unseen);
  battle.pieces.push(piece);
  return piece;
}

/**
 * The square asked for, which must be free. Without one, the nearest to the middle of the side's edge, strung out in a
 * line. That may be the square of an `unseen` army, which must then `makeWay`, since stepping round it would betray it.
 */
export function placeFor(war: War, battle: Battle, unit: Unit, at: Square | undefined, unseen: Unit[] = []): Square {
  const others = battle.pieces.filter(({ army, fate }) => army !== unit.id && fate === null);
  if (at) {
    const holder = others.find((other) => distance(other.at, at) === 0);
    if (!isOnField(battle, at)) refuse(`${squareName(at)} is off the map.`);
    if (holder) refuse(`${holder.name} is on ${squareName(at)}.`);
    return { x: at.x, y: at.y };
  }
  const seen = others.filter(({ army }) => !unseen.some(({ id }) => id === army));
  return nearestFree(war, battle, unit, edgeOf(battle, unit.piece.side), seen);
}

export function edgeOf({ width, height }: Battle, side: SideIndex): Square {
  const { column, row } = middleOfEdge({ columns: width, rows: height }, side);
  return { x: column, y: row };
}

/** The armies on the map that are hidden from anyone who would see this one arrive. */
export function unseenBeside(war: War, { units }: Battlefield, army: Army): Unit[] {
  const witnesses = witnessesOf(war, army);
  return units.filter((other) => {
    const knowers = witnessesOf(war, other.army);
    return knowers !== 'public' && (witnesses === 'public' || witnesses.some((seat) => !knowers.includes(seat)));
  });
}

export function makeWay(war: War, battle: Battle, unit: Unit): void {
  const standing = battle.pieces.filter(({ fate }) => fate === null);
  unit.piece.at = nearestFree(war, battle, unit, unit.piece.at, standing);
}

function nearestFree(war: War, battle: Battle, unit: Unit, home: Square, others: Piece[]): Square {
  return freeSquareNear(war, battle, unit, home, others) ?? refuse(`The map has no room for ${unit.name}.`);
}

export function freeSquareNear(
  { pack }: War,
  battle: Battle,
  unit: Unit,
  home: Square,
  others: Piece[],
): Square | undefined {
  const { width, height } = battle;
  const taken = new Set(others.map(({ at }) => at.y * width + at.x));
  const free = rectangle({ x: 0, y: 0 }, { x: width - 1, y: height - 1 })
    .filter(({ x, y }) => !taken.has(y * width + x))
    .map((square) => ({ square, remove: Math.abs(square.x - home.x) * height + Math.abs(square.y - home.y) }))
    .sort((a, b) => a.remove - b.remove);
  return free.find(({ square }) => canEnter({ pack, battle }, unit, square))?.square;
}

function nameAmong(war: War, army: Army, others: Piece[]): string {
  const { name } = army.design;
  return others.some((other) => other.name === name) ? `${name} of ${colonyOf(war, army).name}` : name;
}

/** This waits until the battle begins, and puts hidden armies last, or a name would give away a hidden namesake. */
export function tellNamesakesApart(war: War, { units }: Battlefield): void {
  const named: Piece[] = [];
  for (const { piece, army } of units.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden))) {
    piece.name = nameAmong(war, army, named);
    named.push(piece);
  }
}

export function newPiece(war: War, battle: Battle, army: Army, side: SideIndex): Piece {
  const strategy = standardStrategy(war.pack).name;
  const mayStillManeuver =
    battle.phase === 'initiative' || (battle.phase === 'maneuver' && (battle.turn === side || battle.first !== side));
  return {
    army: army.id,
    name: army.design.name,
    side,
    at: { x: 0, y: 0 },
    fate: null,
    firstRound: mayStillManeuver ? battle.round : battle.round + 1,
    conditions: [],
    strategy,
    tactic: null,
    engaged: [],
    avoiding: false,
    marked: null,
    quarry: null,
    ambushed: false,
    shots: [],
    potionsDrunk: 0,
    trickRound: null,
    feint: null,
    losesAttack: false,
    afraidUntil: 0,
    sapped: [],
    lingering: [],
    lastStand: null,
    wounds: [],
    thisRound: freshRound(strategy),
    done: false,
  };
}
