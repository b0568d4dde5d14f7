import { PawPrint, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formOf } from '../../../rulesets/annulus/client.ts';
import { Empty, Grid, Page, Row, Section } from '../../kit/index.ts';
import { useCampaign } from '../../shell/index.ts';
import { BlockSummary } from '../blocks/summary.tsx';
import { FormButton, runBy, useAnnulus } from '../parts.tsx';
import { UnitCard } from './unit-card.tsx';

export function CreaturesScreen(): ReactNode {
  const { creatures, players } = useAnnulus();
  const { viewer } = useCampaign();
  const groups = [
    { title: 'Adventurers', members: creatures.filter(({ owners }) => owners.length > 0) },
    { title: 'The referee’s creatures', members: creatures.filter(({ owners }) => owners.length === 0) },
  ].filter(({ members }) => members.length > 0);
  const add = viewer.role !== 'spectator' && (
    <FormButton command={{ type: 'add creature' }} action="Save" wide variant="primary" size="normal" icon={Plus}>
      Add a creature
    </FormButton>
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
                <BlockSummary block={creature.block} kind={formOf(creature)} />
                {creature.yours && (
                  <Row>
                    <FormButton command={{ type: 'edit creature', unit: creature.id }} action="Save" wide icon={Pencil}>
                      Edit
                    </FormButton>
                  </Row>
                )}
              </UnitCard>
            ))}
          </Grid>
        </Section>
      ))}
    </Page>
  );
}
