import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { COMMANDER, type Command } from '../../rulesets/annulus/client.ts';
import { Card, Checkbox, IconButton, Page, Row, Table } from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';
import { FormButton, useAnnulus } from './parts.tsx';

export function ArchetypesScreen(): ReactNode {
  const { unlocked, implausible } = useAnnulus().pack;
  const { send } = useCommand<Command>();
  const plausible = (name: string): ReactNode => (
    <Checkbox
      label={`${name} is plausible for soldiers`}
      hideLabel
      checked={!implausible.includes(name)}
      onChange={(on) => send({ type: 'archetypes', names: [name], status: on ? 'unlocked' : 'implausible' })}
    />
  );
  const lock = (name: string): ReactNode => (
    <IconButton
      icon={X}
      size="small"
      label={`Lock ${name}`}
      onClick={() => send({ type: 'archetypes', names: [name], status: 'locked' })}
    />
  );
  return (
    <Page title="Archetypes" width="narrow" lead="Those unlocked in your campaign. Muster knows them by name alone.">
      <Card>
        <Table
          label="Unlocked archetypes"
          rows={unlocked}
          rowKey={(name) => name}
          columns={[
            { header: 'Archetype', cell: (name) => name },
            { header: 'For soldiers', cell: (name) => (name === COMMANDER ? 'Officers only' : plausible(name)) },
            { header: 'Lock', hideHeader: true, align: 'end', cell: lock },
          ]}
        />
        <Unlock />
      </Card>
    </Page>
  );
}

export function Unlock(): ReactNode {
  return (
    <Row>
      <FormButton command={{ type: 'archetypes', status: 'unlocked' }} title="Unlock archetypes" action="Unlock">
        Unlock archetypes
      </FormButton>
    </Row>
  );
}
