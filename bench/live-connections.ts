// 1,000 campaigns, each followed by two players. Each player then files orders, and must hear of it.
import { fileOrders, type Listener, listen } from './kit/client.ts';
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

async function inBatches<T>(items: T[], action: (item: T) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    await Promise.all(items.slice(start, start + AT_ONCE).map(action));
  }
}

const followed: { table: Table; listeners: Listener[] }[] = [];
await inBatches(tables, async (table) => {
  followed.push({ table, listeners: await Promise.all(table.tokens.map((token) => listen(server, table, token))) });
});
figure("the server's peak memory once all are open", (await server.usage()).peakMegabytes, 'MB');

let heard = 0;
await inBatches(followed, async ({ table, listeners }) => {
  for (const [place, { changed }] of listeners.entries()) {
    // A later write than the stored one, so that the orders differ.
    await fileOrders(server, table, PLAYERS + place);
    await changed();
    heard += 1;
  }
});
figure('open connections that heard of a write', heard, '', { atLeast: CAMPAIGNS * PLAYERS });
figure("the server's peak memory", (await server.usage()).peakMegabytes, 'MB', { atMost: 500 });
