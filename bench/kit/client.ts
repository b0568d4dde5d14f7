import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { Answer } from '../../src/api/routes.ts';
import type { Server } from './servers.ts';
import type { Table } from './stock.ts';
import { fiveOrders } from './wasteland.ts';

// Not fetch, which takes as much processor time as the server does, on the same cores.
const agent = new Agent({ keepAlive: true });

/** A GET, or a POST of a body as JSON or as a stream. It throws unless the server agrees. */
export async function send(url: string, token: string, body?: unknown, headers = {}): Promise<IncomingMessage> {
  const sent = request(url, {
    agent,
    method: body === undefined ? 'GET' : 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
  });
  const [response] = await once(
    body instanceof Readable ? body.pipe(sent) : sent.end(JSON.stringify(body)),
    'response',
  );
  if (response.statusCode !== 200) throw new Error(`${url}: ${JSON.stringify(await json(response))}`);
  return response;
}

export async function ask<T>(...args: Parameters<typeof send>): Promise<T> {
  return (await json(await send(...args))) as T;
}

export function urlOf({ link }: Server, { id }: Table): string {
  return `${link.origin}/api/campaigns/${id}`;
}

/** The players take turns to replace their orders, with a step token and an idempotency key as the web app sends. */
export async function fileOrders(server: Server, table: Table, write: number): Promise<void> {
  const { tokens, step } = table;
  const url = urlOf(server, table);
  const place = write % tokens.length;
  const post = { text: fiveOrders(place, write), replace: true, step };
  const { check } = await ask<Answer<'POST /api/campaigns/:id/orders'>>(`${url}/orders`, tokens[place] ?? '', post, {
    'idempotency-key': randomUUID(),
  });
  if (check.lines.filter(({ verdict }) => verdict === 'ok').length !== 5) {
    throw new Error(`The rules should accept five orders: ${JSON.stringify(check.lines)}`);
  }
}

/** How many entries the campaign's journal holds. */
export async function countEntries(server: Server, table: Table): Promise<number> {
  const [last] = await ask<{ sequence: number }[]>(
    `${urlOf(server, table)}/history?limit=1`,
    server.link.hash.slice(1),
  );
  return last?.sequence ?? 0;
}

/** A player's open event stream. */
export interface Listener {
  /** Waits for its next change. */
  changed(): Promise<void>;
  close(): void;
}

/** Resolves once the stream has sent its opening event. */
export async function listen(server: Server, table: Table, token: string): Promise<Listener> {
  const stream = await send(`${urlOf(server, table)}/events`, token, undefined, { accept: 'text/event-stream' });
  // The stream is cut when the server stops.
  const lines = createInterface(stream)
    .on('error', () => undefined)
    [Symbol.asyncIterator]();
  async function changed(): Promise<void> {
    for (let line = await lines.next(); line.value !== 'event: change'; line = await lines.next()) {
      if (line.done) throw new Error('An event stream closed.');
    }
  }
  await changed();
  return { changed, close: () => stream.destroy() };
}
