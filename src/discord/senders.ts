import { DiscordAPIError, HTTPError, RateLimitError, type REST } from '@discordjs/rest';
import { type APIChannel, RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Site } from '../api/index.ts';
import type { BotMessage, Dispatch, Senders, SendResult, Shortcut } from '../campaign/index.ts';
import { SPECTATOR } from '../engine/people.ts';
import { button, row } from './controls.ts';
import { NOT_PASSED_ON, neverConnected } from './network.ts';
import {
  type Attachment,
  BAD_TOKEN,
  codeOf,
  type DiscordOptions,
  explain,
  isBadToken,
  newRest,
  requestOf,
} from './rest.ts';

const DM_CHANNELS_REMEMBERED = 10_000;

const NO_SERVER_IN_COMMON = 50278;
const CLOSED_DMS = new Set<number | null>([Code.CannotSendMessagesToThisUser, NO_SERVER_IN_COMMON]);

/** Nothing was posted, and the cause passes or can be mended, so the post keeps its place in the queue. */
const PASSING = new Set<number | null>([
  Code.OpeningDirectMessagesTooFast,
  Code.CloudflareIsBlockingYourRequest,
  Code.MissingAccess,
  Code.MissingPermissions,
]);

const SHORTCUTS: Record<Shortcut, [label: string, action: string]> = {
  join: ['Take your seat', 'join'],
  orders: ['Write orders', 'write'],
  check: ['Answer', 'check'],
  desk: ['Open the desk', 'desk'],
  letters: ['Answer the offer', 'letters'],
  reply: ['Write back', 'reply'],
};

/** Sends the outbox's channel posts and direct messages. It needs no gateway, so every server may do it. */
export function botSenders(site: Site, options: DiscordOptions): Senders {
  const { campaigns } = site;
  // The outbox does the waiting and the trying again, in order and across restarts.
  const rest = newRest(options, { retries: 0, rejectOnRateLimit: () => true });
  const dmChannels = new LRUCache<string, string>({ max: DM_CHANNELS_REMEMBERED });

  async function send(dispatch: Dispatch<BotMessage>, channelOf: () => Promise<string>): Promise<SendResult> {
    const bot = await campaigns.bot.read();
    if (!bot) return { result: 'unreachable', note: 'It waits until the host sets up the bot again.' };
    if (bot.state === 'refused') return { result: 'unreachable', note: bot.trouble ?? BAD_TOKEN };
    const file = await mapFor(site, dispatch);
    let isPosting = false;
    try {
      rest.setToken(bot.token);
      const channel = await channelOf();
      isPosting = true;
      return await post(rest, channel, dispatch, file);
    } catch (error) {
      return resultOf(error, dispatch.message, isPosting);
    }
  }

  async function dmChannelOf(user: string): Promise<string> {
    const id =
      dmChannels.get(user) ??
      ((await rest.post(Routes.userChannels(), { body: { recipient_id: user } })) as APIChannel).id;
    dmChannels.set(user, id);
    return id;
  }

  return {
    channel: (dispatch) => send(dispatch, async () => dispatch.address),
    dm: (dispatch) => send(dispatch, () => dmChannelOf(dispatch.address)),
  };
}

async function post(
  rest: REST,
  channel: string,
  dispatch: Dispatch<BotMessage>,
  file?: Attachment,
): Promise<SendResult> {
  const { campaign, message, nonce } = dispatch;
  const shortcut = message.shortcut && SHORTCUTS[message.shortcut];
  const rows = shortcut && [row(button(shortcut[0], [shortcut[1], campaign, message.conversation ?? ''], 'primary'))];
  const { content, pings } = message;
  try {
    await rest.post(
      Routes.channelMessages(channel),
      requestOf({ content, pings, rows, files: file && [file] }, { nonce, enforce_nonce: true }),
    );
    return { result: 'sent' };
  } catch (error) {
    if (!file || codeOf(error) !== Code.MissingPermissions) throw error;
    return { ...(await post(rest, channel, dispatch)), note: 'It went without its map, which needs Attach Files.' };
  }
}

function resultOf(error: unknown, { ifClosed }: BotMessage, isPosting: boolean): SendResult {
  const note = explain(error);
  if (error instanceof RateLimitError) return { result: 'limited', note, waitSeconds: error.retryAfter / 1000 };
  if (!(error instanceof DiscordAPIError)) {
    const fellShort = error instanceof HTTPError ? NOT_PASSED_ON.includes(error.status) : neverConnected(error);
    return { result: isPosting && !fellShort ? 'unconfirmed' : 'unreachable', note };
  }
  // A refusal with no code is Cloudflare's, and never reached Discord.
  if (isBadToken(error) || !error.code || PASSING.has(codeOf(error))) return { result: 'unreachable', note };
  if (codeOf(error) === Code.UnknownChannel) return { result: 'gone', note };
  if (!ifClosed || !CLOSED_DMS.has(codeOf(error))) return { result: 'failed', note };
  const followUp = { to: { kind: 'channel' as const, viewer: SPECTATOR }, messages: [ifClosed] };
  return { result: 'failed', note: `${note} They were mentioned in the channel.`, followUp };
}

/** It is drawn from the public report. A map that cannot be drawn must not hold up the report's words. */
async function mapFor(site: Site, { campaign: id, message }: Dispatch<BotMessage>): Promise<Attachment | undefined> {
  if (message.mapOf === undefined) return undefined;
  try {
    const campaign = await site.campaigns.get(id);
    const summary = (await campaign.reports()).findLast(
      ({ title, publishedAt }) => publishedAt && title === message.mapOf,
    );
    const report = summary && (await campaign.report(SPECTATOR, { index: summary.index }));
    const picture = report && campaign.ruleset.chat?.map?.reported(report.notices);
    return picture ? { name: 'map.png', data: await campaign.mapAsPng(picture) } : undefined;
  } catch (error) {
    site.onFault(error, "drawing a report's map");
    return undefined;
  }
}
