import { type ReactNode, useMemo } from 'react';
import { joinWords } from '../../../language/text.ts';
import {
  allHexes,
  covers,
  destinations,
  type Hex,
  hexGrid,
  objectToAim,
  writePools,
} from '../../../rulesets/annulus/client.ts';
import { BattleMap, type Highlight } from '../../map/index.ts';
import { aimedArea, type Board, mayAct } from './board.ts';
import { Pieces } from './pieces.tsx';

export function FightMap({ board }: { board: Board }): ReactNode {
  const { fight, self, tool } = board;
  const { columns, rows } = fight;
  const grid = useMemo(() => hexGrid({ columns, rows }), [columns, rows]);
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
    const contents = joinWords(occupants.map(({ name, pools }) => `${name} (${writePools(pools)})`));
    const pace = moves.find((move) => move.hex === hex)?.pace;
    const struck = (full.includes(hex) && 'struck in full') || (half.includes(hex) && 'half struck');
    const ground = fight.blocked.includes(hex) ? 'blocked' : 'empty';
    return [contents || ground, pace && `a ${pace} away`, struck].filter(Boolean).join(', ');
  }

  return (
    <BattleMap
      label="Battle map"
      grid={grid}
      highlights={highlights}
      focus={self?.hex}
      describe={describe}
      onChoose={board.chooseHex}
      onPoint={board.point}
    >
      <Pieces board={board} />
    </BattleMap>
  );
}

/** Where a burst may be centred. A line or a cone may point anywhere. */
function hexesInReach({ fight, self, tool }: Board): Hex[] {
  if (!self || tool?.type !== 'aim' || tool.attack.area?.shape !== 'burst') return [];
  return allHexes(fight).filter((hex) => objectToAim(fight, self, tool.attack, hex) === null);
}
