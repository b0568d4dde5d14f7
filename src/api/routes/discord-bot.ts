import { z } from 'zod';
import type { BotRecord, Campaign } from '../../campaign/index.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { type DiscordPortal, discordServer } from '../discord-portal.ts';
import { whoOf } from '../links.ts';
import { Problem } from '../problems.ts';
import { who } from '../requests.ts';
import { forActor, forHost, forReferee } from '../route.ts';
import type { Site } from '../site.ts';

const bot = z.object({
  name: z.string(),
  installUrl: z.string().describe('Adds the bot to a Discord server'),
  state: z.enum(['offline', 'connecting', 'connected', 'refused']),
  trouble: z.string().nullable(),
});

const channel = z.object({
  name: z.string().nullable().describe('Null if Discord would not say'),
  trouble: z.string().nullable(),
});

export const DISCORD_BOT_ROUTES = {
  'POST /api/discord-bot': forHost({
    summary: "Check a Discord bot's token, and keep it for every campaign. It is never shown again",
    body: z.strictObject({ token: z.string().max(1000) }),
    handle: async ({ site, body }) => site.campaigns.bot.set(await portalOf(site).identify(body.token)),
  }),
  'DELETE /api/discord-bot': forHost({
    summary: "Forget the bot's token",
    handle: ({ site }) => site.campaigns.bot.remove(),
  }),
  'GET /api/discord-bot/servers': forHost({
    summary: 'List the Discord servers that the bot has been added to, and their channels',
    answer: z.array(discordServer),
    handle: async ({ site }) => portalOf(site).servers((await botOf(site)).token),
  }),
  'GET /api/campaigns/:id/discord': forActor({
    summary: 'See how far the bot is set up for this campaign',
    answer: z.object({
      bot: bot.nullable(),
      channel: channel.nullable().describe('For the referee. Null until one is chosen'),
      connected: z.array(who).describe("Who has a Discord account connected. A player's list has only themselves"),
    }),
    async handle({ site, campaign, viewer }) {
      const record = site.discord && (await site.campaigns.bot.read());
      return {
        bot: record ? { ...record, installUrl: portalOf(site).installUrl(record.application) } : null,
        channel: record && viewer.role === 'referee' ? await channelOf(site, record, campaign) : null,
        connected: (await campaign.discord.connected(viewer)).map(whoOf),
      };
    },
  }),
  'POST /api/campaigns/:id/discord/channel': forReferee({
    summary: "Play the campaign in a channel, and post a welcome there. It needs the host's key too",
    body: z.strictObject({ channel: z.string().regex(/^\d{1,20}$/, "Give a channel's id.") }),
    async handle({ site, caller, campaign, body, once }) {
      const { token } = await botOf(site);
      // One bot serves many referees, and none may post in another's server.
      if (caller.managedChannel !== body.channel && !(await caller.isHost())) {
        throw new Problem('forbidden', 'Use /here in a channel where you have the Manage Channels permission.');
      }
      await once(() =>
        campaign.discord.setChannel(body.channel, () => portalOf(site).welcome(token, body.channel, campaign)),
      );
    },
  }),
  'DELETE /api/campaigns/:id/discord/channel': forReferee({
    summary: 'Stop playing the campaign in its channel',
    handle: ({ campaign }) => campaign.discord.removeChannel(),
  }),
  'POST /api/campaigns/:id/discord/code': forActor({
    summary: 'Get a code for /link, which connects one Discord account to your place',
    answer: z.object({ code: z.string() }),
    async handle({ site, campaign, viewer }) {
      await botOf(site);
      // Such an account would outlive the seat's next link.
      if (viewer.role === 'player' && viewer.byReferee) refuse('A player gets their own code, or asks with /join.');
      return { code: await campaign.discord.issueCode(viewer) };
    },
  }),
  'DELETE /api/campaigns/:id/discord/account': forActor({
    summary: 'Disconnect the Discord account in your place',
    handle: ({ campaign, viewer }) => campaign.discord.disconnect(viewer),
  }),
};

function portalOf({ discord }: Site): DiscordPortal {
  return discord ?? refuse('This server does not run the Discord bot.');
}

async function botOf({ campaigns }: Site): Promise<BotRecord> {
  return (
    (await campaigns.bot.read()) ?? refuse("There is no Discord bot yet. The host gives Muster a bot's token first.")
  );
}

async function channelOf(site: Site, record: BotRecord, campaign: Campaign): Promise<z.output<typeof channel> | null> {
  const id = await campaign.discord.channel();
  if (id === null) return null;
  if (record.state === 'refused') return { name: null, trouble: null };
  try {
    return { name: await portalOf(site).channelName(record.token, id), trouble: null };
  } catch (error) {
    if (error instanceof Refusal) return { name: null, trouble: error.message };
    throw error;
  }
}
