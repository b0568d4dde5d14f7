import { type ReactNode, useState } from 'react';
import { Button, Callout, Card, confirm, Form, Row, TextField } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import type { OpenCampaign } from '../data/campaign.ts';
import { aboutWebhook, Deliveries, type Webhook } from './deliveries.tsx';

interface WebhookCardProps {
  title: string;
  lead?: string;
  level?: 3;
  /** Whose webhook it is about, among `webhooks`. */
  who: string;
  webhooks: Webhook[];
}

export function WebhookCard({ who, webhooks, ...card }: WebhookCardProps): ReactNode {
  const webhook = webhooks.find((each) => each.for === who);
  const [isReplacing, setReplacing] = useState(false);
  const removing = useWrite(remove);
  const actions = webhook && (
    <>
      <Button size="small" aria-expanded={isReplacing} onClick={() => setReplacing(!isReplacing)}>
        Replace
      </Button>
      <Button size="small" variant="danger" onClick={() => removing.run(who)}>
        Remove
      </Button>
    </>
  );
  return (
    <Card {...card} actions={actions}>
      {webhook?.working === false && (
        <Callout tone="bad">Discord no longer knows this webhook. Posts will wait until you set another.</Callout>
      )}
      {(!webhook?.working || isReplacing) && <AddressForm who={who} onDone={() => setReplacing(false)} />}
      {webhook && <Deliveries webhook={webhook} />}
    </Card>
  );
}

function AddressForm({ who, onDone }: { who: string; onDone: () => void }): ReactNode {
  const [address, setAddress] = useState('');
  const setting = useWrite(
    (campaign) => write('POST /api/campaigns/:id/webhooks/:who', { ...aboutWebhook(campaign, who), body: { address } }),
    { inline: true },
  );
  return (
    <Form onSubmit={async () => (await setting.run()) && onDone()}>
      <TextField
        label="Webhook address"
        placeholder="Paste it here"
        mono
        required
        value={address}
        onChange={setAddress}
        error={setting.error}
      />
      <Row>
        <Button type="submit" variant="primary" busy={setting.busy}>
          Connect
        </Button>
      </Row>
    </Form>
  );
}

async function remove(campaign: OpenCampaign, who: string): Promise<void> {
  const message = 'Posts that are still waiting will not be sent. Every report stays in Muster.';
  if (!(await confirm({ title: 'Remove this webhook?', message, action: 'Remove', danger: true }))) return;
  await write('DELETE /api/campaigns/:id/webhooks/:who', aboutWebhook(campaign, who));
}
