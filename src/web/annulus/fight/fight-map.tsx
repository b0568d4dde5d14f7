import type { ReactNode } from 'react';
import { counted, joinWords } from '../../../language/text.ts';
import {
  allHexes,
  covers,
  destinations,
  distance,
  type Hex,
  hexGrid,
  isToAct,
  MAX_MAP_SIDE,
  objectToAim,
  writePools,
} from '../../../rulesets/annulus/client.ts';
import { BattleMap, type Highlight, type MapPiece } from '../../map/index.ts';
import { useAnnulus } from '../parts.tsx';
import { aimedArea, type Board, mayAct, mayOrder } from './board.ts';
import { Pieces } from './pieces.tsx';

export const HEXES = { cells: 'Hexes', gridOf: hexGrid, min: 3, max: MAX_MAP_SIDE };
const METRES_A_HEX = 5;

export function FightMap({ board }: { board: Board }): ReactNode {
  const { fight, self, tool } = board;
  const { columns, rows } = fight;
  const { isReferee } = useAnnulus();
  const moves = self && mayAct(board) && !tool ? destinations(fight, self) : [];
  const { full = [], half = [] } = aimedArea(board)?.template ?? {};
  const marked = (hexes: readonly Hex[], highlight: Highlight): [Hex, Highlight][] =>
    hexes.map((hex) => [hex, highlight]);
  const highlights = new Map([
    ...moves.map(({ hex, pace }): [Hex, Highlight] => [hex, pace === 'move' ? 'near' : 'far']),
    ...marked(hexesInReach(board), 'far'),
    ...marked(full, 'struck'),
    ...marked(half, 'grazed'),
    ...marked(fight.blocked, 'blocked'),
  ]);

  function describe(hex: Hex): string {
    const occupants = fight.combatants.filter((piece) => covers(piece, hex));
    const contents = joinWords(occupants.map(({ name, pools, wounds }) => `${name} (${wounds ?? writePools(pools)})`));
    const pace = moves.find((move) => move.hex === hex)?.pace;
    const struck = (full.includes(hex) && 'struck in full') || (half.includes(hex) && 'half struck');
    const ground = fight.blocked.includes(hex) ? 'blocked' : (isReferee || !fight.fog.includes(hex)) && 'empty';
    return [contents || ground, pace && `a ${pace} away`, struck].filter(Boolean).join(', ');
  }

  const pieces = fight.combatants
    .toSorted((a, b) => b.share - a.share)
    .map(
      (piece): MapPiece => ({
        ...{ id: piece.id, name: piece.name, cell: piece.hex, side: piece.side },
        mayOrder: !tool && mayOrder(fight, piece),
        isDue: isToAct(fight, piece),
        mayDrag:
          !tool &&
          piece.yours &&
          piece.bearer === piece.id &&
          (fight.round === 0 || isReferee || mayOrder(fight, piece)),
      }),
    );

  /** A stroke that starts on a blocked hex clears, and any other blocks all that it crosses but the pieces. */
  function paint(hexes: Hex[]): void {
    const blocked = !fight.blocked.includes(hexes[0] ?? '');
    const empty = hexes.filter((hex) => !fight.combatants.some((piece) => covers(piece, hex)));
    board.orders.send({ type: 'block', hexes: empty, blocked });
  }

  return (
    <BattleMap
      label="Battle map"
      shape={HEXES}
      {...{ columns, rows, highlights, pieces, measure }}
      scenery={fight.scenery}
      mayStage={isReferee}
      selection={board.selection}
      brush={tool?.type === 'block' ? { shape: 'stroke', paint } : undefined}
      focus={self?.hex}
      describe={describe}
      onChoose={(hex, piece) => (piece === undefined ? board.chooseHex(hex) : board.choose(piece))}
      onLift={(id) => fight.round > 0 && board.actAs(id)}
      onDrop={board.drop}
      onPoint={board.point}
    >
      <Pieces board={board} />
    </BattleMap>
  );
}

function measure(from: Hex, to: Hex): string {
  const hexes = distance(from, to);
  return `${counted(hexes, 'hex', 'hexes')}, ${hexes * METRES_A_HEX} m`;
}

/** Where a burst may be centred. A line or a cone may point anywhere. */
function hexesInReach({ fight, self, tool }: Board): Hex[] {
  if (!self || tool?.type !== 'aim' || tool.attack.area?.shape !== 'burst') return [];
  return allHexes(fight).filter((hex) => objectToAim(fight, self, tool.attack, hex) === null);
}
