import { PawPrint, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Creature } from '../../../rulesets/annulus/state.ts';
import type { UnitView } from '../../../rulesets/annulus/view.ts';
import { Button, Empty, Grid, Page, Row, Section } from '../../kit/index.ts';
import { useCampaign } from '../../shell/index.ts';
import { BlockDialog } from '../blocks/block-dialog.tsx';
import { BlockSummary } from '../blocks/summary.tsx';
import { useAnnulus, useIsReferee, useOrders } from '../orders.tsx';
import { OwnersField, runBy } from '../owners.tsx';
import { UnitCard } from './unit-card.tsx';

export function CreaturesScreen(): ReactNode {
  const { creatures, players } = useAnnulus();
  const { viewer } = useCampaign();
  const [editing, setEditing] = useState<UnitView<Creature> | 'new' | null>(null);
  const groups = [
    { title: 'Adventurers', members: creatures.filter(({ owners }) => owners.length > 0) },
    { title: 'The referee’s creatures', members: creatures.filter(({ owners }) => owners.length === 0) },
  ].filter(({ members }) => members.length > 0);
  const add = viewer.role !== 'spectator' && (
    <Button variant="primary" icon={Plus} onClick={() => setEditing('new')}>
      Add a creature
    </Button>
  );
  return (
    <Page title="Lone creatures" lead="Adventurers, beasts and anyone else who fights outside a squad." actions={add}>
      {groups.length === 0 && (
        <Empty icon={PawPrint} title="No lone creatures yet">
          Each has its own size, attacks and three pools, and can be placed on the map beside the squads.
        </Empty>
      )}
      {groups.map(({ title, members }) => (
        <Section key={title} title={title}>
          <Grid min="19rem">
            {members.map((creature) => (
              <UnitCard key={creature.id} unit={creature} lead={runBy(players, creature.owners)}>
                <BlockSummary block={creature.block} kind="creature" />
                {creature.yours && (
                  <Row>
                    <Button size="small" icon={Pencil} onClick={() => setEditing(creature)}>
                      Edit
                    </Button>
                  </Row>
                )}
              </UnitCard>
            ))}
          </Grid>
        </Section>
      ))}
      {editing && (
        <CreatureDialog creature={editing === 'new' ? undefined : editing} onClose={() => setEditing(null)} />
      )}
    </Page>
  );
}

function CreatureDialog({ creature, onClose }: { creature: Creature | undefined; onClose: () => void }): ReactNode {
  const orders = useOrders();
  const isReferee = useIsReferee();
  const [chosen, setChosen] = useState(creature?.owners ?? []);
  const owners = isReferee ? chosen : undefined;
  return (
    <BlockDialog
      title={creature ? `Edit ${creature.name}` : 'Add a creature'}
      kind="creature"
      initial={creature?.block}
      orders={orders}
      onClose={onClose}
      finish={(block) => ({
        label: 'Save',
        command: creature
          ? { type: 'edit creature', unit: creature.id, block, owners }
          : { type: 'add creature', block, owners },
        fields: isReferee && <OwnersField value={chosen} onChange={setChosen} />,
      })}
    />
  );
}
