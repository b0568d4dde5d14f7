import { createRequire } from 'node:module';
import { z } from 'zod';
import type { Sender, SendResult } from '../campaign/index.ts';

export interface DiscordOptions {
  /** An origin on this machine that takes Discord's place, for tests. */
  discordMock?: string | undefined;
  /** Discord asks each sender to name an address. */
  publicUrl?: string | undefined;
  /** How long Discord gets to answer. */
  timeoutMs?: number | undefined;
}

const { version } = createRequire(import.meta.url)('muster/package.json');
const TIMEOUT_MS = 15_000;
const MAX_WAIT_SECONDS = 24 * 60 * 60;
const SUPPRESS_EMBEDS = 1 << 2;
const FORUM_NEEDS_THREAD = 220_001;

/** Failures that come before a byte of the request is sent. */
const NEVER_CONNECTED = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

const complaintSchema = z.object({ code: z.int().optional(), retry_after: z.number().optional() }).catch({});

/** Posts to Discord. No error or answer is passed on as text, because either could repeat the address. */
export function discordSender({ discordMock, publicUrl = 'muster', timeoutMs = TIMEOUT_MS }: DiscordOptions): Sender {
  return async ({ address, message: { content } }) => {
    try {
      const response = await fetch(targetOf(address, discordMock), {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'user-agent': `DiscordBot (${publicUrl}, ${version})` },
        body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
        redirect: 'manual',
        signal: AbortSignal.timeout(timeoutMs),
      });
      return resultOf(response, complaintSchema.parse(await response.json().catch(() => null)));
    } catch (error) {
      const { code = '' } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
      if (NEVER_CONNECTED.test(code))
        return { result: 'unreachable', note: 'Discord cannot be reached. Muster will keep trying.' };
      return { result: 'unconfirmed', note: 'Discord did not answer.' };
    }
  };
}

/** Without `wait`, Discord reports success before it has saved the post. */
function targetOf(address: string, mock: string | undefined): URL {
  const { origin, pathname, search } = new URL(address);
  const target = new URL(pathname + search, mock ?? origin);
  target.searchParams.set('wait', 'true');
  return target;
}

function resultOf({ ok, status, headers }: Response, complaint: z.infer<typeof complaintSchema>): SendResult {
  const waitSeconds =
    headers.get('x-ratelimit-remaining') === '0' ? seconds(headers.get('x-ratelimit-reset-after')) : 0;
  if (ok) return { result: 'sent', waitSeconds };
  if (status === 429) {
    const asked = seconds(complaint.retry_after ?? headers.get('retry-after'));
    return { result: 'limited', note: 'Discord asked Muster to slow down.', waitSeconds: asked };
  }
  if (status === 401 || status === 404)
    return { result: 'gone', note: 'Discord does not know this webhook. Set another.' };
  if (status >= 500) return { result: 'unconfirmed', note: `Discord failed with error ${status}.`, waitSeconds };
  return { result: 'failed', note: refusalOf(status, complaint.code), waitSeconds };
}

function refusalOf(status: number, code: number | undefined): string {
  if (status < 400) return 'The answer was a redirect, which Muster does not follow.';
  if (code === FORUM_NEEDS_THREAD) return "This is a forum channel. Add ?thread_id= and a thread's id to the address.";
  return `Discord refused it with error ${code ?? status}.`;
}

/** A wait that is missing or unreadable is one second. */
function seconds(value: string | number | null): number {
  return Number(value) > 0 ? Math.min(Number(value), MAX_WAIT_SECONDS) : 1;
}
