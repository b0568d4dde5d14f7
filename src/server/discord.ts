import { createRequire } from 'node:module';
import { z } from 'zod';
import type { Sender, SendResult } from '../campaign/index.ts';
import { NOT_PASSED_ON } from '../discord/network.ts';
import { post, type Reply, secondsIn } from './outgoing.ts';

export interface DiscordOptions {
  /** An origin on this machine that takes Discord's place, for tests. */
  discordMock?: string | undefined;
  /** Discord asks each sender to name an address. */
  publicUrl?: string | undefined;
  /** How long Discord gets to answer. */
  timeoutMs?: number | undefined;
}

const { version } = createRequire(import.meta.url)('muster/package.json');
const SUPPRESS_EMBEDS = 1 << 2;
const FORUM_NEEDS_THREAD = 220_001;
const BLOCKED_BY_CLOUDFLARE = 40_333;

const UNREACHABLE: SendResult = { result: 'unreachable', note: 'Discord cannot be reached. Muster will keep trying.' };

const complaintSchema = z.object({ code: z.int().optional(), retry_after: z.number().optional() });

/** Posts to a webhook. No answer is passed on as text, because it could repeat the address. */
export function discordSender({ discordMock, publicUrl = 'muster', timeoutMs }: DiscordOptions): Sender {
  return async ({ address, message: { content } }) => {
    const reply = await post({
      address: targetOf(address),
      mock: discordMock,
      headers: { 'content-type': 'application/json', 'user-agent': `DiscordBot (${publicUrl}, ${version})` },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      timeoutMs,
    });
    if (reply === 'unreachable') return UNREACHABLE;
    return reply === 'unconfirmed' ? { result: reply, note: 'Discord did not answer.' } : resultOf(reply);
  };
}

/**
 * An address is stored with no version, to which Discord would answer as v6, whose waits are in milliseconds. Without
 * `wait`, it reports success before it has saved the post.
 */
function targetOf(address: string): string {
  const target = new URL(address.replace('/api/', '/api/v10/'));
  target.searchParams.set('wait', 'true');
  return target.href;
}

function resultOf({ status, headers, body }: Reply): SendResult {
  const { code, retry_after } = complaintIn(body);
  const waitSeconds = headers['x-ratelimit-remaining'] === '0' ? secondsIn(headers['x-ratelimit-reset-after']) : 0;
  if (status >= 200 && status < 300) return { result: 'sent', waitSeconds };
  if (status === 429) {
    const asked = secondsIn(retry_after ?? headers['retry-after']);
    return { result: 'limited', note: 'Discord asked Muster to slow down.', waitSeconds: asked };
  }
  if (NOT_PASSED_ON.includes(status)) return UNREACHABLE;
  // Discord's own refusals have a code. One without is a page from whatever stands in the way.
  if (status === 403 && (code === undefined || code === BLOCKED_BY_CLOUDFLARE)) {
    return { result: 'unreachable', note: 'Discord is blocking this machine for now. Muster will keep trying.' };
  }
  if (status === 401 || status === 404)
    return { result: 'gone', note: 'Discord does not know this webhook. Set another.' };
  if (status >= 500) return { result: 'unconfirmed', note: `Discord failed with error ${status}.`, waitSeconds };
  return { result: 'failed', note: refusalOf(status, code), waitSeconds };
}

function complaintIn(body: string): z.infer<typeof complaintSchema> {
  try {
    return complaintSchema.parse(JSON.parse(body));
  } catch {
    return {};
  }
}

function refusalOf(status: number, code: number | undefined): string {
  if (status < 400) return 'The answer was a redirect, which Muster does not follow.';
  if (code === FORUM_NEEDS_THREAD) return "This is a forum channel. Add ?thread_id= and a thread's id to the address.";
  return `Discord refused it with error ${code ?? status}.`;
}
