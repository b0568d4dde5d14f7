import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { TRAININGS } from '../../../rulesets/mass-combat/army/design.ts';
import { troopsCalled } from '../../../rulesets/mass-combat/army/limits.ts';
import { Card, Meter, Stack } from '../../kit/index.ts';
import { Figures } from '../parts/figures.tsx';
import { type OwnColony, useOrders } from '../parts/war.ts';
import { EdictField } from './colony-dialog.tsx';

export function Troops({ colony: { id, books } }: { colony: OwnColony }): ReactNode {
  const { send } = useOrders();
  return (
    <Card title="Troops" icon={UsersRound}>
      {TRAININGS.map((training) => {
        const { pool, free, levelCap } = books.troops[training];
        return (
          <Stack gap={2} key={training}>
            <Meter
              label={`${troopsCalled(training)} under arms`}
              value={pool.value - free.value}
              max={pool.value}
              tone={free.value < 0 ? 'bad' : 'accent'}
            />
            <Figures
              figures={[
                ['Pool', pool],
                ['Free to draft', free],
                ['Level cap', levelCap],
              ]}
            />
          </Stack>
        );
      })}
      <EdictField value={books.edict} onChange={(edict) => send({ type: 'change colony', colony: id, edict })} />
    </Card>
  );
}
