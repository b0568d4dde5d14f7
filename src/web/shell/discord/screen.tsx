import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button, Callout, Card, confirm, Form, Loaded, Page, Section, SubmitRow, TextField } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { call, write } from '../data/api.ts';
import { asked, type OpenCampaign, useCampaign } from '../data/campaign.ts';
import { BotCard } from './bot.tsx';
import { aboutWebhook, Deliveries, isPending, type Webhook } from './deliveries.tsx';

const BUSY_POLL_MS = 1500;
const IDLE_POLL_MS = 20_000;

const HOW =
  'With no bot, Muster can still post reports. In a Discord channel’s settings, choose Integrations, Webhooks, New Webhook, then Copy Webhook URL. Muster never shows an address again.';

export default function DiscordScreen(): ReactNode {
  return (
    <Page title="Discord" width="narrow">
      <BotCard />
      {useCampaign().sealed && <Webhooks />}
    </Page>
  );
}

function Webhooks(): ReactNode {
  const campaign = useCampaign();
  // Deliveries are no part of the scene, so no live update tells of them.
  const query = useQuery({
    queryKey: [campaign.id, campaign.who, 'webhooks'],
    queryFn: () => call('GET /api/campaigns/:id/webhooks', asked(campaign)),
    refetchInterval: ({ state }) =>
      state.data?.some(({ working, deliveries }) => working && deliveries.some(isPending))
        ? BUSY_POLL_MS
        : IDLE_POLL_MS,
  });
  return (
    <Section title="Webhooks" lead={HOW}>
      <Loaded query={query}>
        {(webhooks) =>
          campaign.viewer.role === 'referee' ? (
            <EveryWebhook webhooks={webhooks} />
          ) : (
            <WebhookCard
              title="Your reports"
              lead="Your private reports and reminders. Use a channel that only you can read."
              who={campaign.who}
              webhooks={webhooks}
            />
          )
        }
      </Loaded>
    </Section>
  );
}

function EveryWebhook({ webhooks }: { webhooks: Webhook[] }): ReactNode {
  const seats = useCampaign().seats?.filter(({ id }) => webhooks.some((webhook) => webhook.for === id)) ?? [];
  return (
    <>
      <WebhookCard
        title="Public channel"
        lead="Public reports, reminders and changes to the deadline."
        who="spectator"
        webhooks={webhooks}
      />
      <WebhookCard
        title="Referee’s channel"
        lead="Your own report, and word when a draft is waiting or the clock has stopped. Keep it private."
        who="referee"
        webhooks={webhooks}
      />
      {seats.map(({ id, name }) => (
        <WebhookCard key={id} title={name} who={id} webhooks={webhooks} />
      ))}
      <p className="muted">Each player sets their own, on this screen. To set one for a player, view as them.</p>
    </>
  );
}

interface WebhookCardProps {
  title: string;
  lead?: string;
  /** Whose webhook it is about, among `webhooks`. */
  who: string;
  webhooks: Webhook[];
}

function WebhookCard({ who, webhooks, ...card }: WebhookCardProps): ReactNode {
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
    <Card {...card} level={3} actions={actions}>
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
      <SubmitRow action="Connect" busy={setting.busy} />
    </Form>
  );
}

async function remove(campaign: OpenCampaign, who: string): Promise<void> {
  const message = 'Posts that are still waiting will not be sent. Every report stays in Muster.';
  if (!(await confirm({ title: 'Remove this webhook?', message, action: 'Remove', danger: true }))) return;
  await write('DELETE /api/campaigns/:id/webhooks/:who', aboutWebhook(campaign, who));
}
