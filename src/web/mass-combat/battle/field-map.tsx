import type { ReactNode } from 'react';
import { capitalise, counted } from '../../../language/text.ts';
import {
  type AttackOption,
  type BattleView,
  centreOf,
  describeEntry,
  distance,
  isUnderWay,
  MAX_MAP_SIDE,
  MIN_MAP_SIDE,
  openGround,
  type PieceView,
  readSquare,
  squareGrid,
  squareName,
} from '../../../rulesets/mass-combat/client.ts';
import type { MapSize } from '../../../tabletop/commands.ts';
import { Row } from '../../kit/index.ts';
import { BattleMap, initialsOf, type MapPiece, type Selection, Token } from '../../map/index.ts';
import { healthTone } from '../parts/figures.tsx';
import { useWar } from '../parts/war.ts';
import { percent, pieceOn, standing } from './squares.ts';
import { Ground, Swatch } from './terrain.tsx';
import type { MapTool } from './tools.ts';

const TOKEN_RADIUS = 0.68;

export const SQUARES = {
  cells: 'Squares',
  gridOf: ({ columns, rows }: MapSize) => squareGrid(columns, rows),
  min: MIN_MAP_SIDE,
  max: MAX_MAP_SIDE,
};

interface FieldMapProps {
  battle: BattleView;
  tool: MapTool;
  chosen: PieceView | undefined;
  selection: Selection;
  onPoint?(square: string | null): void;
}

export function FieldMap({ battle, tool, chosen, selection, onPoint }: FieldMapProps): ReactNode {
  const { pack, isReferee } = useWar();
  const { width, height, ground, scenery } = battle;
  const isSelecting = selection.ids.length > 0;
  const pieces = standing(battle);
  const focus = chosen ?? pieces.find(({ awaited }) => awaited) ?? pieces[0];

  function describe(square: string): string {
    const piece = pieceOn(battle, square);
    const { terrain = openGround(pack).name, defense = 0 } = ground.find((each) => squareName(each) === square) ?? {};
    const action = tool.actionAt(square);
    const parts = [
      piece && `${piece.name}, ${piece.wounds ?? `${piece.hp} HP`}`,
      action && capitalise(action.says),
      (isReferee || !scenery.fog.includes(square)) && (defense > 0 ? `${terrain}, Defense ${defense}` : terrain),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  const handled = pieces.map(
    (piece): MapPiece => ({
      ...{ id: piece.army, name: piece.name, cell: squareName(piece.at), side: piece.side },
      mayOrder: tool.commands === true && piece.options !== null,
      isDue: piece.awaited,
      mayDrag: tool.drag?.isAllowed(piece) ?? false,
    }),
  );

  function drop(id: string, square: string): void {
    const piece = pieces.find(({ army }) => army === id);
    if (piece) tool.drag?.drop(piece, square);
  }

  return (
    <>
      <BattleMap
        label={`The map of ${battle.name}`}
        shape={SQUARES}
        {...{ columns: width, rows: height, scenery, selection, describe, measure, onPoint }}
        mayStage={isReferee && battle.phase !== 'over'}
        pieces={handled}
        highlights={tool.highlights}
        brush={tool.brush}
        onLift={(id) => tool.drag?.lift(id)}
        onDrop={drop}
        focus={focus && squareName(focus.at)}
        onChoose={(square) => tool.actionAt(square)?.act()}
        ground={<Ground ground={ground} terrains={pack.terrains} />}
      >
        <Engagements pieces={pieces} />
        {pieces.map((piece) => (
          <Piece
            key={piece.army}
            piece={piece}
            battle={battle}
            isChosen={isSelecting ? selection.ids.includes(piece.army) : piece === chosen}
            isTarget={!isSelecting && tool.targets.has(piece.army)}
          />
        ))}
        {pieces.map((piece) => (
          <Odds key={piece.army} piece={piece} attack={isSelecting ? undefined : tool.targets.get(piece.army)} />
        ))}
      </BattleMap>
      <Key battle={battle} />
    </>
  );
}

function measure(from: string, to: string): string {
  return counted(distance(readSquare(from), readSquare(to)), 'square');
}

function Engagements({ pieces }: { pieces: PieceView[] }): ReactNode {
  const pairs = pieces.flatMap((one) =>
    pieces
      .filter((other) => one.side < other.side && one.engaged.includes(other.army))
      .map((other) => [centreOf(one.at), centreOf(other.at)] as const),
  );
  return <path className="mc-engaged" d={pairs.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('')} />;
}

interface PieceProps {
  piece: PieceView;
  battle: BattleView;
  isChosen: boolean;
  isTarget: boolean;
}

function Piece({ piece, battle, isChosen, isTarget }: PieceProps): ReactNode {
  const { name, side, hp, maxHp, incoming, awaited } = piece;
  const sheet = useWar().armies.find(({ id }) => id === piece.army)?.sheet;
  const ring = isTarget ? 'target' : isChosen ? 'chosen' : awaited ? 'acting' : undefined;
  const isSpent = isUnderWay(battle) && battle.phase !== 'initiative' && side === battle.turn && !awaited;
  const bar = (amount: number): object => ({
    x: -0.95,
    y: 0.86,
    height: 0.34,
    rx: 0.12,
    width: (1.9 * Math.max(0, amount)) / maxHp,
  });
  return (
    <Token
      name={name}
      initials={initialsOf(name)}
      at={centreOf(piece.at)}
      radius={TOKEN_RADIUS}
      side={side}
      ring={ring}
      spent={isSpent}
      hidden={piece.hidden}
      portrait={piece.portrait}
    >
      <g className="mc-health" data-tone={sheet && healthTone(hp, sheet)}>
        <rect data-part="all" {...bar(maxHp)} />
        <rect data-part="incoming" {...bar(hp)} />
        <rect data-part="left" {...bar(hp - incoming)} />
      </g>
    </Token>
  );
}

/** Over a target, so that a finger sees the odds before it chooses. */
function Odds({ piece, attack }: { piece: PieceView; attack: AttackOption | undefined }): ReactNode {
  if (!attack) return null;
  const { x, y } = centreOf(piece.at);
  return (
    <g className="mc-odds" transform={`translate(${x} ${y - 0.78})`}>
      <rect x={-0.98} y={-0.27} width={1.96} height={0.54} rx={0.2} />
      <text>{`${percent(attack.chance)} ${attack.expectedDamage.toFixed(1)}`}</text>
    </g>
  );
}

function Key({ battle: { ground } }: { battle: BattleView }): ReactNode {
  const [, ...painted] = useWar().pack.terrains;
  const terrains = painted.filter(({ name }) => ground.some(({ terrain }) => terrain === name));
  if (ground.length === 0) return null;
  return (
    <Row gap={3} className="mc-key">
      {terrains.map((terrain) => (
        <span key={terrain.name} title={describeEntry(terrain)}>
          <Swatch terrain={terrain} /> {terrain.name}
        </span>
      ))}
      {ground.some(({ defense }) => defense > 0) && (
        <span>
          <Swatch terrain={null} /> Fortified
        </span>
      )}
    </Row>
  );
}
