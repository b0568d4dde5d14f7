import { Crown, EyeOff, LogOut, RotateCw, Sparkles, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { capitalise } from '../../../language/text.ts';
import { type Fate, fateSchema, otherSide, SIDES } from '../../../rulesets/mass-combat/battle/state.ts';
import type { BattleView, PieceView } from '../../../rulesets/mass-combat/view/types.ts';
import { Button, Card, Row, Select } from '../../kit/index.ts';
import { sideColour } from '../../map/index.ts';
import { AdjustButton } from '../armies/rulings.tsx';
import { given } from '../parts/choices.ts';
import { type Closable, DialogButton } from '../parts/dialog-button.tsx';
import { OrderDialog, ReasonField } from '../parts/order-dialog.tsx';
import { activeArmies, useOrders, useWar } from '../parts/war.ts';
import { Emblem } from './forces.tsx';
import { standing } from './squares.ts';
import type { Arrival } from './tools.ts';

interface PlacedProps {
  battle: BattleView;
  piece: PieceView;
}

interface DeployProps {
  battle: BattleView;
  chosen: PieceView | undefined;
  /** The army that waits for its square, if there is one. */
  arriving: Arrival | null;
  onArrive(arrival: Arrival | null): void;
}

export function DeployPanel({ battle, chosen, arriving, onArrive }: DeployProps): ReactNode {
  const war = useWar();
  const waiting = activeArmies(war).filter(({ id }) => !standing(battle).some(({ army }) => army === id));
  const prompt = arriving
    ? `Now choose a square for ${arriving.name}. Nobody is told until you do.`
    : waiting.length > 0
      ? 'Give an army to a side, then choose its square.'
      : 'Every army is on the map. Choose one, then a square to move it.';
  const isArriving = (army: string, side: number): boolean => arriving?.army === army && arriving.side === side;
  return (
    <>
      {!arriving && chosen?.fate === null && <Placed battle={battle} piece={chosen} />}
      <Card title={battle.phase === 'setup' ? 'Armies to deploy' : 'Reinforcements'}>
        <p className="small muted" role="status">
          {prompt}
        </p>
        {waiting.map(({ id, name, colony, sheet, hidden }) => (
          <div className="mc-chosen" key={id}>
            <div className="small">
              <strong>{name}</strong> {hidden && <EyeOff role="img" aria-label="hidden" />}
              <span className="mc-when">
                {war.colonies.find((each) => each.id === colony)?.name} · ACR {sheet.acr.value}
              </span>
            </div>
            <Row gap={1}>
              {SIDES.map((side) => (
                <Button
                  key={side}
                  size="small"
                  className="mc-side"
                  style={sideColour(side)}
                  aria-label={`Deploy ${name} for ${battle.sides[side].name}`}
                  aria-pressed={isArriving(id, side)}
                  onClick={() => onArrive(isArriving(id, side) ? null : { army: id, name, side })}
                >
                  {battle.sides[side].name}
                </Button>
              ))}
            </Row>
          </div>
        ))}
      </Card>
    </>
  );
}

function Placed({ battle, piece }: PlacedProps): ReactNode {
  const { send } = useOrders();
  const { army, side, at } = piece;
  const view = useWar().armies.find(({ id }) => id === army);
  const isSetup = battle.phase === 'setup';
  return (
    <Card
      aria-label="Chosen army"
      title={
        <>
          <Emblem piece={piece} />
          {piece.name}
        </>
      }
    >
      <p className="small muted">
        Choose any free square to put it there.{view?.hidden && ' The players will not see it until the battle begins.'}
      </p>
      <div className="mc-buttons">
        <Button
          icon={Crown}
          disabled={battle.sides[side].general === army}
          onClick={() => send({ type: 'general', army })}
        >
          Lead the side
        </Button>
        <Button onClick={() => send({ type: 'deploy', army, side: otherSide(side), at })}>Change sides</Button>
        {view && <AdjustButton army={view} />}
        {isSetup ? (
          <>
            <DialogButton
              icon={Swords}
              dialog={(onClose) => <Ambush battle={battle} piece={piece} onClose={onClose} />}
            >
              Lay an ambush
            </DialogButton>
            <Button icon={LogOut} onClick={() => send({ type: 'recall', army })}>
              Take off
            </Button>
          </>
        ) : (
          <>
            <Button
              icon={RotateCw}
              title="With its full Maneuver, and a free choice of strategy"
              onClick={() => send({ type: 'refresh', army })}
            >
              Act again
            </Button>
            <Button
              icon={Sparkles}
              title="Lifts fear, poison, drains and damage yet to land"
              onClick={() => send({ type: 'cure', army })}
            >
              Cure
            </Button>
            <DialogButton icon={LogOut} dialog={(onClose) => <Recall piece={piece} onClose={onClose} />}>
              Take off
            </DialogButton>
          </>
        )}
      </div>
    </Card>
  );
}

function Ambush({ battle, piece, onClose }: PlacedProps & Closable): ReactNode {
  const enemies = standing(battle).filter(({ side }) => side !== piece.side);
  const [target, setTarget] = useState(enemies[0]?.army ?? '');
  return (
    <OrderDialog
      title={`An ambush by ${piece.name}`}
      action="Lie in wait"
      command={target ? { type: 'ambush', army: piece.army, target } : null}
      onClose={onClose}
    >
      <Select
        label="Target"
        hint="It is rolled as the battle begins, and the players are not told before."
        placeholder="Deploy an enemy first"
        options={enemies.map(({ army, name }) => ({ value: army, label: name }))}
        value={target}
        onChange={setTarget}
      />
    </OrderDialog>
  );
}

function Recall({ piece, onClose }: Closable & { piece: PieceView }): ReactNode {
  const [fate, setFate] = useState<Fate>('withdrawn');
  const [reason, setReason] = useState('');
  return (
    <OrderDialog
      title={`Take ${piece.name} off the map`}
      action="Take it off"
      command={{ type: 'recall', army: piece.army, fate, reason: given(reason) }}
      onClose={onClose}
    >
      <Select
        label="It counts as"
        options={fateSchema.options.map((value) => ({ value, label: capitalise(value) }))}
        value={fate}
        onChange={setFate}
      />
      <ReasonField value={reason} onChange={setReason} />
    </OrderDialog>
  );
}
