import type { Api, Caller } from '../../api/index.ts';
import type { Campaign, Campaigns } from '../../campaign/index.ts';
import { refuse } from '../../engine/refusal.ts';
import { KB } from '../../language/files.ts';
import { Lexicon } from '../../language/names.ts';
import type { Command } from '../arguments.ts';
import { readInput } from '../input.ts';
import { print, say } from '../output.ts';
import { discordMockOption } from '../serve.ts';
import { campaignCommand, type StoredOptions, withCampaign } from './open.ts';

interface SetupOptions extends StoredOptions {
  token?: string;
  channel?: string;
  discordMock?: string;
}

/** Whoever can open the database is the host. */
const HOST: Caller = { id: 'command line', origin: '', isHost: async () => true, links: async () => [] };

export function addBotSetup(discord: Command): void {
  campaignCommand(discord, 'setup')
    .description('Sets up the bot. It checks each step, and stops to say what the next needs. Run it again to go on.')
    .option('--token <file>', "a file that holds the bot's token, in place of pasting it. It replaces an earlier one")
    .option('--channel <name>', 'the channel to play in')
    .addOption(discordMockOption())
    .action((name: string, options: SetupOptions) =>
      withCampaign(name, options, (campaign, campaigns) => setUp(campaign, campaigns, options)),
    );
}

async function setUp(campaign: Campaign, campaigns: Campaigns, options: SetupOptions): Promise<void> {
  const [{ Api, Problem }, { discordPortal }] = await Promise.all([
    import('../../api/index.ts'),
    import('../../discord/index.ts'),
  ]);
  const api = await Api.open({ campaigns, discord: discordPortal(options) });
  try {
    await giveToken(api, options.token);
    if (await pickChannel(api, campaign, options.channel)) await nameReferee(api, campaign);
  } catch (error) {
    if (error instanceof Problem) refuse(error.message);
    throw error;
  } finally {
    await api.close();
  }
}

async function giveToken(api: Api, path: string | undefined): Promise<void> {
  // Taken for a file's name, the token would be repeated in the error.
  if (path && /[\w-]{20}\.[\w-]{5,}\.[\w-]{20}/.test(path)) {
    refuse('Leave the token off the command line. Run it without, and paste the token when asked.');
  }
  const bot = await api.site.campaigns.bot.read();
  if (path === undefined && bot && bot.state !== 'refused') return;
  if (path === undefined) {
    say('At https://discord.com/developers/applications choose New Application. On its Bot page choose Reset Token.');
  }
  await api.call('POST /api/discord-bot', HOST, { body: { token: (await readInput(path ?? '-', KB)).text } });
}

/** Returns whether the campaign now has a channel. */
async function pickChannel(api: Api, { id }: Campaign, wanted: string | undefined): Promise<boolean> {
  const params = { id };
  const servers = await api.call('GET /api/discord-bot/servers', HOST);
  const { bot, channel } = await api.call('GET /api/campaigns/:id/discord', HOST, { params });
  print(`1. Discord accepts the token of ${bot?.name}.`);
  if (servers.length === 0) {
    print(`2. Add the bot to your server with this link, and then run this again:\n\n  ${bot?.installUrl}\n\n`);
    return false;
  }
  print(`2. It is in ${servers.map(({ name }) => name).join(', ')}. To add it to another: ${bot?.installUrl}`);

  const channels = servers.flatMap((server) =>
    server.channels.map((each) => ({ ...each, title: `${server.name} #${each.name}` })),
  );
  const chosen = wanted && Lexicon.by('channel', channels, (each) => [each.title, each.name, each.id]).read(wanted);
  if (chosen) await api.call('POST /api/campaigns/:id/discord/channel', HOST, { params, body: { channel: chosen.id } });
  const name = chosen ? chosen.name : channel?.name;
  if (name) print(`3. Public reports go to #${name}.`);
  else {
    if (channel?.trouble) say(channel.trouble);
    print(
      `3. Run this again with --channel and one of these:\n\n${channels.map(({ title }) => `  ${title}\n`).join('')}\n`,
    );
  }
  return Boolean(name);
}

async function nameReferee(api: Api, { id }: Campaign): Promise<void> {
  const params = { id };
  const { connected } = await api.call('GET /api/campaigns/:id/discord', HOST, { params });
  if (connected.includes('referee'))
    return print('4. The referee is connected. The bot answers while "muster serve" runs.');
  const { code } = await api.call('POST /api/campaigns/:id/discord/code', HOST, { params });
  print(`4. Start "muster serve". Within 15 minutes, use /link in Discord with the code ${code}`);
}
