import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mockDiscord, webhookAddress } from '../support/discord.ts';
import { runSql, startCluster } from '../support/postgres.ts';
import { startServer } from '../support/server-process.ts';

const PATIENCE = { timeout: 60_000, interval: 100 };

async function twoServers() {
  const cluster = await startCluster();
  onTestFinished(cluster.remove);
  const discord = await mockDiscord();
  const servers = await Promise.all(
    ['0', '1'].map(async (name) => {
      const flags = ['--discord-mock', discord.origin];
      const server = await startServer(`${cluster.url}?application_name=${name}`, { flags });
      onTestFinished(() => server.kill());
      return server;
    }),
  );
  return { cluster, discord, servers };
}

/**
 * Makes a race certain. While it is held, each writer reads the game, runs the rules and writes its entries, or waits
 * on one that has; none can commit.
 */
async function holdCommits({ url }) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  await client.query('begin; lock table schedules in share mode');
  const waiting = "select application_name, wait_event from pg_stat_activity where wait_event_type = 'Lock'";
  return {
    release: () => client.end(),
    /** Waits until both servers are in mid-write, and returns the number of the one that is ahead. */
    leader: () =>
      vi.waitFor(async () => {
        const writers = await runSql(url, waiting);
        expect(new Set(writers.map((each) => each.application_name)).size).toBe(2);
        return Number(writers.find((each) => each.wait_event === 'relation').application_name);
      }, PATIENCE),
  };
}

/** Files until the turn has moved on, repeating a request that got no sure answer. Returns what was acknowledged. */
async function fileUntilStale(servers, path, { seat, step }) {
  const filed = [];
  for (let attempt = 0; attempt < 2000; attempt++) {
    const text = `Post ${filed.length} of ${seat}`;
    try {
      await servers[attempt % 2].ask(`${path}/orders?as=${seat}`, { text, step }, text);
      filed.push(text);
    } catch (error) {
      if (error.status === 409) return filed;
      if (error.status !== undefined && error.status !== 503) throw error;
    }
    await sleep(50);
  }
  throw new Error('The turn never moved on.');
}

const MISHAPS = {
  'nothing goes wrong': async () => undefined,
  'the server that is resolving it is killed': ({ servers }, leader) => servers[leader].kill(),
  async 'the database crashes and restarts'({ cluster, servers }) {
    await cluster.stop('SIGQUIT');
    await expect(servers[0].ask('/health')).rejects.toThrow(/^503 unavailable: The database cannot be used now/);
    await cluster.start();
  },
};

test.each(Object.keys(MISHAPS))(
  'a deadline resolves the turn exactly once when %s',
  { timeout: 300_000 },
  async (name) => {
    const site = await twoServers();
    const { cluster, discord, servers } = site;
    const path = await servers[0].create();
    const { seats, stepToken: step } = await servers[1].ask(path);
    await servers[1].ask(`${path}/deadlines`, { cadence: 'every 2 days', atDeadline: 'resolve', early: false });
    await servers[0].ask(`${path}/webhooks/spectator`, { address: webhookAddress('public') });
    await servers[0].ask(`${path}/deadlines/extend`, { until: new Date(Date.now() + 5000).toISOString() });
    const hold = await holdCommits(cluster);
    const filing = Promise.all(seats.map(({ id }) => fileUntilStale(servers, path, { seat: id, step })));

    const leader = await hold.leader();
    await MISHAPS[name](site, leader);
    await hold.release();
    const filed = (await filing).flat();

    const survivor = servers[1 - leader];
    const { entries } = await survivor.ask(`${path}/export`);
    expect(entries.filter(({ left }) => left?.number === 1)).toHaveLength(1);
    expect(entries.at(-1).stage.number).toBe(2);
    expect(filed).not.toHaveLength(0);
    const stored = entries.flatMap(({ command }) => JSON.stringify(command).match(/Post \d+ of \w+/) ?? []);
    expect(stored.toSorted()).toEqual(filed.toSorted());
    const reports = () => discord.channel('public').filter((post) => post.includes('Turn 2'));
    await vi.waitFor(() => expect(reports()).not.toHaveLength(0), PATIENCE);
    // Both servers poll each second, so a second turn or a second post would come in this time.
    await sleep(2500);
    expect((await survivor.ask(path)).stage.number).toBe(2);
    expect(new Set(reports()).size).toBe(reports().length);
    expect(servers.map(({ printed }) => printed.stderr).join()).not.toContain('"fault"');
  },
);

test('racing requests publish once, and live updates cross servers after a restart', { timeout: 300_000 }, async () => {
  const { cluster, servers } = await twoServers();
  const [near, far] = servers;
  const path = await near.create();
  const stream = await fetch(`${far.origin}${path}/events`, { headers: { authorization: `Bearer ${far.hostKey}` } });
  const heard = [];
  const listener = new WritableStream({ write: (text) => void heard.push(text) });
  stream.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(listener)
    .catch(() => undefined);
  async function hearsOfPresent() {
    const { version } = await near.ask(path);
    await vi.waitFor(() => expect(heard.join('')).toContain(version), PATIENCE);
  }

  const { stepToken: step } = await near.ask(path);
  const races = await Promise.allSettled([near, far, near, far].map((each) => each.ask(`${path}/publish`, { step })));
  expect(races.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409, 409, 409]);
  await hearsOfPresent();

  // Long enough for the stream to finish reading, since one that meets an outage is closed for the browser to reopen.
  await sleep(2000);
  await cluster.stop();
  await expect(near.ask(`${path}/publish`, {})).rejects.toThrow(/^503 .*Nothing was saved/);
  await cluster.start();
  expect((await near.ask(`${path}/publish`, {})).stage.number).toBe(3);
  await hearsOfPresent();
  expect(near.printed.stderr).toContain('"msg":"unavailable"');
});
