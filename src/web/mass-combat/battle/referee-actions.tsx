import { FastForward, Flag, Map as MapIcon, Scale, X, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import { type BattleView, isUnderWay } from '../../../rulesets/mass-combat/client.ts';
import { Blocks, Button, confirm, Dialog } from '../../kit/index.ts';
import { FormButton, useOrders } from '../parts/war.ts';
import { hasBothSides } from './squares.ts';

export function RefereeActions({ battle }: { battle: BattleView | null }): ReactNode {
  const { send, busy } = useOrders();
  const [answer, setAnswer] = useState<Notice | null>(null);
  const isLive = battle !== null && battle.phase !== 'over';
  const size = battle ? 'small' : 'normal';
  const show =
    (topic: string) =>
    ({ notices }: { notices: Notice[] }) =>
      setAnswer(notices.findLast((notice) => notice.topic === topic) ?? null);

  async function clear(): Promise<void> {
    const question = { title: 'Clear the map?', message: 'Its ground and deployment go with it.', action: 'Clear' };
    if (!isLive || (await confirm(question))) await send({ type: 'clear battle' });
  }

  return (
    <>
      {isLive && hasBothSides(battle) && (
        <>
          <Button
            size="small"
            icon={Scale}
            busy={busy}
            onClick={() => send({ type: 'estimate' }, { onDone: show('estimate') })}
          >
            Odds
          </Button>
          <FormButton
            icon={FastForward}
            command={{ type: 'fight out' }}
            about="Automatic commanders take both sides, and Muster rolls the dice."
            realDice={false}
          >
            Fight it out
          </FormButton>
        </>
      )}
      {battle &&
        (isUnderWay(battle) ? (
          <FormButton icon={Flag} command={{ type: 'end battle' }} about={battle.name}>
            End it
          </FormButton>
        ) : (
          <Button size="small" icon={X} onClick={clear}>
            Clear map
          </Button>
        ))}
      <FormButton
        size={size}
        icon={Zap}
        command={{ type: 'side battle' }}
        about="Automatic commanders fight it at once, on open ground. Its armies are revealed."
        action="Fight"
        wide
        realDice={false}
        onDone={show('aftermath')}
      >
        Side battle
      </FormButton>
      {!isLive && (
        <FormButton size={size} variant="primary" icon={MapIcon} command={{ type: 'open battle' }} action="Lay it out">
          Lay out a battle
        </FormButton>
      )}
      {answer && (
        <Dialog title={answer.title ?? 'The odds'} wide onClose={() => setAnswer(null)}>
          <Blocks blocks={answer.blocks} />
        </Dialog>
      )}
    </>
  );
}
