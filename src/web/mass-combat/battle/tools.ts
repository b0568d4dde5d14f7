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
import type { Highlight, Brush as MapBrush } from '../../map/index.ts';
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
  /** Whether the tool gives orders, and so lets several armies be selected. */
  commands?: boolean;
  drag?: Drag;
  brush?: MapBrush;
}

/** What dragging a token does. */
interface Drag {
  isAllowed(piece: PieceView): boolean;
  lift(army: string): void;
  drop(piece: PieceView, square: string): void;
}

export const WATCHING: MapTool = { highlights: new Map(), targets: new Map(), actionAt: () => null };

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
    commands: true,
    drag: {
      isAllowed: ({ options }) => options !== null,
      lift: map.choose,
      drop({ army }, square) {
        const other = pieceOn(map.battle, square);
        if (!other) map.send({ type: 'move', army, to: readSquare(square) });
        else map.send({ type: 'group', pieces: [army], order: 'attack', target: other.army });
      },
    },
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
    drag: {
      isAllowed: () => true,
      lift: map.choose,
      drop: ({ army, side }, square) => map.send({ type: 'deploy', army, side, at: readSquare(square) }),
    },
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
  function paint(squares: Square[]): void {
    setBrush({ ...brush, corner: null });
    send(terrain ? { type: 'paint', squares, terrain } : { type: 'fortify', squares, defense });
  }
  const verb = terrain ? `paint ${terrain} on` : defense > 0 ? 'fortify' : 'raze';
  return {
    targets: new Map(),
    brush: { shape: shape === 'square' ? 'stroke' : 'box', paint: (names) => paint(names.map(readSquare)) },
    highlights: new Map(corner ? squaresTo(pointed ?? corner).map((square) => [squareName(square), 'near']) : []),
    actionAt(square) {
      if (shape === 'rectangle' && !corner)
        return { says: 'start a rectangle', act: () => setBrush({ ...brush, corner: square }) };
      const squares = squaresTo(square);
      return {
        says: `${verb} ${counted(squares.length, 'square')}`,
        act: () => paint(squares),
      };
    },
  };
}
