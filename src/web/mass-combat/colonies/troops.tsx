import { Pencil, Plus, UserRound, UsersRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { signed } from '../../../engine/total.ts';
import { describeEntry, TRAININGS, troopsCalled } from '../../../rulesets/mass-combat/client.ts';
import { Card, IconButton, Meter, Select, Stack } from '../../kit/index.ts';
import { openCommandForm } from '../../shell/index.ts';
import { byName } from '../parts/controls.tsx';
import { Figures } from '../parts/figures.tsx';
import { FormButton, type OwnColony, useOrders, useWar } from '../parts/war.ts';

export function Troops({ colony: { id, books } }: { colony: OwnColony }): ReactNode {
  const { send } = useOrders();
  const { edicts } = useWar().pack;
  const inForce = edicts.find(({ name }) => name === books.edict);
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
      <Select
        label="Recruitment edict"
        options={byName(edicts)}
        hint={inForce && describeEntry(inForce)}
        value={books.edict}
        onChange={(edict) => send({ type: 'change colony', colony: id, edict })}
      />
    </Card>
  );
}

export function Commanders({ colony }: { colony: OwnColony }): ReactNode {
  const { armies } = useWar();
  const { commanders } = colony.books;
  const commission = { type: 'commission', colony: colony.id } as const;
  const add = (
    <FormButton icon={Plus} command={commission} action="Commission">
      Commission
    </FormButton>
  );
  return (
    <Card title="Commanders" icon={UserRound} actions={add}>
      {commanders.length === 0 && <p className="muted">None yet. An army without one is led by a generic commander.</p>}
      {commanders.map(({ army, ...commander }) => (
        <div className="mc-chosen" key={commander.name}>
          <div>
            <strong>{commander.name}</strong>
            <p className="small muted">
              {commander.kind === 'player' ? 'PC' : 'NPC'} · Cha {signed(commander.cha)} · ranks {commander.ranks} ·{' '}
              {army === null ? 'free to lead' : `leads ${armies.find(({ id }) => id === army)?.name ?? army}`}
            </p>
          </div>
          <IconButton
            icon={Pencil}
            label={`Edit ${commander.name}`}
            onClick={() =>
              openCommandForm({ command: commission, suggested: { commander }, title: commander.name, action: 'Save' })
            }
          />
          <IconButton
            icon={X}
            label={`Dismiss ${commander.name}`}
            onClick={() =>
              openCommandForm({
                command: { type: 'dismiss', colony: colony.id, commander: commander.name },
                about: `Any army that ${commander.name} leads passes to a generic commander.`,
                action: 'Dismiss',
              })
            }
          />
        </div>
      ))}
    </Card>
  );
}
