import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded, Page, Section } from '../../kit/index.ts';
import { call } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { isPending, type Webhook } from './deliveries.tsx';
import { WebhookCard } from './webhook-card.tsx';

const BUSY_POLL_MS = 1500;
const IDLE_POLL_MS = 20_000;

const HOW =
  'In a Discord channel’s settings, choose Integrations, Webhooks, New Webhook, then Copy Webhook URL. Muster never shows an address again.';

export default function DiscordScreen(): ReactNode {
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
    <Page title="Discord" width="narrow" lead={HOW}>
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
    </Page>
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
      <Section
        title="Players"
        lead="Each player sets their own, on this screen. To set one for a player, view as them."
      >
        {seats.map(({ id, name }) => (
          <WebhookCard key={id} title={name} level={3} who={id} webhooks={webhooks} />
        ))}
      </Section>
    </>
  );
}
