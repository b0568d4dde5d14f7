import { Library, Timer } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { type Force, nameOfForce } from '../../tabletop/library/prepared.ts';
import { Button, Card, Disclosure, Loading, Row } from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';
import { listForces, roundsOf } from './waves.ts';

interface ReinforcementsProps {
  hasBegun: boolean;
  waves: readonly Force[];
  /** The library. It is large, so in mid-fight it is not drawn, or fetched, until it is asked for. */
  children: ReactNode;
}

/** Beside a fight's map, for the referee: the waves to come, and the library. */
export function Reinforcements({ hasBegun, waves, children }: ReinforcementsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const library = <Suspense fallback={<Loading />}>{children}</Suspense>;
  return (
    <>
      {waves.length > 0 && <Waves waves={waves} />}
      <Card title="From the library" icon={Library}>
        {hasBegun ? (
          <Disclosure summary="Choose a reinforcement" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
            {isOpen && library}
          </Disclosure>
        ) : (
          library
        )}
      </Card>
    </>
  );
}

function Waves({ waves }: { waves: readonly Force[] }): ReactNode {
  const { send, busy } = useCommand<object>();
  return (
    <Card title="Waves to come" icon={Timer}>
      {roundsOf(waves).map(([round, forces]) => (
        <Row key={round} justify="between">
          <span className="small">
            <strong>Round {round}:</strong> {listForces(forces.map(nameOfForce))}
          </span>
          <Row gap={1}>
            <Button
              size="small"
              aria-label={`Bring on the wave of round ${round} now`}
              busy={busy}
              onClick={() => send({ type: 'wave', round, arrives: true })}
            >
              Now
            </Button>
            <Button
              size="small"
              aria-label={`Cancel the wave of round ${round}`}
              busy={busy}
              onClick={() => send({ type: 'wave', round, arrives: false })}
            >
              Cancel
            </Button>
          </Row>
        </Row>
      ))}
    </Card>
  );
}
