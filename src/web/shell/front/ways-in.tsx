import { KeyRound, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { readTextFile } from '../../../language/files.ts';
import { Button, Card, FileField, Form, Row, TextField } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { write } from '../data/api.ts';
import { type Created, CreatedDialog } from './created.tsx';
import { openLink } from './link-page.tsx';

const SCRIPT = /\.muster(\.txt)?$/i;

export function OpenLink(): ReactNode {
  const [link, setLink] = useState('');
  const navigate = useNavigate();
  const open = useAction(
    async () => {
      navigate(await openLink(link));
      setLink('');
    },
    { inline: true },
  );
  return (
    <Card title="Join by link" icon={KeyRound} lead="Your referee sends you a link of your own. You need no account.">
      <Form onSubmit={open.run}>
        <TextField label="Your link" mono value={link} onChange={setLink} error={open.error} />
        <Row>
          <Button type="submit" busy={open.busy}>
            Open the link
          </Button>
        </Row>
      </Form>
    </Card>
  );
}

export function ImportCampaign(): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const [created, setCreated] = useState<Created | null>(null);
  const upload = useAction(() => createFrom(file), { inline: true });
  return (
    <Card title="Import a campaign" icon={Upload} lead="It becomes a new campaign, with new links for everyone.">
      <Form onSubmit={async () => setCreated(await upload.run())}>
        <FileField label="An export (.json) or a script (.muster)" onChange={setFile} error={upload.error} />
        <Row>
          <Button type="submit" busy={upload.busy}>
            Import
          </Button>
        </Row>
      </Form>
      {created && <CreatedDialog created={created} />}
    </Card>
  );
}

async function createFrom(file: File | null): Promise<Created> {
  if (!file) throw new Error('Choose a file first.');
  if (!SCRIPT.test(file.name)) return write('POST /api/campaigns/from-export', { body: file });
  const body = { name: file.name.replace(SCRIPT, ''), script: await readTextFile(file) };
  return write('POST /api/campaigns/from-script', { body });
}
