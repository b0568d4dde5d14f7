import { FileUp, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { readTextFile } from '../../../language/files.ts';
import { MAX_PACK_BYTES } from '../../../packs/limits.ts';
import { Button, Card, DownloadButton, FileField, Form, Row, TextArea } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { addressOf } from '../data/api.ts';
import { asked, useCampaign, useKeptUnsaved } from '../data/campaign.ts';
import { useProposal } from './proposal.tsx';

const UNNAMED = 'pack';

export function PackFileEditor(): ReactNode {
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
          <Row>
            <Button type="submit" variant="primary" busy={busy}>
              Preview
            </Button>
          </Row>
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
