import { type ReactNode, useState } from 'react';
import type { Tables } from '../../../campaign/answers.ts';
import { entryOf, fieldsOf } from '../../../packs/shape.ts';
import {
  Button,
  Callout,
  Card,
  DownloadButton,
  FieldError,
  FileField,
  Form,
  Loaded,
  Page,
  Row,
  SubmitRow,
  Tabs,
  TextArea,
} from '../../kit/index.ts';
import { asked, useCampaign, useKept, useKeptUnsaved } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { useProposal } from './proposal.tsx';
import { SectionEditor } from './section.tsx';
import { TableEditor } from './table.tsx';
import { TablesContext } from './value-field.tsx';
import { labelOf } from './values.ts';
import './house-rules.css';
import { FileUp, Share2 } from 'lucide-react';
import { readTextFile } from '../../../language/files.ts';
import { MAX_PACK_BYTES } from '../../../packs/limits.ts';
import { useAction } from '../data/action.ts';
import { addressOf } from '../data/api.ts';

const SETTINGS = 'settings';
const FILE = 'pack file';

/** One screen for every game: its tabs and forms are drawn from the JSON Schema of the game's tables. */
export default function HouseRulesScreen(): ReactNode {
  const { sealed } = useCampaign();
  const query = useAnswer('GET /api/campaigns/:id/house-rules');
  const when = sealed ? 'Once play has begun, it applies from the next turn.' : 'It applies from the next move.';
  return (
    <Page title="House rules" lead={`You see what each change does to the players before you make it. ${when}`}>
      <Loaded query={query}>{(tables) => <Editors {...(tables as Tables)} />}</Loaded>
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

const UNNAMED = 'pack';

function PackFileEditor(): ReactNode {
  const campaign = useCampaign();
  const { value: text, set: setText, forget, discard } = useKeptUnsaved('pack text', '');
  const [name, setName] = useState(UNNAMED);
  const { propose, busy, error, dialog } = useProposal(() => {
    forget();
    setName(UNNAMED);
  });
  const open = useAction(
    async (file: File | null) => {
      if (!file) return;
      discard(`${file.name} replaced the pack that was here.`, await readTextFile(file, MAX_PACK_BYTES));
      setName(file.name);
    },
    { inline: true },
  );
  return (
    <>
      <Card title="Apply a pack" icon={FileUp} lead="A pack is YAML, and can make many changes at once.">
        <Form onSubmit={() => propose({ pack: { name, text } })}>
          <FileField label="Open a file" accept=".yaml,.yml,.json,.txt" onChange={open.run} error={open.error} />
          <TextArea
            label="The pack"
            mono
            rows={14}
            placeholder={'settings:\n  …'}
            value={text}
            onChange={setText}
            error={error}
          />
          <SubmitRow action="Preview" busy={busy} />
        </Form>
      </Card>
      <Card title="Share these rules" icon={Share2}>
        <p>All of this campaign's house rules as one pack, for another campaign. It holds the secret ones too.</p>
        <Row>
          <DownloadButton href={addressOf('GET /api/campaigns/:id/house-rules.yaml', asked(campaign))}>
            Export the pack
          </DownloadButton>
        </Row>
      </Card>
      {dialog}
    </>
  );
}
