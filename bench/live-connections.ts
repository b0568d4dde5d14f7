// 1,000 campaigns, each followed by two players. Each player then files orders, and must hear of it.
import { createInterface } from 'node:readline';
import { fileOrders, send, urlOf } from './kit/client.ts';
import { figure } from './kit/figures.ts';
import { startMuster } from './kit/servers.ts';
import { stockCampaigns, type Table } from './kit/stock.ts';
import { giveUpAfter } from './kit/timing.ts';

const CAMPAIGNS = 1000;
const PLAYERS = 2;
const AT_ONCE = 50;

giveUpAfter(10);
await using server = await startMuster();
const tables = await stockCampaigns(server.data, CAMPAIGNS, PLAYERS);

/** Opens a player's event stream, and returns the way to wait for its next change. */
async function follow(table: Table, token: string): Promise<() => Promise<void>> {
  const stream = await send(`${urlOf(server, table)}/events`, token, undefined, { accept: 'text/event-stream' });
  // The stream is cut when the server stops.
  const lines = createInterface(stream)
    .on('error', () => undefined)
    [Symbol.asyncIterator]();
  return async () => {
    for (let line = await lines.next(); line.value !== 'event: change'; line = await lines.next()) {
      if (line.done) throw new Error('An event stream closed.');
    }
  };
}

async function inBatches<T>(items: T[], action: (item: T) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    await Promise.all(items.slice(start, start + AT_ONCE).map(action));
  }
}

const followed: { table: Table; changes: (() => Promise<void>)[] }[] = [];
await inBatches(tables, async (table) => {
  const changes = await Promise.all(table.tokens.map((token) => follow(table, token)));
  await Promise.all(changes.map((change) => change()));
  followed.push({ table, changes });
});
figure("the server's peak memory once all are open", (await server.usage()).peakMegabytes, 'MB');

let heard = 0;
await inBatches(followed, async ({ table, changes }) => {
  for (const [place, change] of changes.entries()) {
    // A later write than the stored one, so that the orders differ.
    await fileOrders(server, table, PLAYERS + place);
    await change();
    heard += 1;
  }
});
figure('open connections that heard of a write', heard, '', { atLeast: CAMPAIGNS * PLAYERS });
figure("the server's peak memory", (await server.usage()).peakMegabytes, 'MB', { atMost: 500 });
