import { line } from '../../../engine/blocks.ts';
import type { RollDie } from '../../../engine/dice.ts';
import { type Block, PUBLIC } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import type { Sheet } from '../army/sheet.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Pack, Terrain } from '../content/schema.ts';
import type { Battle, Phase, SideIndex } from '../state/battle.ts';
import { distance, readSquare } from '../state/squares.ts';
import type { War } from '../state/war.ts';
import { Unit } from './unit.ts';

/** A battle with its armies at hand. It is enough for asking questions. */
export interface Battlefield {
  pack: Pack;
  battle: Battle;
  units: Unit[];
  /** The painted squares of each terrain, numbered row by row. Worked out once, and only if an army moves. */
  painted(): Map<Terrain, number[]>;
}

/** A field on which things happen. */
export interface Fight extends Battlefield {
  /** `purpose` tells this roll from the phase's others, and is what a table with real dice is asked for. */
  roll(sides: number, purpose: string): number;
  /** The text is made on demand, because a simulation has no reader. */
  say(text: () => string, tone?: 'failure' | 'warning' | 'aside'): void;
}

export function battlefieldOf(
  war: Pick<War, 'pack' | 'armies'>,
  battle: Battle,
  sheets?: Map<string, Sheet>,
): Battlefield {
  const { pack } = war;
  const armies = new Map(war.armies.map((army) => [army.id, army]));
  const units = battle.pieces.map((piece) => {
    const army = armies.get(piece.army);
    if (!army) throw new Error(`The piece ${piece.name} has no army.`);
    return new Unit(pack, battle, piece, army, sheets?.get(army.id));
  });
  let painted: Map<Terrain, number[]> | undefined;
  return { pack, battle, units, painted: () => (painted ??= paintedSquares(pack, battle)) };
}

function paintedSquares(pack: Pack, { terrain, width }: Battle): Map<Terrain, number[]> {
  const painted = new Map<Terrain, number[]>(pack.terrains.map((each) => [each, []]));
  for (const [name, ground] of Object.entries(terrain)) {
    const { x, y } = readSquare(name);
    painted.get(entryNamed(pack, 'terrains', ground))?.push(y * width + x);
  }
  return painted;
}

const PHASE_TITLES: Record<Phase, string> = {
  setup: 'Before the battle',
  initiative: 'Maneuver phase',
  maneuver: 'Maneuver phase',
  ranged: 'Ranged phase',
  melee: 'Melee phase',
  over: 'The end',
};

function titleOf({ name, round, phase }: Battle): string {
  const when = phase === 'setup' || phase === 'over' ? '' : `Round ${round}, `;
  return `${name}: ${when}${PHASE_TITLES[phase]}`;
}

/** Plays on the field, and tells everyone what happened. Each phase that it opens is a notice under that title. */
export function fightOn(field: Battlefield, context: RuleContext, play: (fight: Fight) => void): void {
  const { battle } = field;
  const opening = titleOf(battle);
  const notices: { title: string; blocks: Block[] }[] = [];
  play({
    ...field,
    roll: (sides, purpose) =>
      context.roll(sides, `${purpose} (battle ${battle.number}, round ${battle.round}, ${battle.phase})`),
    say(text, tone) {
      const title = titleOf(battle);
      if (notices.at(-1)?.title !== title) notices.push({ title, blocks: [] });
      notices.at(-1)?.blocks.push(line(text(), tone));
    },
  });
  for (const { title, blocks } of notices) {
    context.tell(PUBLIC, { topic: 'battle', ...(title !== opening && { title }), blocks });
  }
}

export function silentFight({ pack, battle, units, painted }: Battlefield, roll: RollDie): Fight {
  return { pack, battle, units, painted, roll, say: () => undefined };
}

export function unitWithId(field: Battlefield, id: string | null): Unit | undefined {
  return field.units.find((unit) => unit.id === id);
}

export function onMap(field: Battlefield, side?: SideIndex): Unit[] {
  return field.units.filter((unit) => unit.isOnMap && (side === undefined || unit.piece.side === side));
}

export function enemiesOf(field: Battlefield, unit: Unit): Unit[] {
  return field.units.filter((other) => other.isOnMap && other.piece.side !== unit.piece.side);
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
