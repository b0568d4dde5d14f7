import { openGround } from '../content/lookup.ts';
import type { Terrain } from '../content/schema.ts';
import type { Battle } from '../state/battle.ts';
import { distance, readSquare, type Square, squareName } from '../state/squares.ts';
import type { Battlefield } from './battlefield.ts';
import { speedOf } from './checks.ts';
import { terrainAt, type Unit } from './unit.ts';

/** Movement is counted in half squares, because a road doubles speed. */
export const HALVES = 2;
const IMPASSABLE = 0;

/** Straight steps come first, so that of two equal routes the straighter is found. */
const STEPS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

/** A square that an army can get to, and the last square on the cheapest way there. */
export interface Reach extends Square {
  cost: number;
  from: Reach | null;
  /** An army may pass through its allies, and a flier over anyone, but each stops only on an empty square. */
  occupied: boolean;
}

export function isOnField({ width, height }: Battle, { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function movementLeft(unit: Unit): number {
  return Math.max(0, speedOf(unit) * HALVES - unit.piece.thisRound.moved);
}

function costToEnter(unit: Unit, { going }: Terrain): number {
  const normal = unit.trait('doubleSpeed') ? HALVES / 2 : HALVES;
  if (unit.trait('flies')) return normal;
  if (going === 'road') return HALVES / 2;
  if (going === 'water') return unit.trait('swims') ? normal : IMPASSABLE;
  if (going === 'sheer') return unit.trait('climbs') ? 2 * normal : IMPASSABLE;
  return going === 'difficult' || unit.trait('roughGoing') ? 2 * normal : normal;
}

export function canEnter({ pack, battle }: Pick<Battlefield, 'pack' | 'battle'>, unit: Unit, square: Square): boolean {
  return costToEnter(unit, terrainAt(pack, battle, square)) !== IMPASSABLE;
}

/** Ground that the army cannot simply walk across. A climber, too, must go over a wall and not through its corner. */
function isBarrier(unit: Unit, { going }: Terrain): boolean {
  return (going === 'sheer' || (going === 'water' && !unit.trait('swims'))) && !unit.trait('flies');
}

/** Whether the two squares touch only at a corner that barriers close to this army. */
function isCornerClosed({ pack, battle }: Battlefield, unit: Unit, a: Square, b: Square): boolean {
  if (Math.abs(a.x - b.x) !== 1 || Math.abs(a.y - b.y) !== 1) return false;
  const isBarred = (square: Square): boolean => isBarrier(unit, terrainAt(pack, battle, square));
  return isBarred({ x: a.x, y: b.y }) && isBarred({ x: b.x, y: a.y });
}

/** Neighbours can fight unless the corner between them is closed to both. */
export function areInReach(field: Battlefield, one: Unit, other: Unit): boolean {
  const [a, b] = [one.piece.at, other.piece.at];
  return distance(a, b) === 1 && !(isCornerClosed(field, one, a, b) && isCornerClosed(field, other, a, b));
}

function indexOf({ width }: Battle, { x, y }: Square): number {
  return y * width + x;
}

/** Players plan a move on what they know, so their armies reckon without other people's hidden ones. */
export function isBlindTo({ players }: Unit, other: Unit): boolean {
  return other.isHidden && players.length > 0 && !other.players.some((seat) => players.includes(seat));
}

/** They also take whatever lies under fog for open ground. */
export function isUnexplored({ fog }: Battlefield, unit: Unit, square: Square): boolean {
  return fog.size > 0 && unit.players.length > 0 && fog.has(squareName(square));
}

/** The map as one army finds it. Squares are numbered row by row. */
interface Going {
  costs: number[];
  occupied: number[];
  barriers: Set<number>;
  enemies: number[];
}

function goingFor({ pack, battle, units, painted, fog }: Battlefield, unit: Unit, map: 'as known' | 'as it is'): Going {
  const open = costToEnter(unit, openGround(pack));
  const costs = new Array<number>(battle.width * battle.height).fill(open);
  const barriers = new Set<number>();
  for (const [terrain, squares] of painted()) {
    if (squares.length === 0) continue;
    const cost = costToEnter(unit, terrain);
    for (const index of squares) costs[index] = cost;
    if (isBarrier(unit, terrain)) for (const index of squares) barriers.add(index);
  }
  const isGuessing = map === 'as known' && unit.players.length > 0;
  for (const name of isGuessing ? fog : []) {
    const index = indexOf(battle, readSquare(name));
    costs[index] = open;
    barriers.delete(index);
  }
  const others = units.filter((other) => other.isOnMap && other !== unit && !(isGuessing && isBlindTo(unit, other)));
  const squaresOf = (some: Unit[]): number[] => some.map(({ piece }) => indexOf(battle, piece.at));
  const enemies = unit.trait('flies') ? [] : squaresOf(others.filter(({ piece }) => piece.side !== unit.piece.side));
  for (const index of enemies) costs[index] = IMPASSABLE;
  return { costs, occupied: squaresOf(others), barriers, enemies };
}

/** A diagonal step passes between two squares. A barrier on one, with a barrier or an enemy on the other, stops it. */
function closesStep({ barriers, enemies }: Going, one: number, other: number): boolean {
  if (barriers.has(one)) return barriers.has(other) || enemies.includes(other);
  return barriers.has(other) && enemies.includes(one);
}

/**
 * Visits the squares within `most` of the army, cheapest first, until `visit` returns true for one, which is returned.
 * Costs are small whole numbers, so a list for each cost serves as the queue.
 */
export function search(
  field: Battlefield,
  unit: Unit,
  most: number,
  visit: (reach: Reach) => boolean,
): Reach | undefined {
  const { width, height } = field.battle;
  const going = goingFor(field, unit, 'as known');
  const { costs, occupied } = going;
  const { x: startX, y: startY } = unit.piece.at;
  const queue: Reach[][] = [[{ x: startX, y: startY, cost: 0, from: null, occupied: false }]];
  costs[startY * width + startX] = IMPASSABLE;
  for (let spent = 0; spent < queue.length; spent++) {
    for (const from of queue[spent] ?? []) {
      if (visit(from)) return from;
      for (const step of STEPS) {
        const x = from.x + step.x;
        const y = from.y + step.y;
        const index = y * width + x;
        const toEnter = x >= 0 && y >= 0 && x < width && y < height ? costs[index] : IMPASSABLE;
        if (!toEnter || spent + toEnter > most) continue;
        if (step.x && step.y && closesStep(going, from.y * width + x, y * width + from.x)) continue;
        // A square costs the same from every side, so the first way to it is the cheapest.
        costs[index] = IMPASSABLE;
        const cost = spent + toEnter;
        while (queue.length <= cost) queue.push([]);
        queue[cost]?.push({ x, y, cost, from, occupied: occupied.includes(index) });
      }
    }
  }
  return undefined;
}

/** The first steps of a planned route, as far as the army can really go and stop, each with its real cost. */
export function passableSteps(field: Battlefield, unit: Unit, planned: readonly Reach[]): Reach[] {
  const { battle } = field;
  const going = goingFor(field, unit, 'as it is');
  const left = movementLeft(unit);
  const walked: Reach[] = [];
  for (const step of planned) {
    const { x, y, cost: spent } = walked.at(-1) ?? { ...unit.piece.at, cost: 0 };
    const toEnter = going.costs[indexOf(battle, step)];
    const isDiagonal = x !== step.x && y !== step.y;
    if (!toEnter || spent + toEnter > left) break;
    if (isDiagonal && closesStep(going, indexOf(battle, { x: step.x, y }), indexOf(battle, { x, y: step.y }))) break;
    walked.push({ ...step, cost: spent + toEnter, occupied: going.occupied.includes(indexOf(battle, step)) });
  }
  return walked.slice(0, walked.findLastIndex(({ occupied }) => !occupied) + 1);
}

/** Every square on which the army could end a move now. */
export function reachable(field: Battlefield, unit: Unit): Reach[] {
  const found: Reach[] = [];
  search(field, unit, movementLeft(unit), (reach) => {
    if (reach.from && !reach.occupied) found.push(reach);
    return false;
  });
  return found;
}

/**
 * As far as the army can get on the way to a square within `range` of one of the goals. Where all such squares are
 * taken or cut off, it makes for the nearest that it can. Undefined if it is best where it is.
 */
export function stepToward(field: Battlefield, unit: Unit, goals: readonly Square[], range: number): Reach | undefined {
  let nearest: Reach | undefined;
  let least = Number.POSITIVE_INFINITY;
  search(field, unit, Number.POSITIVE_INFINITY, (reach) => {
    for (const goal of goals) {
      if (reach.occupied || distance(reach, goal) >= least) continue;
      const gap = distance(reach, goal) + (isCornerClosed(field, unit, reach, goal) ? 1 : 0);
      if (gap >= least) continue;
      nearest = reach;
      least = gap;
    }
    return least <= range;
  });
  const left = movementLeft(unit);
  while (nearest?.from && (nearest.cost > left || nearest.occupied)) nearest = nearest.from;
  return nearest?.from ? nearest : undefined;
}

/** Fortified squares that touch are one fortification. */
export function shareFortification({ forts }: Battle, a: Square, b: Square): boolean {
  if (!forts[squareName(a)] || !forts[squareName(b)]) return false;
  const inside = new Map([[squareName(a), a]]);
  for (const { x, y } of inside.values()) {
    for (const step of STEPS) {
      const next = { x: x + step.x, y: y + step.y };
      if (next.x >= 0 && forts[squareName(next)]) inside.set(squareName(next), next);
    }
  }
  return inside.has(squareName(b));
}
