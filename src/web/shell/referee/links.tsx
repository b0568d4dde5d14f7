import { UserPlus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer } from '../../../api/routes.ts';
import { Button, Card, confirm, Empty, Loaded, Page, Row } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, type OpenCampaign, useCampaign } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { rememberLink, useCurrentLink, useIssuedLinks } from '../data/session.ts';
import { InvitationCard } from '../joining/invitation-card.tsx';
import { SeatRequests } from '../joining/seat-requests.tsx';
import { StatusBadge } from '../seat-status.tsx';
import { OnlineCard } from '../sharing/online-card.tsx';
import { SharedLink } from '../sharing/shared-link.tsx';
import { When } from '../when.tsx';

type Holder = Answer<'GET /api/campaigns/:id/links'>[number];

const OTHERS = ['referee', 'spectator'];

export default function LinksScreen(): ReactNode {
  const links = useAnswer('GET /api/campaigns/:id/links');
  const inviting = useWrite(invite);
  const inviteButton = (
    <Button icon={UserPlus} busy={inviting.busy} onClick={() => inviting.run()}>
      Invite a player
    </Button>
  );
  return (
    <Page title="Links" width="narrow">
      <SeatRequests />
      <OnlineCard />
      <InvitationCard />
      <Loaded query={links}>
        {(holders) => (
          <>
            <Card
              title="Players"
              lead="A player’s link is a key: send it privately. It is shown only when it is issued."
              actions={inviteButton}
            >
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
        Approve those who ask through the invitation, or invite one player to get a link to send them.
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
  const url = useCurrentLink(useIssuedLinks(id)[as]);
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
      {url && <SharedLink url={url} label={`the link of ${name}`} />}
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
