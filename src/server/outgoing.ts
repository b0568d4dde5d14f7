import { type IncomingHttpHeaders, type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { text } from 'node:stream/consumers';

export interface Outgoing {
  address: string;
  /** An origin on this machine that takes the place of the address's own, for tests. */
  mock: string | undefined;
  headers: Record<string, string>;
  body: string | Buffer;
  timeoutMs?: number | undefined;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

const TIMEOUT_MS = 15_000;
const MAX_WAIT_SECONDS = 24 * 60 * 60;

/**
 * Posts to another service, and follows no redirect. With no reply, it says whether the request can have arrived, which
 * `fetch` cannot: its errors are the same before and after a connection is made. Each request has a connection of its
 * own, so that one gone stale leaves nothing in doubt. No error is passed on, because it could repeat the address.
 */
export function post(outgoing: Outgoing): Promise<Reply | 'unreachable' | 'unconfirmed'> {
  const { address, mock, headers, body, timeoutMs = TIMEOUT_MS } = outgoing;
  const target = new URL(address);
  if (mock) Object.assign(target, { protocol: new URL(mock).protocol, host: new URL(mock).host });
  const isSecure = target.protocol === 'https:';
  return new Promise((resolve) => {
    let isConnected = false;
    const options = { method: 'POST', headers, agent: false, signal: AbortSignal.timeout(timeoutMs) };
    (isSecure ? secureRequest : plainRequest)(target, options)
      .on('socket', (socket) =>
        socket.once(isSecure ? 'secureConnect' : 'connect', () => {
          isConnected = true;
        }),
      )
      .on('response', (response) => resolve(replyOf(response)))
      .on('error', () => resolve(isConnected ? 'unconfirmed' : 'unreachable'))
      .end(body);
  });
}

/** The status stands even if the body is cut short. */
async function replyOf(response: IncomingMessage): Promise<Reply> {
  return { status: response.statusCode ?? 0, headers: response.headers, body: await text(response).catch(() => '') };
}

/** A wait that a service asks for. One that is missing or unreadable is a second. */
export function secondsIn(value: unknown): number {
  return Number(value) > 0 ? Math.min(Number(value), MAX_WAIT_SECONDS) : 1;
}
