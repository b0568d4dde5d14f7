import type { ReactNode } from 'react';
import type { Answer } from '../../../api/routes.ts';
import { capitalise, counted } from '../../../language/text.ts';
import { Badge, Button, confirm, Disclosure, type Tone } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import type { OpenCampaign } from '../data/campaign.ts';
import { When } from '../when.tsx';

export type Webhook = Answer<'GET /api/campaigns/:id/webhooks'>[number];
type Delivery = Webhook['deliveries'][number];

const LATEST_SHOWN = 3;

const TONES: Record<Delivery['state'], Tone> = {
  waiting: 'info',
  sending: 'info',
  sent: 'good',
  unconfirmed: 'warn',
  failed: 'bad',
  expired: 'neutral',
  dismissed: 'neutral',
};

export function isPending({ state }: Delivery): boolean {
  return state === 'waiting' || state === 'sending';
}

export function aboutWebhook(
  { id, who: as }: OpenCampaign,
  who: string,
): { params: { id: string; who: string }; query: { as: string } } {
  return { params: { id, who }, query: { as } };
}

/** The latest posts and any in trouble, with the rest folded away. */
export function Deliveries({ webhook }: { webhook: Webhook }): ReactNode {
  const shown = webhook.deliveries.filter((delivery, index) => index < LATEST_SHOWN || mayRetry(delivery));
  const rest = webhook.deliveries.filter((delivery) => !shown.includes(delivery));
  const rows = (deliveries: Delivery[]): ReactNode => (
    <ul className="rows">
      {deliveries.map((delivery) => (
        <DeliveryRow key={delivery.number} who={webhook.for} delivery={delivery} />
      ))}
    </ul>
  );
  return (
    <>
      {rows(shown)}
      {rest.length > 0 && <Disclosure summary={counted(rest.length, 'earlier post')}>{rows(rest)}</Disclosure>}
    </>
  );
}

function DeliveryRow({ who, delivery }: { who: string; delivery: Delivery }): ReactNode {
  const { title, part, parts, state, note, changedAt } = delivery;
  const name = parts > 1 ? `${title} (${part}/${parts})` : title;
  const retrying = useWrite(retry);
  return (
    <li>
      <div className="row-name">
        <strong>{name}</strong> <Badge tone={TONES[state]}>{capitalise(state)}</Badge>
        <p className="small muted">
          <When at={changedAt} /> {note && `· ${note}`}
        </p>
      </div>
      {mayRetry(delivery) && (
        <Button
          size="small"
          aria-label={`Send again: ${name}`}
          busy={retrying.busy}
          onClick={() => retrying.run(who, delivery)}
        >
          Send again
        </Button>
      )}
    </li>
  );
}

function mayRetry({ state }: Delivery): boolean {
  return state === 'failed' || state === 'unconfirmed';
}

export function confirmRepeat(): Promise<boolean> {
  const message = 'It may have arrived. Look in the channel first, or it could appear twice.';
  return confirm({ title: 'Send it again?', message, action: 'Send again' });
}

async function retry(campaign: OpenCampaign, who: string, { state, number }: Delivery): Promise<void> {
  if (state === 'unconfirmed' && !(await confirmRepeat())) return;
  await write('POST /api/campaigns/:id/webhooks/:who/retry', { ...aboutWebhook(campaign, who), body: { number } });
}
