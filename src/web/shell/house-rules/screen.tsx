import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Tables } from '../../../campaign/answers.ts';
import { entryOf, fieldsOf } from '../../../packs/shape.ts';
import { Button, Callout, FieldError, Loaded, Page, Tabs } from '../../kit/index.ts';
import { call } from '../data/api.ts';
import { asked, useCampaign, useKept } from '../data/campaign.ts';
import { PackFileEditor } from './pack-file.tsx';
import { TablesContext } from './plain-field.tsx';
import { useProposal } from './proposal.tsx';
import { SectionEditor } from './section.tsx';
import { TableEditor } from './table.tsx';
import { labelOf } from './values.ts';
import './house-rules.css';

const SETTINGS = 'settings';
const FILE = 'pack file';

/** One screen for every game: its tabs and forms are drawn from the JSON Schema of the game's tables. */
export default function HouseRulesScreen(): ReactNode {
  const { id, who, sealed } = useCampaign();
  const query = useQuery({
    queryKey: [id, who, 'house rules'],
    queryFn: () => call('GET /api/campaigns/:id/house-rules', asked({ id, who })) as Promise<Tables>,
  });
  const when = sealed ? 'Once play has begun, it applies from the next turn.' : 'It applies from the next move.';
  return (
    <Page title="House rules" lead={`You see what each change does to the players before you make it. ${when}`}>
      <Loaded query={query}>{(tables) => <Editors {...tables} />}</Loaded>
    </Page>
  );
}

function Editors({ shape, latest, standard, waiting }: Tables): ReactNode {
  const [chosen, choose] = useKept('house rules tab', SETTINGS);
  const names = [...new Set([SETTINGS, ...fieldsOf(shape).map(([name]) => name), FILE])];
  const section = shape.properties?.[chosen];
  const entry = section && entryOf(section);
  const tables = { latest, standard };
  return (
    <TablesContext value={latest}>
      {waiting && <Waiting />}
      <Tabs
        label="Rules to change"
        tabs={names.map((value) => ({ value, label: labelOf(value) }))}
        value={chosen}
        onChange={choose}
      >
        {!section && <PackFileEditor />}
        {entry && <TableEditor key={chosen} table={chosen} shape={entry} {...tables} />}
        {section && !entry && <SectionEditor key={chosen} section={chosen} shape={section} {...tables} />}
      </Tabs>
    </TablesContext>
  );
}

function Waiting(): ReactNode {
  const { propose, busy, error, dialog } = useProposal();
  const callOff = (
    <Button size="small" busy={busy} onClick={() => propose({ changes: { base: 'in force' } })}>
      Call them off
    </Button>
  );
  return (
    <Callout title="Changes wait for the next turn" actions={callOff}>
      This page shows the rules as they will be. The first chapter of the rulebook lists what changes.
      <FieldError error={error} />
      {dialog}
    </Callout>
  );
}
