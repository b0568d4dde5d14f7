import { type ReactNode, useState } from 'react';
import type { Named } from '../../tabletop/library/prepared.ts';
import { Stack, toast } from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';
import type { Catalogue } from './game.ts';
import { type Arrival, ArrivalFields, Picker } from './picker.tsx';

interface BringOnProps<Design extends Named> {
  catalogue: Catalogue<Design>;
  sides: readonly [string, string];
  /** Of the fight, and 0 until it begins. */
  round: number;
}

/** Puts entries of the library on the map of the fight that is on the table. */
export function BringOn<Design extends Named>({ catalogue, sides, round }: BringOnProps<Design>): ReactNode {
  const { send } = useCommand<object>();
  const [arrival, setArrival] = useState<Arrival>({ side: 1, round: 1, hidden: false });
  const present = Math.max(1, round);

  async function add(name: string, cell: string | null): Promise<void> {
    const receipt = await send({ type: 'bring on', name, ...arrival, cell: cell ?? undefined });
    if (receipt && arrival.round > present) toast(`${name} will arrive in round ${arrival.round}.`, 'good');
  }

  return (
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
}
