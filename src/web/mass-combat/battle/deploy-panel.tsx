import { Crown, EyeOff, HeartPulse, LogOut, RotateCw, Sparkles, Swords } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { type BattleView, otherSide, type PieceView, SIDES } from '../../../rulesets/mass-combat/client.ts';
import { Button, Card, Row } from '../../kit/index.ts';
import { Reinforcements } from '../../library/reinforcements.tsx';
import { sideColour } from '../../map/index.ts';
import { ArmyButton } from '../armies/status.tsx';
import { activeArmies, colonyName, useOrders, useWar } from '../parts/war.ts';
import { Emblem } from './forces.tsx';
import { standing } from './squares.ts';
import type { Arrival } from './tools.ts';

const BringOn = lazy(() => import('../library/bring-on.tsx'));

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
      : 'No colony has an army left to deploy. Choose one on the map, then a square to move it.';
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
                {colonyName(war, colony)} · ACR {sheet.acr.value}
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
      <Reinforcements hasBegun={battle.round > 0} waves={war.prepared?.waves ?? []}>
        <BringOn battle={battle} />
      </Reinforcements>
    </>
  );
}

function Placed({ battle, piece }: PlacedProps): ReactNode {
  const { send } = useOrders();
  const { army, side, at } = piece;
  const view = useWar().armies.find(({ id }) => id === army);
  if (!view) return null;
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
        Choose any free square to put it there.{view.hidden && ' The players will not see it until the battle begins.'}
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
        <ArmyButton army={view} type="adjust" label="HP and Morale" action="Adjust" icon={HeartPulse} />
        {battle.phase === 'setup' ? (
          <>
            <ArmyButton army={view} type="ambush" label="Lay an ambush" action="Lie in wait" icon={Swords} />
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
            <ArmyButton army={view} type="recall" label="Take off" action="Take it off" icon={LogOut} />
          </>
        )}
      </div>
    </Card>
  );
}
