import { FastForward, Flag, Map as MapIcon, Scale, X, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import { SIDES } from '../../../rulesets/mass-combat/battle/state.ts';
import type { BattleView } from '../../../rulesets/mass-combat/view/types.ts';
import { Blocks, Button, confirm, Dialog, Segments } from '../../kit/index.ts';
import { given } from '../parts/choices.ts';
import { type Closable, DialogButton } from '../parts/dialog-button.tsx';
import { OrderDialog, ReasonField } from '../parts/order-dialog.tsx';
import { useOrders } from '../parts/war.ts';
import { OpenBattle, SideBattle } from './opening.tsx';
import { isUnderWay, standing } from './squares.ts';

export function RefereeActions({ battle }: { battle: BattleView | null }): ReactNode {
  const { send, busy } = useOrders();
  const [estimate, setEstimate] = useState<Notice | null>(null);
  const isLive = battle !== null && battle.phase !== 'over';
  const isJoined = isLive && SIDES.every((side) => standing(battle).some((piece) => piece.side === side));

  async function askOdds(): Promise<void> {
    const receipt = await send({ type: 'estimate' });
    setEstimate(receipt?.notices[0] ?? null);
  }

  async function fightOut(): Promise<void> {
    const message = 'Automatic commanders take both sides, and Muster rolls the dice.';
    if (await confirm({ title: 'Fight it to the end?', message, action: 'Fight it out' }))
      await send({ type: 'fight out' }, { realDice: false });
  }

  async function clear(): Promise<void> {
    const question = { title: 'Clear the map?', message: 'Its ground and deployment go with it.', action: 'Clear' };
    if (!isLive || (await confirm(question))) await send({ type: 'clear battle' });
  }

  return (
    <>
      {isJoined && (
        <Button size="small" icon={Scale} busy={busy} onClick={askOdds}>
          Odds
        </Button>
      )}
      {isJoined && (
        <Button size="small" icon={FastForward} onClick={fightOut}>
          Fight it out
        </Button>
      )}
      {battle &&
        (isUnderWay(battle) ? (
          <DialogButton size="small" icon={Flag} dialog={(onClose) => <EndBattle battle={battle} onClose={onClose} />}>
            End it
          </DialogButton>
        ) : (
          <Button size="small" icon={X} onClick={clear}>
            Clear map
          </Button>
        ))}
      <DialogButton
        size={battle ? 'small' : 'normal'}
        icon={Zap}
        dialog={(onClose) => <SideBattle onClose={onClose} />}
      >
        Side battle
      </DialogButton>
      {!isLive && (
        <DialogButton
          size={battle ? 'small' : 'normal'}
          variant="primary"
          icon={MapIcon}
          dialog={(onClose) => <OpenBattle onClose={onClose} />}
        >
          Lay out a battle
        </DialogButton>
      )}
      {estimate && (
        <Dialog title="The odds" onClose={() => setEstimate(null)}>
          <Blocks blocks={estimate.blocks} />
        </Dialog>
      )}
    </>
  );
}

function EndBattle({ battle, onClose }: Closable & { battle: BattleView }): ReactNode {
  const [result, setResult] = useState('draw');
  const [reason, setReason] = useState('');
  const winner = SIDES.find((side) => String(side) === result) ?? null;
  const options = [
    ...SIDES.map((side) => ({ value: String(side), label: battle.sides[side].name })),
    { value: 'draw', label: 'A draw' },
  ];
  return (
    <OrderDialog
      title={`End ${battle.name}`}
      action="End the battle"
      command={{ type: 'end battle', winner, reason: given(reason) }}
      onClose={onClose}
    >
      <Segments label="Winner" options={options} value={result} onChange={setResult} />
      <ReasonField value={reason} onChange={setReason} />
    </OrderDialog>
  );
}
