import { MailPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Card, confirm, Row } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, type OpenCampaign } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { useCurrentLink } from '../data/session.ts';
import { SharedLink } from '../sharing/shared-link.tsx';

export function InvitationCard(): ReactNode {
  const { data } = useAnswer('GET /api/campaigns/:id/seat-requests');
  const url = useCurrentLink(data?.invitation);
  const opening = useWrite((campaign) => write('POST /api/campaigns/:id/invitation', asked(campaign)));
  const closing = useWrite(close);
  return (
    <Card
      title="Invitation"
      icon={MailPlus}
      lead="One link for everyone. Post it where your players are: each asks for a seat, and you approve."
    >
      {url && <SharedLink url={url} label="the invitation" />}
      {data && (
        <Row>
          {url ? (
            <Button size="small" busy={closing.busy} onClick={() => closing.run()}>
              Close the invitation
            </Button>
          ) : (
            <Button variant="primary" busy={opening.busy} onClick={() => opening.run()}>
              Make an invitation
            </Button>
          )}
        </Row>
      )}
    </Card>
  );
}

async function close(campaign: OpenCampaign): Promise<void> {
  const message = 'Nobody else can ask through it. Players keep their seats, and you can make another.';
  if (!(await confirm({ title: 'Close the invitation?', message, action: 'Close it' }))) return;
  await write('DELETE /api/campaigns/:id/invitation', asked(campaign));
}
