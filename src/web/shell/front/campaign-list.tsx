import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAMES } from '../../games.ts';
import { confirm, FieldError, IconButton, LinkButton, Row, Section } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { call } from '../data/api.ts';
import { cache } from '../data/cache.ts';
import { campaignPath } from '../data/campaign.ts';
import type { Session } from '../data/session.ts';

type Listed = Session['campaigns'][number];

const AS_REFEREE = [{ as: 'referee', name: 'Referee' }];

/** The campaigns whose links this browser holds or, for the host, all of them. */
export function CampaignList({ session }: { session: Session }): ReactNode {
  const hosted = useQuery({ queryKey: ['hosted'], queryFn: () => call('GET /api/campaigns'), enabled: session.host });
  const campaigns: Listed[] =
    hosted.data
      ?.toSorted((one, other) => other.updatedAt.localeCompare(one.updatedAt))
      .map((campaign) => {
        const held = session.campaigns.find(({ id }) => id === campaign.id)?.links ?? [];
        return { ...campaign, links: [...AS_REFEREE, ...held.filter((link) => link.as !== 'referee')] };
      }) ?? session.campaigns;
  if (campaigns.length === 0 && !hosted.error) return null;
  return (
    <Section title="Your campaigns">
      <FieldError error={hosted.error?.message} />
      <ul className="campaign-list">
        {campaigns.map((campaign) => (
          <CampaignRow key={campaign.id} campaign={campaign} mayForget={!session.host} />
        ))}
      </ul>
    </Section>
  );
}

function CampaignRow({ campaign, mayForget }: { campaign: Listed; mayForget: boolean }): ReactNode {
  const { id, name, rules, stage, links } = campaign;
  const game = GAMES.find((candidate) => candidate.id === rules);
  const forget = useAction(() => forgetCampaign(campaign));
  return (
    <li data-game={rules}>
      <span className="emblem">{game && <game.icon />}</span>
      <div className="campaign-list-name">
        <h3 className="display">{name}</h3>
        <p className="small muted">
          {game?.title} · {stage.title}
        </p>
      </div>
      <Row>
        {links.map((link) => (
          <LinkButton key={link.as} size="small" to={campaignPath(id, link.as)}>
            Open as {link.name}
            <span className="visually-hidden"> in {name}</span>
          </LinkButton>
        ))}
        {mayForget && <IconButton icon={X} size="small" label={`Forget ${name}`} onClick={() => forget.run()} />}
      </Row>
    </li>
  );
}

async function forgetCampaign({ id, name }: Listed): Promise<void> {
  const message = 'The campaign goes on, but this browser will need your link to open it again.';
  if (!(await confirm({ title: `Forget ${name}?`, message, action: 'Forget it' }))) return;
  await call('DELETE /api/session', { query: { campaign: id } });
  cache.removeQueries({ queryKey: [id] });
  await cache.invalidateQueries({ queryKey: ['session'] });
}
