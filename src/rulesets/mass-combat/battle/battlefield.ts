import type { RollDie } from '../../../engine/dice.ts';
import type { Point } from '../../../tabletop/grid.ts';
import type { Result } from '../../../tabletop/results.ts';
import type { Sheet } from '../army/sheet.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Pack, Terrain } from '../content/schema.ts';
import type { Battle, SideIndex } from '../state/battle.ts';
import { centreOf, distance, readSquare } from '../state/squares.ts';
import type { War } from '../state/war.ts';
import { type Surroundings, surroundingsOf, Unit } from './unit.ts';

/** A battle with its armies at hand. It is enough for asking questions. */
export interface Battlefield extends Surroundings {
  units: Unit[];
  /** The painted squares of each terrain, numbered row by row. Worked out once, and only if an army moves. */
  painted(): Map<Terrain, number[]>;
  /** The middles of the squares that stop a shot. Worked out once, and only if an army could shoot. */
  screens(): Screens;
}

interface Screens {
  walls: Point[];
  fogged: Point[];
}

export type Tone = 'failure' | 'warning' | 'aside';

/** A field on which things happen. */
export interface Fight extends Battlefield {
  /** `purpose` tells this roll from the phase's others, and is what a table with real dice is asked for. */
  roll(sides: number, purpose: string, rollers: readonly Unit[]): number;
  /**
   * Tells whoever can see the army, or everyone if it is about none. The text is made on demand, because a simulation
   * has no reader.
   */
  say(about: Unit | null, text: () => string, tone?: Tone): void;
  /** Says what an army did or suffered, and then how it stands: in figures, or in words to those who may not read them. */
  sayHealth(about: Unit, event: () => string): void;
  /** A roll, for the screens that show each one large. */
  show(about: Unit | null, result: () => Result): void;
  /** Brings on the waves that are due, or a beaten side's next. Only the battle on the table has waves. */
  callWaves?(beaten?: SideIndex): void;
}

export function battlefieldOf(
  war: Pick<War, 'pack' | 'colonies' | 'armies'>,
  battle: Battle,
  sheets?: Map<string, Sheet>,
): Battlefield {
  const surroundings = surroundingsOf(war, battle);
  const { pack, colonies, fog } = surroundings;
  const armies = new Map(war.armies.map((army) => [army.id, army]));
  const units = battle.pieces.map((piece) => {
    const army = armies.get(piece.army);
    if (!army) throw new Error(`The piece ${piece.name} has no army.`);
    return new Unit(surroundings, piece, army, sheets?.get(army.id));
  });
  let painted: Map<Terrain, number[]> | undefined;
  let screens: Screens | undefined;
  return {
    pack,
    colonies,
    battle,
    fog,
    units,
    painted: () => (painted ??= paintedSquares(pack, battle)),
    screens: () => (screens ??= screensOf(surroundings)),
  };
}

function screensOf({ pack, battle, fog }: Surroundings): Screens {
  if (!pack.settings.wallsStopShots) return { walls: [], fogged: [] };
  const sheer = new Set(pack.terrains.filter(({ going }) => going === 'sheer').map(({ name }) => name));
  const walls = Object.entries(battle.terrain).flatMap(([name, terrain]) => (sheer.has(terrain) ? [name] : []));
  const middleOf = (name: string): Point => centreOf(readSquare(name));
  return { walls: walls.map(middleOf), fogged: [...fog].map(middleOf) };
}

function paintedSquares(pack: Pack, { terrain, width }: Battle): Map<Terrain, number[]> {
  const painted = new Map<Terrain, number[]>(pack.terrains.map((each) => [each, []]));
  for (const [name, ground] of Object.entries(terrain)) {
    const { x, y } = readSquare(name);
    painted.get(entryNamed(pack, 'terrains', ground))?.push(y * width + x);
  }
  return painted;
}

export function silentFight(field: Battlefield, roll: RollDie): Fight {
  return { ...field, roll: (sides, key) => roll(sides, key), say: silence, sayHealth: silence, show: silence };
}

function silence(): void {}

export function unitWithId(field: Battlefield, id: string | null): Unit | undefined {
  return field.units.find((unit) => unit.id === id);
}

export function onMap(field: Battlefield, side?: SideIndex): Unit[] {
  return field.units.filter((unit) => unit.isOnMap && (side === undefined || unit.piece.side === side));
}

/** Only those in sight: nothing can be done to a hidden army. */
export function enemiesOf(field: Battlefield, unit: Unit): Unit[] {
  return field.units.filter((other) => other.piece.side !== unit.piece.side && other.isInSight);
}

export function engagedWith(field: Battlefield, unit: Unit): Unit[] {
  return unit.isEngaged ? enemiesOf(field, unit).filter((enemy) => unit.piece.engaged.includes(enemy.id)) : [];
}

export function between(a: Unit, b: Unit): number {
  return distance(a.piece.at, b.piece.at);
}

/** The first of those that score highest. */
export function best<Thing>(things: readonly Thing[], score: (thing: Thing) => number): Thing | undefined {
  let leader: Thing | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const thing of things) {
    const value = score(thing);
    if (value <= highest) continue;
    leader = thing;
    highest = value;
  }
  return leader;
}

export function nearestEnemy(field: Battlefield, unit: Unit): Unit | undefined {
  return best(enemiesOf(field, unit), (enemy) => -between(unit, enemy));
}
