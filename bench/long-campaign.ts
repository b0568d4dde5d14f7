// Computer warlords play a very long campaign and a very wide one on a server. Each is then read, exported, and imported
// by a second server, whose own export must be the same file.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Answer } from '../src/api/routes.ts';
import { Campaigns } from '../src/campaign/index.ts';
import { runSql, startCluster } from '../test/support/postgres.ts';
import { ask, send } from './kit/client.ts';
import { figure } from './kit/figures.ts';
import { type Server, startMuster } from './kit/servers.ts';
import { giveUpAfter, median, time } from './kit/timing.ts';

const GAMES = [
  { warlords: 8, turns: 400 },
  { warlords: 80, turns: 70 },
];
const TEMPERAMENTS = ['builder', 'raider', 'conqueror'];
const MB = 1024 ** 2;

/** Those that could grow with the history. */
const READS = [
  '',
  '/feed',
  '/feed?after=0',
  '/history',
  '/reports',
  '/reports/latest',
  '/reports/2',
  '/reports/latest/posts',
  '/topics/map',
  '/topics/map/index',
  '/topics/battle',
  '/topics/ledger',
  '/topics/ledger?as=W1',
  '/topics/standings',
];

const hostKey = ({ link }: Server): string => link.hash.slice(1);

/** Returns the campaign's address. */
async function play(server: Server, warlords: number, turns: number): Promise<string> {
  const seats = Array.from({ length: warlords }, (_, seat) => `referee: add computer ${TEMPERAMENTS[seat % 3]}`);
  const script = ['rules blood-horizon', ...seats, 'referee: start'].join('\n');
  const campaigns = await Campaigns.open({ data: server.data });
  const { campaign } = await campaigns.createFromScript({ name: 'Long', script, seed: 'bench' });
  await campaigns.close();
  const url = `${server.link.origin}/api/campaigns/${campaign.id}`;
  for (let turn = 1; turn < turns; ) {
    turn = (await ask<Answer<'POST /api/campaigns/:id/publish'>>(`${url}/publish`, hostKey(server), {})).stage.number;
  }
  return url;
}

async function measureSize({ data }: Server): Promise<void> {
  const backup = join(data, 'backup.db');
  const campaigns = await Campaigns.open({ data });
  await campaigns.backUp(backup).finally(() => campaigns.close());
  figure('  on SQLite', statSync(join(data, 'muster.db')).size / MB, 'MB', { atMost: 100 });
  const cluster = await startCluster();
  try {
    const postgres = await Campaigns.open({ data: cluster.url });
    await postgres.restore(backup).finally(() => postgres.close());
    const tables = 'select sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables';
    figure('  on PostgreSQL', Number((await runSql(cluster.url, tables))[0].bytes) / MB, 'MB', { atMost: 100 });
  } finally {
    await cluster.remove();
  }
}

async function timeRead(server: Server, url: string, runs: number): Promise<{ ms: number; bytes: number }> {
  let bytes = 0;
  async function read(): Promise<void> {
    bytes = Buffer.byteLength(await text(await send(url, hostKey(server))));
  }
  return { ms: median(await time(read, { runs, warmUps: 0 })), bytes };
}

async function measureReads(server: Server, url: string): Promise<void> {
  const reads = [];
  for (const path of READS) reads.push({ path: path || 'the scene', ...(await timeRead(server, url + path, 3)) });
  for (const { path, ms } of reads.toSorted((one, other) => other.ms - one.ms).slice(0, 3)) {
    figure(`  slow read: ${path}`, ms, 'ms', { atMost: 500 });
  }
  figure('  /topics/map', (reads.find(({ path }) => path === '/topics/map')?.bytes ?? NaN) / MB, 'MB', { atMost: 2 });
  const ledger = await timeRead(server, `${url}/ledger.csv`, 1);
  figure(`  every ledger as CSV (${(ledger.bytes / MB).toFixed(1)} MB)`, ledger.ms, 'ms', { atMost: 2000 });
}

async function measureMove(from: Server, url: string): Promise<void> {
  await using to = await startMuster();
  const file = join(from.data, 'export.json');
  const download = async (): Promise<void> =>
    pipeline(await send(`${url}/export`, hostKey(from)), createWriteStream(file));
  const [exportMs = NaN] = await time(download, { runs: 1, warmUps: 0 });
  figure('  the export', statSync(file).size / MB, 'MB');
  figure('  exporting', exportMs / 1000, 's');

  await to.usage();
  const start = performance.now();
  const campaigns = `${to.link.origin}/api/campaigns`;
  const { id } = await ask<{ id: string }>(`${campaigns}/from-export`, hostKey(to), createReadStream(file));
  figure('  importing', (performance.now() - start) / 1000, 's');
  const again = await hashOf(await send(`${campaigns}/${id}/export`, hostKey(to)));
  figure('  copies that differ', again === (await hashOf(createReadStream(file))) ? 0 : 1, '', { atMost: 0 });
  const { peakMegabytes, longestStallMs } = await to.usage();
  figure('  peak memory, importing and exporting', peakMegabytes, 'MB', { atMost: 500 });
  figure('  longest wait for other requests meanwhile', longestStallMs, 'ms', { atMost: 1000 });
}

async function hashOf(chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

giveUpAfter(30);
for (const { warlords, turns } of GAMES) {
  await using server = await startMuster();
  const start = performance.now();
  const url = await play(server, warlords, turns);
  figure(`${warlords} warlords by ${turns} turns, played in`, (performance.now() - start) / 1000, 's');
  await measureSize(server);
  await measureReads(server, url);
  await measureMove(server, url);
}
