import { useQuery } from '@tanstack/react-query';
import { KeyRound, Upload, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { readTextFile } from '../../../language/files.ts';
import { GAMES } from '../../games.ts';
import {
  Card,
  confirm,
  FieldError,
  FileField,
  Form,
  Grid,
  IconButton,
  LinkButton,
  Loaded,
  Row,
  Section,
  SubmitRow,
  TextField,
} from '../../kit/index.ts';
import { useAction } from '../data/action.ts';
import { call, write } from '../data/api.ts';
import { cache } from '../data/cache.ts';
import { campaignPath } from '../data/campaign.ts';
import { type Session, useSession } from '../data/session.ts';
import { PlainFrame } from '../frame/plain-frame.tsx';
import { type Created, CreatedDialog, GameCard } from './game-card.tsx';
import { openLink } from './link-page.tsx';

export function FrontPage(): ReactNode {
  return (
    <PlainFrame hero={<Hero />}>
      <Loaded query={useSession()}>
        {(session) => (
          <div className="page front">
            <CampaignList session={session} />
            <Section
              title="Games"
              lead={
                session.mayCreate
                  ? 'Each sample is your own copy of a game under way. See it as the referee or as any player.'
                  : 'Only the host can start a campaign here, with the host’s link or key.'
              }
            >
              <Grid min="20rem">
                {GAMES.map((game) => (
                  <GameCard key={game.id} game={game} session={session} />
                ))}
              </Grid>
            </Section>
            <Grid fit min="20rem">
              <OpenLink />
              {session.mayCreate && <ImportCampaign />}
            </Grid>
            <p className="small muted">Muster is unofficial. Each game belongs to its authors.</p>
          </div>
        )}
      </Loaded>
    </PlainFrame>
  );
}

function Hero(): ReactNode {
  return (
    <div className="hero">
      <h1>
        The books, the dice and the reports. <em>The last word is yours.</em>
      </h1>
      <p className="muted">A referee’s tool for games about holdings, armies and war.</p>
    </div>
  );
}

type Listed = Session['campaigns'][number];

const AS_REFEREE = [{ as: 'referee', name: 'Referee' }];

/** The campaigns whose links this browser holds or, for the host, all of them. */
function CampaignList({ session }: { session: Session }): ReactNode {
  const hosted = useQuery({ queryKey: ['hosted'], queryFn: () => call('GET /api/campaigns'), enabled: session.host });
  const campaigns: Listed[] =
    hosted.data
      ?.toSorted((one, other) => other.updatedAt.localeCompare(one.updatedAt))
      .map((campaign) => {
        const held = session.campaigns.find(({ id }) => id === campaign.id)?.links ?? [];
        return { ...campaign, links: [...held.filter((link) => link.as !== 'referee'), ...AS_REFEREE] };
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

async function forgetCampaign({ id, name, links }: Listed): Promise<void> {
  const message = 'The campaign goes on, but this browser will need your link to open it again.';
  if (!(await confirm({ title: `Forget ${name}?`, message, action: 'Forget it' }))) return;
  const { turnOff } = await import('../notifications/push.ts');
  for (const link of links) await turnOff({ id, who: link.as });
  await call('DELETE /api/session', { query: { campaign: id } });
  cache.removeQueries({ queryKey: [id] });
  await cache.invalidateQueries({ queryKey: ['session'] });
}

const SCRIPT = /\.muster(\.txt)?$/i;

function OpenLink(): ReactNode {
  const [link, setLink] = useState('');
  const navigate = useNavigate();
  const open = useAction(
    async () => {
      navigate(await openLink(link));
      setLink('');
    },
    { inline: true },
  );
  return (
    <Card title="Join by link" icon={KeyRound} lead="Your referee sends you a link of your own. You need no account.">
      <Form onSubmit={open.run}>
        <TextField label="Your link" mono value={link} onChange={setLink} error={open.error} />
        <SubmitRow action="Open the link" busy={open.busy} variant="secondary" />
      </Form>
    </Card>
  );
}

function ImportCampaign(): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const [created, setCreated] = useState<Created | null>(null);
  const upload = useAction(() => createFrom(file), { inline: true });
  return (
    <Card title="Import a campaign" icon={Upload} lead="It becomes a new campaign, with new links for everyone.">
      <Form onSubmit={async () => setCreated(await upload.run())}>
        <FileField label="An export (.json) or a script (.muster)" onChange={setFile} error={upload.error} />
        <SubmitRow action="Import" busy={upload.busy} variant="secondary" />
      </Form>
      {created && <CreatedDialog created={created} />}
    </Card>
  );
}

async function createFrom(file: File | null): Promise<Created> {
  if (!file) throw new Error('Choose a file first.');
  if (!SCRIPT.test(file.name)) return write('POST /api/campaigns/from-export', { body: file });
  const body = { name: file.name.replace(SCRIPT, ''), script: await readTextFile(file) };
  return write('POST /api/campaigns/from-script', { body });
}
