import { counted } from '../../../language/text.ts';
import {
  type AttackOption,
  type BattleView,
  type Command,
  type PieceView,
  readSquare,
  rectangle,
  type SideIndex,
  type Square,
  squareName,
} from '../../../rulesets/mass-combat/client.ts';
import type { Highlight } from '../../map/index.ts';
import { percent, pieceOn } from './squares.ts';

/** What choosing a square would do. The same object describes it and does it, so that the two cannot differ. */
export interface SquareAction {
  says: string;
  act(): void;
}

/** One way of using the map. */
export interface MapTool {
  highlights: Map<string, Highlight>;
  /** The best attack on each army that the chosen one may attack. */
  targets: Map<string, AttackOption>;
  actionAt(square: string): SquareAction | null;
}

export interface MapContext {
  battle: BattleView;
  send(command: Command): void;
  choose(army: string | null): void;
}

function select({ battle, choose }: MapContext, square: string): SquareAction | null {
  const piece = pieceOn(battle, square);
  return piece ? { says: 'choose it', act: () => choose(piece.army) } : null;
}

function describeOdds({ chance, expectedDamage }: AttackOption): string {
  return `${percent(chance)} to hit, ${expectedDamage.toFixed(1)} damage expected`;
}

/** Moves and attacks with the chosen army. */
export function commandTool(map: MapContext, piece: PieceView | undefined): MapTool {
  const { moves = [], attacks = [], disengageChance = null } = piece?.options ?? {};
  const targets = new Map(attacks.toReversed().map((attack) => [attack.target, attack]));
  const reach = new Map(moves.map((move) => [squareName(move), move]));
  return {
    targets,
    highlights: new Map([...reach.keys()].map((square) => [square, disengageChance === null ? 'near' : 'far'])),
    actionAt(square) {
      const attack = targets.get(pieceOn(map.battle, square)?.army ?? '');
      const move = reach.get(square);
      if (piece && attack)
        return { says: `attack, ${describeOdds(attack)}`, act: () => map.send(attackWith(piece, attack)) };
      if (!piece || !move) return select(map, square);
      const risk = disengageChance === null ? '' : `, ${percent(disengageChance)} to disengage`;
      return {
        says: `move ${piece.name} here for ${move.cost} Maneuver${risk}`,
        act: () => map.send({ type: 'move', army: piece.army, to: readSquare(square) }),
      };
    },
  };
}

export function attackWith({ army }: PieceView, { target, weapon }: AttackOption): Command {
  return { type: 'attack', army, target, weapon: weapon ?? undefined };
}

export interface Arrival {
  army: string;
  name: string;
  side: SideIndex;
}

/** The referee puts the chosen army on any free square. */
export function placeTool(map: MapContext, piece: Arrival | undefined): MapTool {
  return {
    targets: new Map(),
    highlights: new Map(),
    actionAt(square) {
      if (!piece || pieceOn(map.battle, square)) return select(map, square);
      const { army, name, side } = piece;
      return { says: `put ${name} here`, act: () => map.send({ type: 'deploy', army, side, at: readSquare(square) }) };
    },
  };
}

export interface Brush {
  /** Null builds a fortification of `defense`, or razes one at 0. */
  terrain: string | null;
  defense: number;
  shape: 'square' | 'rectangle';
  /** The first corner of a rectangle, once it is chosen. */
  corner: string | null;
}

export function paintTool(
  { send }: MapContext,
  brush: Brush,
  setBrush: (brush: Brush) => void,
  pointed: string | null,
): MapTool {
  const { terrain, defense, shape, corner } = brush;
  const squaresTo = (square: string): Square[] => rectangle(readSquare(corner ?? square), readSquare(square));
  const verb = terrain ? `paint ${terrain} on` : defense > 0 ? 'fortify' : 'raze';
  return {
    targets: new Map(),
    highlights: new Map(corner ? squaresTo(pointed ?? corner).map((square) => [squareName(square), 'near']) : []),
    actionAt(square) {
      if (shape === 'rectangle' && !corner)
        return { says: 'start a rectangle', act: () => setBrush({ ...brush, corner: square }) };
      const squares = squaresTo(square);
      return {
        says: `${verb} ${counted(squares.length, 'square')}`,
        act() {
          setBrush({ ...brush, corner: null });
          send(terrain ? { type: 'paint', squares, terrain } : { type: 'fortify', squares, defense });
        },
      };
    },
  };
}
