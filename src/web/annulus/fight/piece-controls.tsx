import { type ReactNode, useState } from 'react';
import { SPACE_COSTS } from '../../../rulesets/annulus/fight/movement.ts';
import type { PieceView } from '../../../rulesets/annulus/view.ts';
import { Button, Row, Segments } from '../../kit/index.ts';
import { OrderButton, useAnnulus, useIsReferee } from '../orders.tsx';
import { UnitDialog } from '../units/unit-dialog.tsx';
import type { Board } from './board.ts';
import { unitsOf } from './deployment.tsx';

const IMPAIRMENTS = SPACE_COSTS.map((_, count) => ({ value: `${count}`, label: `${count}` }));

/** What its owner, or the referee, may do with a piece apart from its actions. */
export function PieceControls({ board, piece }: { board: Board; piece: PieceView }): ReactNode {
  const { fight, orders, self } = board;
  const isReferee = useIsReferee();
  const unit = unitsOf(useAnnulus()).find(({ id }) => id === piece.id);
  const [open, setOpen] = useState(false);
  const standsAlone = piece.bearer === piece.id;
  return (
    <div className="attack-option">
      <Row gap={1}>
        <Button size="small" onClick={() => setOpen(true)}>
          {isReferee ? 'Damage or heal…' : 'Manage…'}
        </Button>
        {standsAlone && (isReferee || fight.round === 0) && (
          <>
            <Button size="small" onClick={() => board.take({ type: 'place', unit: piece.id, name: piece.name })}>
              Place elsewhere
            </Button>
            <OrderButton orders={orders} command={{ type: 'withdraw', unit: piece.id }}>
              Withdraw
            </OrderButton>
          </>
        )}
        {isReferee && self && self !== piece && (
          <Button size="small" onClick={() => board.actAs(piece.id)}>
            Act out of turn
          </Button>
        )}
      </Row>
      {isReferee && standsAlone && (
        <Segments
          label="Impairments to movement"
          options={IMPAIRMENTS}
          value={`${piece.impairments}`}
          onChange={(count) => orders.send({ type: 'impair', unit: piece.id, impairments: Number(count) })}
        />
      )}
      {open && unit && (
        <UnitDialog unit={unit} startOn={isReferee ? 'wounds' : 'orders'} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
