import { useQuery } from '@tanstack/react-query';
import { MailWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer } from '../../../api/routes.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { Button, Card, LinkButton, Row } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { call, write } from '../data/api.ts';
import { asked, type OpenCampaign, useCampaign } from '../data/campaign.ts';
import { confirmRepeat } from '../discord/deliveries.tsx';

type Trouble = Answer<'GET /api/campaigns/:id/deliveries/troubles'>[number];

/** Deliveries are no part of the scene, so no live update tells of them. */
const POLL_MS = 10_000;

/** What has not reached Discord, where the referee will see it. */
export function DeliveryTroubles(): ReactNode {
  const campaign = useCampaign();
  const { data: troubles = [] } = useQuery({
    queryKey: [campaign.id, campaign.who, 'delivery troubles'],
    queryFn: () => call('GET /api/campaigns/:id/deliveries/troubles', asked(campaign)),
    refetchInterval: POLL_MS,
  });
  if (troubles.length === 0) return null;
  const details = (
    <LinkButton size="small" to={`${campaign.base}/discord`}>
      Discord settings
    </LinkButton>
  );
  return (
    <Card tone="warn" icon={MailWarning} title="Posts in trouble" actions={details}>
      <ul className="rows">
        {troubles.map((trouble) => (
          <TroubleRow key={trouble.destination} trouble={trouble} />
        ))}
      </ul>
    </Card>
  );
}

function TroubleRow({ trouble }: { trouble: Trouble }): ReactNode {
  const { stuck, deliveries } = trouble;
  const name = readerOf(trouble, useCampaign());
  const settling = useWrite(settle);
  const titles = joinWords([...new Set(deliveries.map(({ title }) => title))]);
  const fate = deliveries.some(isUnconfirmed) ? 'may not have arrived' : 'did not arrive';
  const button = (label: string, action: 'retry' | 'dismiss'): ReactNode => (
    <Button
      size="small"
      aria-label={`${label}: ${name}`}
      busy={settling.busy}
      onClick={() => settling.run(trouble, action)}
    >
      {label}
    </Button>
  );
  return (
    <li>
      <div className="row-name" style={{ flexBasis: '16rem' }}>
        <strong>{name}</strong>
        {stuck && <p className="small">{stuck}</p>}
        {deliveries.length > 0 && (
          <p className="small">
            {counted(deliveries.length, 'post')} {fate} ({titles}). {deliveries.at(-1)?.note}
          </p>
        )}
      </div>
      {deliveries.length > 0 && (
        <Row>
          {button('Send again', 'retry')}
          {button('Dismiss', 'dismiss')}
        </Row>
      )}
    </li>
  );
}

function readerOf({ for: who }: Trouble, { seats }: OpenCampaign): string {
  if (who === 'spectator') return 'Public channel';
  return who === 'referee' ? 'Your own reports' : (seats?.find(({ id }) => id === who)?.name ?? who);
}

function isUnconfirmed({ state }: Trouble['deliveries'][number]): boolean {
  return state === 'unconfirmed';
}

async function settle(campaign: OpenCampaign, trouble: Trouble, action: 'retry' | 'dismiss'): Promise<void> {
  const { destination, deliveries } = trouble;
  if (action === 'retry' && deliveries.some(isUnconfirmed) && !(await confirmRepeat())) return;
  const body = { destination, numbers: deliveries.map(({ number }) => number), action };
  await write('POST /api/campaigns/:id/deliveries/troubles', { ...asked(campaign), body });
}
