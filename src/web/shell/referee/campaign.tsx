import { Archive, Sheet, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { looseSpelling } from '../../../language/names.ts';
import { Button, Card, Dialog, DownloadButton, Page, Row, SubmitRow, TextField, toast } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { addressOf, write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { useLedgerAddress } from '../data/reading.ts';

export default function CampaignScreen(): ReactNode {
  const campaign = useCampaign();
  const ledger = useLedgerAddress();
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Page title="Campaign" width="narrow" lead={campaign.name}>
      <Card title="Export" icon={Archive}>
        <p>
          The whole campaign as one file, to keep as a backup or to import on another Muster. It holds every secret and
          the dice to come, so keep it from your players. It holds no links.
        </p>
        <Row>
          <DownloadButton variant="primary" href={addressOf('GET /api/campaigns/:id/export', asked(campaign))}>
            Export the campaign
          </DownloadButton>
        </Row>
      </Card>
      <Card title="Ledger" icon={Sheet}>
        <p>Every account in every report, from opening to closing, for a spreadsheet.</p>
        <Row>
          <DownloadButton href={ledger}>Download as CSV</DownloadButton>
        </Row>
      </Card>
      <Card title="Delete" icon={Trash2}>
        <p>Removes the campaign and its history for everyone. Only an export can bring it back.</p>
        <Row>
          <Button variant="danger" onClick={() => setDeleting(true)}>
            Delete the campaign
          </Button>
        </Row>
      </Card>
      {isDeleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id, who, name } = useCampaign();
  const [typed, setTyped] = useState('');
  const navigate = useNavigate();

  async function remove(): Promise<void> {
    if (!typed.trim() || looseSpelling(typed) !== looseSpelling(name)) throw new Error(`Type “${name}” to delete it.`);
    await write('DELETE /api/campaigns/:id', asked({ id, who }));
    toast(`Deleted ${name}.`);
    navigate('/');
  }

  const { run, busy, error } = useAction(remove, { inline: true });
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose} onSubmit={run}>
      <TextField label="Type its name to be sure" value={typed} onChange={setTyped} error={error} />
      <SubmitRow action="Delete for ever" justify="end" variant="danger" busy={busy} onCancel={onClose} />
    </Dialog>
  );
}
