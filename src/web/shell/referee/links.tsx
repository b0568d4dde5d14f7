import { UserPlus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer } from '../../../api/routes.ts';
import { Button, Callout, Card, confirm, Empty, Loaded, Page, Row, Verbatim } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, type OpenCampaign, useCampaign } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { rememberLink, useIssuedLinks } from '../data/session.ts';
import { StatusBadge } from '../seat-status.tsx';
import { When } from '../when.tsx';

type Holder = Answer<'GET /api/campaigns/:id/links'>[number];

const OTHERS = ['referee', 'spectator'];
const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

export default function LinksScreen(): ReactNode {
  const { id } = useCampaign();
  const links = useAnswer('GET /api/campaigns/:id/links');
  const isLocal = Object.values(useIssuedLinks(id)).some((url) => url && LOOPBACK.test(url));
  const inviting = useWrite(invite);
  const inviteButton = (
    <Button variant="primary" icon={UserPlus} busy={inviting.busy} onClick={() => inviting.run()}>
      Invite a player
    </Button>
  );
  return (
    <Page
      title="Links"
      width="narrow"
      lead="A link is a key: send each one privately. It is shown only when it is issued."
    >
      {isLocal && (
        <Callout tone="warn" title="These links work only on this computer">
          To let others in, start Muster with <kbd>--host</kbd> and <kbd>--public-url</kbd>.
        </Callout>
      )}
      <Loaded query={links}>
        {(holders) => (
          <>
            <Card title="Players" actions={inviteButton}>
              <Holders holders={holders.filter((holder) => !OTHERS.includes(holder.as))} />
            </Card>
            <Card title="Others" lead="Spectators see only what is public. The referee’s link shows every secret.">
              <Holders holders={holders.filter((holder) => OTHERS.includes(holder.as))} />
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Holders({ holders }: { holders: Holder[] }): ReactNode {
  if (holders.length === 0) {
    return (
      <Empty icon={UsersRound} title="No seats yet">
        Inviting a player opens a seat, and gives you the link to send them.
      </Empty>
    );
  }
  return (
    <ul className="rows">
      {holders.map((holder) => (
        <HolderRow key={holder.as} holder={holder} />
      ))}
    </ul>
  );
}

function HolderRow({ holder }: { holder: Holder }): ReactNode {
  const { as, name, issuedAt } = holder;
  const { id, seats } = useCampaign();
  const url = useIssuedLinks(id)[as];
  const status = seats?.find((seat) => seat.id === as)?.status;
  const issuing = useWrite(issue);
  const revoking = useWrite(revoke);
  const verb = issuedAt ? 'Reissue' : 'Issue';
  return (
    <li>
      <div className="row-name">
        <strong>{name}</strong> {(status === 'open' || status === 'out') && <StatusBadge status={status} />}
        <p className="small muted">
          {issuedAt ? (
            <>
              Issued <When at={issuedAt} />
            </>
          ) : (
            'No link'
          )}
        </p>
      </div>
      <Row>
        <Button
          size="small"
          aria-label={`${verb} the link of ${name}`}
          busy={issuing.busy}
          onClick={() => issuing.run(holder)}
        >
          {verb}
        </Button>
        {issuedAt && as !== 'referee' && (
          <Button
            size="small"
            variant="danger"
            aria-label={`Revoke the link of ${name}`}
            onClick={() => revoking.run(holder)}
          >
            Revoke
          </Button>
        )}
      </Row>
      {url && <Verbatim text={url} />}
    </li>
  );
}

async function invite(campaign: OpenCampaign): Promise<void> {
  const { link } = await write('POST /api/campaigns/:id/seats', { ...asked(campaign), body: {} });
  rememberLink(campaign.id, link.as, link.url);
}

async function issue({ id, sealed }: OpenCampaign, { as: who, name, issuedAt }: Holder): Promise<void> {
  const message = `The old link stops working at once, in open tabs too.${webhookWarning(sealed, who)}`;
  if (issuedAt && !(await confirm({ title: `Reissue the link of ${name}?`, message, action: 'Reissue' }))) return;
  rememberLink(id, who, (await write('POST /api/campaigns/:id/links/:who', { params: { id, who } })).url);
}

async function revoke({ id, sealed }: OpenCampaign, { as: who, name }: Holder): Promise<void> {
  const message = `It stops working at once, in open tabs too. Nothing in the game changes.${webhookWarning(sealed, who)}`;
  if (!(await confirm({ title: `Revoke the link of ${name}?`, message, action: 'Revoke', danger: true }))) return;
  await write('DELETE /api/campaigns/:id/links/:who', { params: { id, who } });
  rememberLink(id, who, undefined);
}

function webhookWarning(sealed: boolean, who: string): string {
  return sealed && who !== 'spectator' ? ' Any Discord webhook for its private reports is removed.' : '';
}
