import { useQuery } from '@tanstack/react-query';
import { Check, ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Answer } from '../../../api/routes.ts';
import { joinWords } from '../../../language/text.ts';
import {
  Badge,
  Button,
  Callout,
  Card,
  confirm,
  Form,
  Loaded,
  Row,
  Select,
  Stack,
  SubmitRow,
  TextField,
} from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { call, write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { useSession } from '../data/session.ts';
import { Account } from './account.tsx';

type Status = Answer<'GET /api/campaigns/:id/discord'>;
type Bot = NonNullable<Status['bot']>;
type Servers = Answer<'GET /api/discord-bot/servers'>;

/** Most steps are taken in Discord, and no live update tells of them. */
const UNFINISHED_POLL_MS = 2000;
const FINISHED_POLL_MS = 30_000;

const PORTAL = 'https://discord.com/developers/applications';

export function BotCard(): ReactNode {
  const campaign = useCampaign();
  const query = useQuery({
    queryKey: [campaign.id, campaign.who, 'discord'],
    queryFn: () => call('GET /api/campaigns/:id/discord', asked(campaign)),
    refetchInterval: ({ state: { data } }) =>
      data?.bot && (data.bot.state !== 'connected' || !data.connected.includes(campaign.who))
        ? UNFINISHED_POLL_MS
        : FINISHED_POLL_MS,
  });
  return (
    <Loaded query={query}>
      {(status) => (campaign.viewer.role === 'referee' ? <SetUp status={status} /> : <ForPlayer status={status} />)}
    </Loaded>
  );
}

function ForPlayer({ status: { bot, connected } }: { status: Status }): ReactNode {
  return (
    <Card title="Play on Discord" lead="Write orders and get your reports without leaving Discord.">
      {bot ? (
        <Account isConnected={connected.length > 0} />
      ) : (
        <p className="muted">The referee has not set up the bot.</p>
      )}
    </Card>
  );
}

function SetUp({ status: { bot, channel, connected } }: { status: Status }): ReactNode {
  const { id, seats } = useCampaign();
  const isHost = useSession().data?.host === true;
  const works = bot !== null && bot.state !== 'refused';
  const servers = useQuery({
    queryKey: [id, 'discord servers'],
    queryFn: () => call('GET /api/discord-bot/servers'),
    enabled: isHost && works && !channel?.name,
    refetchInterval: ({ state }) => (state.data?.length ? FINISHED_POLL_MS : UNFINISHED_POLL_MS),
  });
  const isInstalled = Boolean(channel?.name || servers.data?.length);
  const players = seats?.filter((seat) => connected.includes(seat.id)).map(({ name }) => name) ?? [];
  return (
    <Card
      title="The bot"
      lead="Play the whole game inside Discord. It works from this machine, with no public address."
    >
      <ol className="steps">
        <Step title="Give Muster a bot" isDone={bot?.state === 'connected'}>
          <TokenStep bot={bot} isHost={isHost} />
        </Step>
        <Step title="Add it to your server" isDone={works && isInstalled}>
          {works && (
            <Row>
              <a
                className="button"
                data-variant={isInstalled ? 'secondary' : 'primary'}
                href={bot.installUrl}
                target="_blank"
                rel="noreferrer"
              >
                <ExternalLink />
                Open the install link
              </a>
              {!isInstalled && <span className="muted">You need the Manage Server permission there.</span>}
            </Row>
          )}
          {works && servers.error && <Callout tone="bad">{servers.error.message}</Callout>}
        </Step>
        <Step title="Pick a channel" isDone={works && Boolean(channel?.name)}>
          {works && <ChannelStep channel={channel} servers={isHost ? (servers.data ?? []) : null} />}
        </Step>
        <Step title="Tell it who the referee is" isDone={works && connected.includes('referee')}>
          {works && <Account isConnected={connected.includes('referee')} />}
        </Step>
      </ol>
      {works && channel && (
        <Callout>
          Players ask for a seat with <code>/join</code>, and you answer at <code>/desk</code>.
          {players.length > 0 && ` On Discord so far: ${joinWords(players)}.`}
        </Callout>
      )}
    </Card>
  );
}

function Step({ title, isDone, children }: { title: string; isDone: boolean; children: ReactNode }): ReactNode {
  return (
    <li aria-label={title}>
      <Row>
        <strong>{title}</strong>
        {isDone && (
          <Badge tone="good" icon={Check}>
            Done
          </Badge>
        )}
      </Row>
      <Stack gap={2}>{children}</Stack>
    </li>
  );
}

const STATES: Record<Bot['state'], string> = {
  connected: 'is connected',
  connecting: 'is connecting',
  offline: 'is waiting for a server to connect it',
  refused: 'cannot connect',
};

function TokenStep({ bot, isHost }: { bot: Bot | null; isHost: boolean }): ReactNode {
  const [token, setToken] = useState('');
  const setting = useWrite(() => write('POST /api/discord-bot', { body: { token } }), { inline: true });
  const removing = useWrite(async () => {
    const message = 'It stops for every campaign on this server. Channels and seats are kept for the next bot.';
    if (await confirm({ title: 'Remove the bot?', message, action: 'Remove', danger: true }))
      await write('DELETE /api/discord-bot', {});
  });
  const needsToken = bot === null || bot.state === 'refused';
  return (
    <>
      {bot && (
        <Row>
          <span>
            The bot “{bot.name}” {STATES[bot.state]}.
          </span>
          {isHost && (
            <Button size="small" onClick={() => removing.run()}>
              Remove the bot
            </Button>
          )}
        </Row>
      )}
      {bot?.trouble && <Callout tone="bad">{bot.trouble}</Callout>}
      {needsToken && !isHost && <p className="muted">Whoever runs this Muster does this once, from the host’s link.</p>}
      {needsToken && isHost && (
        <Form onSubmit={async () => (await setting.run()) && setToken('')}>
          <p>
            In{' '}
            <a href={PORTAL} target="_blank" rel="noreferrer">
              Discord’s Developer Portal
            </a>{' '}
            choose <strong>New Application</strong>. On its <strong>Bot</strong> page choose{' '}
            <strong>Reset Token</strong>, then <strong>Copy</strong>.
          </p>
          <TextField
            label="Bot token"
            hint="Muster never shows it again."
            mono
            required
            value={token}
            onChange={setToken}
            error={setting.error}
          />
          <SubmitRow action="Check the token" busy={setting.busy} />
        </Form>
      )}
    </>
  );
}

/** Only the host is shown the bot's servers, so for anyone else `servers` is null. */
function ChannelStep({ channel, servers }: { channel: Status['channel']; servers: Servers | null }): ReactNode {
  const [chosen, setChosen] = useState('');
  const setting = useWrite(
    (campaign) => write('POST /api/campaigns/:id/discord/channel', { ...asked(campaign), body: { channel: chosen } }),
    {
      inline: true,
    },
  );
  const leaving = useWrite(async (campaign) => {
    const message = 'Public posts that are still waiting will not be sent. Players keep their seats.';
    if (await confirm({ title: 'Leave this channel?', message, action: 'Leave' }))
      await write('DELETE /api/campaigns/:id/discord/channel', asked(campaign));
  });
  if (channel?.name) {
    return (
      <Row>
        <span>Public reports go to #{channel.name}.</span>
        <Button size="small" onClick={() => leaving.run()}>
          Leave the channel
        </Button>
      </Row>
    );
  }
  const options = servers?.flatMap((server) =>
    server.channels.map(({ id, name }) => ({ value: id, label: `#${name}, in ${server.name}` })),
  );
  return (
    <>
      {channel?.trouble && <Callout tone="bad">{channel.trouble}</Callout>}
      {!options && (
        <p>
          After the next step, type <code>/here</code> in the channel.
        </p>
      )}
      {options && options.length > 0 && (
        <Form onSubmit={() => chosen && setting.run()}>
          <Select
            label="Channel"
            hint="Everyone in it can watch the game."
            options={options}
            value={chosen}
            onChange={setChosen}
            error={setting.error}
          />
          <SubmitRow action="Play there" busy={setting.busy} />
        </Form>
      )}
    </>
  );
}
