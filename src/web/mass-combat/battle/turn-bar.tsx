import { Bot, Check, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BattleView } from '../../../rulesets/mass-combat/client.ts';
import { Button, Row } from '../../kit/index.ts';
import { useOrders, useWar } from '../parts/war.ts';
import { hasBothSides } from './squares.ts';

const PHASES = [
  { label: 'Maneuver', phases: ['initiative', 'maneuver'] },
  { label: 'Ranged', phases: ['ranged'] },
  { label: 'Melee', phases: ['melee'] },
];

export function Phases({ battle: { round, lastRound, phase } }: { battle: BattleView }): ReactNode {
  return (
    <>
      <strong className="numeric" title={`A draw after round ${lastRound}`}>
        Round {round}
      </strong>
      <ol className="mc-phases" aria-label="Phases">
        {PHASES.map(({ label, phases }) => (
          <li key={label} aria-current={phases.includes(phase) ? 'step' : undefined}>
            {label}
          </li>
        ))}
      </ol>
    </>
  );
}

/** What the table is waiting for, with the one button that moves the battle on. */
export function TurnBar({ battle }: { battle: BattleView }): ReactNode {
  const { isReferee } = useWar();
  const { send, busy } = useOrders();
  const { phase, yourTurn } = battle;
  const isInitiative = phase === 'initiative';
  const isSetting = phase === 'setup' && isReferee;
  const isReady = hasBothSides(battle);
  const willAttack = phase === 'melee' && battle.pieces.some(({ yours, options }) => yours && options?.attacks.length);
  const prompt = isSetting
    ? isReady
      ? 'Begin when the field is ready.'
      : 'Deploy an army for each side.'
    : battle.prompt;
  return (
    <section className="action-bar mc-turn" aria-label="Turn" data-tone={yourTurn ? 'accent' : undefined}>
      <p role="status">{prompt}</p>
      {isSetting && (
        <Button variant="primary" icon={Swords} busy={busy} disabled={!isReady} onClick={() => send({ type: 'begin' })}>
          Begin the battle
        </Button>
      )}
      {yourTurn && (
        // The buttons change their words and stay mounted, so that the keyboard keeps its place from turn to turn.
        <Row>
          <Button
            icon={isInitiative ? undefined : Bot}
            busy={busy}
            onClick={() =>
              send(isInitiative ? { type: 'initiative', first: false } : { type: 'done', automatic: true })
            }
          >
            {isInitiative ? 'Move last' : 'Play it for me'}
          </Button>
          <Button
            variant="primary"
            icon={isInitiative ? undefined : Check}
            busy={busy}
            onClick={() => send(isInitiative ? { type: 'initiative', first: true } : { type: 'done' })}
          >
            {isInitiative ? 'Move first' : willAttack ? 'Attack and end turn' : 'End turn'}
          </Button>
        </Row>
      )}
    </section>
  );
}
