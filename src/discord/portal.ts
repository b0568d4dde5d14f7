import type { REST } from '@discordjs/rest';
import {
  type APIApplication,
  type APIChannel,
  ChannelType,
  PermissionFlagsBits as Permission,
  type RESTGetAPICurrentUserGuildsResult,
  Routes,
} from 'discord-api-types/v10';
import type { DiscordPortal, DiscordServer } from '../api/index.ts';
import type { BotCredentials } from '../campaign/index.ts';
import { line } from '../engine/blocks.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import { normalise } from '../language/text.ts';
import { render } from '../publish/layout.ts';
import { button, row } from './controls.ts';
import { type DiscordOptions, explain, newRest, requestOf } from './rest.ts';

const PERMISSIONS =
  Permission.ViewChannel | Permission.SendMessages | Permission.AttachFiles | Permission.SendMessagesInThreads;

const TOKEN = /[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}/;

/** The other secrets and ids on the same pages, which people copy by mistake. */
const LOOKALIKES: [RegExp, string][] = [
  [/^\d{17,20}$/, "That is the application's id."],
  [/^[\da-f]{64}$/i, "That is the application's public key."],
  [/^[\w-]{32}$/, 'That is the client secret.'],
  [/webhooks\/\d/, "That is a webhook's address."],
];

const GUIDE = `/join asks the referee for a seat.
/help lists the other commands. Only you see their answers, except for /roll.
Private reports come by direct message, so allow those from this server.
`;

export function discordPortal(options: DiscordOptions): DiscordPortal {
  async function ask<T>(token: string, work: (rest: REST) => Promise<T>): Promise<T> {
    // Someone is waiting for the answer, so it fails at once where it would otherwise wait.
    const once = { retries: 0, rejectOnRateLimit: () => true, hashSweepInterval: 0, handlerSweepInterval: 0 };
    try {
      return await work(newRest(options, once).setToken(token));
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(explain(error));
    }
  }

  return {
    async identify(typed) {
      const token = readToken(typed);
      return ask(token, (rest) => identify(rest, token));
    },
    installUrl: (application) =>
      `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot%20applications.commands&permissions=${PERMISSIONS}`,
    servers: (token) => ask(token, servers),
    channelName: (token, id) =>
      ask(token, async (rest) => ((await rest.get(Routes.channel(id))) as APIChannel).name ?? id),
    welcome: (token, channel, { id, name }) =>
      ask(token, async (rest) => {
        const notices = [{ topic: 'discord', blocks: [line('This campaign is played here.')] }];
        const post = {
          content: render({ title: name, notices }, 'markdown'),
          rows: [row(button('Ask for a seat', ['join', id], 'primary'))],
          files: [{ name: 'how-to-play.txt', data: Buffer.from(GUIDE) }],
        };
        await rest.post(Routes.channelMessages(channel), requestOf(post));
      }),
  };
}

/** No refusal repeats the text, which may be a secret with a slip in it. */
function readToken(typed: string): string {
  const text = normalise(typed).trim();
  const [, what = "That is not a bot's token."] = LOOKALIKES.find(([pattern]) => pattern.test(text)) ?? [];
  return TOKEN.exec(text)?.[0] ?? refuse(`${what} On the application's Bot page choose Reset Token, then Copy.`);
}

async function identify(rest: REST, token: string): Promise<BotCredentials> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) {
    refuse(
      "Empty the Interactions Endpoint URL on the application's General Information page, or no command will reach Muster.",
    );
  }
  if (application.bot_require_code_grant) {
    refuse("Switch off Requires OAuth2 Code Grant on the application's Bot page, or the install link will not work.");
  }
  return { token, application: application.id, name: application.bot?.username ?? application.name };
}

async function servers(rest: REST): Promise<DiscordServer[]> {
  const guilds = (await rest.get(Routes.userGuilds())) as RESTGetAPICurrentUserGuildsResult;
  const found: DiscordServer[] = [];
  for (const { id, name } of guilds) {
    const all = (await rest.get(Routes.guildChannels(id))) as APIChannel[];
    const channels = all.filter(
      (each) => each.type === ChannelType.GuildText || each.type === ChannelType.GuildAnnouncement,
    );
    found.push({ id, name, channels: channels.sort((one, other) => one.position - other.position) });
  }
  return found;
}
