import { Library, Timer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Force, type Named, nameOfForce } from '../../tabletop/library/prepared.ts';
import { Button, Card, Disclosure, Row, Stack, toast } from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';
import type { Catalogue } from './game.ts';
import { type Arrival, ArrivalFields, Picker } from './picker.tsx';
import { listForces, roundsOf } from './waves.ts';

interface ReinforcementsProps<Design extends Named> {
  catalogue: Catalogue<Design>;
  sides: readonly [string, string];
  /** Of the fight, and 0 until it begins. */
  round: number;
  waves: readonly Force[];
}

/** Beside a fight's map, for the referee: the waves to come, and the library. */
export function Reinforcements<Design extends Named>(props: ReinforcementsProps<Design>): ReactNode {
  const { catalogue, sides, round, waves } = props;
  const { send } = useCommand<object>();
  const [arrival, setArrival] = useState<Arrival>({ side: 1, round: 1, hidden: false });
  const present = Math.max(1, round);

  async function add(name: string, cell: string | null): Promise<void> {
    const receipt = await send({ type: 'bring on', name, ...arrival, cell: cell ?? undefined });
    if (receipt && arrival.round > present) toast(`${name} will arrive in round ${arrival.round}.`, 'good');
  }

  const picker = (
    <Stack gap={3}>
      <p className="small muted">Add one at its side’s edge, or drag it to the map.</p>
      <ArrivalFields
        {...{ sides, present }}
        value={arrival}
        onChange={(changes) => setArrival({ ...arrival, ...changes })}
      />
      <Picker catalogue={catalogue} onPick={({ design }, cell) => add(design.name, cell)} />
    </Stack>
  );
  return (
    <>
      {waves.length > 0 && <Waves waves={waves} />}
      <Card title="From the library" icon={Library}>
        {round === 0 ? picker : <Disclosure summary="Choose a reinforcement">{picker}</Disclosure>}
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
