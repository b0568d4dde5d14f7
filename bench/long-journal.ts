// A write must not slow down as the journal grows.
import { countEntries, fileOrders } from './kit/client.ts';
import { figure } from './kit/figures.ts';
import { startMuster } from './kit/servers.ts';
import { stockCampaigns, type Table } from './kit/stock.ts';
import { giveUpAfter, median, time } from './kit/timing.ts';
import { WARLORDS } from './kit/wasteland.ts';

const EARLY = 100;
const LATE = 10_000;

/** A whole cycle of patches and its snapshot, on a fresh young campaign in each round. */
const WRITES = 51;
const ROUNDS = 7;

giveUpAfter(10);
// Each has a server and a database of its own, so that a larger file cannot slow both alike.
await using young = await startMuster();
await using old = await startMuster();

async function timeWrites(server: typeof old, table: Table, runs: number): Promise<number> {
  let write = await countEntries(server, table);
  const samples = await time(() => fileOrders(server, table, write++), { runs, warmUps: 0 });
  return samples.reduce((sum, sample) => sum + sample) / runs;
}

const [long] = await stockCampaigns(old.data, 1, WARLORDS.length);
const [warmUp, ...short] = await stockCampaigns(young.data, 1 + ROUNDS, WARLORDS.length);
if (!long || !warmUp) throw new Error('No campaign was stored.');
await Promise.all([timeWrites(old, long, LATE - 1), timeWrites(young, warmUp, LATE / 5)]);

const early: number[] = [];
const late: number[] = [];
for (const table of short) {
  await timeWrites(young, table, EARLY - 1);
  early.push(await timeWrites(young, table, WRITES));
  late.push(await timeWrites(old, long, WRITES));
}
figure('entries in the long journal', await countEntries(old, long), '', { atLeast: LATE });
figure('a write at entry 100, mean of the median round', median(early), 'ms');
figure('a write at entry 10,000, mean of the median round', median(late), 'ms');
figure('entry 10,000 against entry 100', median(late) / median(early), 'times', { atMost: 1.2 });
