import { Bot, Crosshair, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import {
  costOfSpace,
  DEPTH_NAMES,
  depthBetween,
  engagedWith,
  type FightView,
  isToAct,
  type PieceView,
  unitsOf,
} from '../../../rulesets/annulus/client.ts';
import { Badge, Button, Card, Row } from '../../kit/index.ts';
import { FormButton, SendButton, useAnnulus } from '../parts.tsx';
import { Health } from '../units/ranks.tsx';
import { type Board, isTarget } from './board.ts';

export function TurnCard({ board, self }: { board: Board; self: PieceView }): ReactNode {
  const inTurn = isToAct(board.fight, self);
  const actions = (
    <Badge tone={self.actionsLeft > 0 ? 'accent' : 'neutral'}>{counted(self.actionsLeft, 'action')} left</Badge>
  );
  return (
    <Card
      title={`${self.name} ${inTurn ? 'to act' : 'out of turn'}`}
      tone={self.yours ? 'accent' : undefined}
      actions={actions}
    >
      <Health {...self} />
      <Conditions fight={board.fight} piece={self} />
      {self.yours ? <Choices board={board} self={self} /> : <p className="small muted">Waiting for {self.side}.</p>}
    </Card>
  );
}

export function Conditions({ fight, piece }: { fight: FightView; piece: PieceView }): ReactNode {
  const conditions = [
    piece.hidden && 'Hidden',
    piece.armour > 0 && `Armour ${piece.armour}`,
    piece.impairments > 0 && `Impaired: ${piece.progress?.paid ?? 0} of ${costOfSpace(piece)} actions to a space`,
    piece.barred !== null && `Barred: ${piece.barred}`,
    ...engagedWith(fight, piece).map((foe) => `In ${DEPTH_NAMES[depthBetween(fight, piece, foe)]} with ${foe.name}`),
  ].filter(Boolean);
  return conditions.length > 0 && <p className="small muted">{conditions.join('. ')}.</p>;
}

function Choices({ board, self }: { board: Board; self: PieceView }): ReactNode {
  const view = useAnnulus();
  const { fight } = board;
  const targets = fight.combatants.filter((piece) => isTarget(board, piece));

  return (
    <>
      <p className="small muted">Choose a lit hex to move there, or a piece to attack or engage it.</p>
      <Row gap={1}>
        {targets.map(({ id, name }) => (
          <Button key={id} size="small" icon={Crosshair} aria-label={`Target ${name}`} onClick={() => board.choose(id)}>
            {name}
          </Button>
        ))}
        {self.attacks
          .filter(({ area }) => area)
          .map((attack) => (
            <Button
              key={attack.name}
              size="small"
              onClick={() => board.take({ type: 'aim', by: self.id, attack, hex: null })}
            >
              Aim {attack.name}
            </Button>
          ))}
        {engagedWith(fight, self).map(({ id, name }) => (
          <SendButton key={id} command={{ type: 'disengage', unit: self.id, target: id }}>
            Disengage from {name}
          </SendButton>
        ))}
        {unitsOf(view)
          .find(({ id }) => id === self.id)
          ?.profile.feats.map(({ name, reach }) =>
            reach === null ? (
              <SendButton key={name} command={{ type: 'use', unit: self.id, feat: name }}>
                {name}
              </SendButton>
            ) : (
              <FormButton
                key={name}
                command={{ type: 'use', unit: self.id, feat: name }}
                about={self.name}
                action="Use it"
              >
                {`${name}…`}
              </FormButton>
            ),
          )}
        <FormButton command={{ type: 'act', unit: self.id }} about={self.name} action="Take it">
          Other action…
        </FormButton>
      </Row>
      {isToAct(fight, self) ? (
        <Row gap={1} className="turn-endings">
          <SendButton command={{ type: 'auto' }} size="normal" icon={Bot}>
            Play it for me
          </SendButton>
          <SendButton command={{ type: 'end turn', unit: self.id }} size="normal" icon={SkipForward}>
            End turn
          </SendButton>
        </Row>
      ) : (
        <Button onClick={() => board.actAs(null)}>Back to the turn</Button>
      )}
    </>
  );
}
