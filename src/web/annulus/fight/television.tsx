import type { ReactNode } from 'react';
import { joinWords } from '../../../language/text.ts';
import { type FightView, isToAct } from '../../../rulesets/annulus/client.ts';
import { Television } from '../../map/television.tsx';
import { useCampaign } from '../../shell/index.ts';
import { useAnnulus } from '../parts.tsx';
import { useBoard } from './board.ts';
import { FightMap } from './fight-map.tsx';
import { colourOf } from './pieces.tsx';

export default function FightTelevision(): ReactNode {
  const { fight } = useAnnulus();
  const { name } = useCampaign();
  if (!fight) return <Television title={name} turn="No fight is under way" />;
  const due = fight.combatants.filter((piece) => isToAct(fight, piece));
  const [first] = due;
  const waiting = fight.round === 0 ? 'Placing the pieces' : 'Nobody is in sight';
  return (
    <Television
      title={fight.name}
      when={fight.round > 0 ? `Round ${fight.round}` : undefined}
      turn={(fight.bySides ? first?.side : first?.name) ?? waiting}
      side={first && colourOf(first)}
      detail={first && (fight.bySides ? `To act: ${joinWords(due.map((piece) => piece.name))}` : first.side)}
    >
      <WatchedMap fight={fight} />
    </Television>
  );
}

function WatchedMap({ fight }: { fight: FightView }): ReactNode {
  return <FightMap board={useBoard(fight)} />;
}
