// Muster beside boardgame.io 0.50: 50 campaigns of 8 players, one write in flight in each, over loopback.
// Muster reads five typed orders, tries them by the full rules, and answers once they are on disk. The peer is given
// them parsed, checks their price, answers before it writes, and never waits for the disk.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ask, countEntries, fileOrders, urlOf } from './kit/client.ts';
import { figure } from './kit/figures.ts';
import { type Server, startMuster, startServer } from './kit/servers.ts';
import { STATE_BYTES, stockCampaigns } from './kit/stock.ts';
import { giveUpAfter, median, percentile, time } from './kit/timing.ts';
import { WARLORDS } from './kit/wasteland.ts';

const CAMPAIGNS = 50;
const PEER = join(import.meta.dirname, 'peer');

/** Writes to each campaign in a round. The timed rounds take Muster through a snapshot, and keep the peer's log short. */
const WRITES = 26;
const TIMED_ROUNDS = 2;

/** Untimed, so that both servers' code is compiled. They are played on campaigns of their own. */
const WARM_UP_ROUNDS = 4;

/** Makes one campaign's nth write. */
type Writer = (write: number) => Promise<void>;

interface Round {
  latencies: number[];
  seconds: number;
  processorMs: number;
}

async function runRound(server: Server, writers: Writer[], round: number): Promise<Round> {
  const before = await server.usage();
  const start = performance.now();
  const latencies = await Promise.all(
    writers.map((writer) => {
      let write = round * WRITES;
      return time(() => writer(write++), { runs: WRITES, warmUps: 0 });
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  const after = await server.usage();
  return { latencies: latencies.flat(), seconds, processorMs: after.processorMs - before.processorMs };
}

/** Prints one server's figures, and returns its rate. */
function report(name: string, rounds: Round[], slowest?: { atMost: number }): number {
  const latencies = rounds.flatMap((round) => round.latencies);
  const total = (field: 'seconds' | 'processorMs'): number => rounds.reduce((sum, round) => sum + round[field], 0);
  const rate = latencies.length / total('seconds');
  figure(`${name}, writes a second`, rate, '');
  figure(`${name}, the server's processor time for each`, total('processorMs') / latencies.length, 'ms');
  figure(`${name}, median`, median(latencies), 'ms');
  figure(`${name}, 99th percentile`, percentile(latencies, 99), 'ms', slowest);
  return rate;
}

giveUpAfter(10);
if (!existsSync(join(PEER, 'node_modules'))) execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PEER });
const { openMatch } = await import('./peer/client.js');
figure('state of one campaign', STATE_BYTES / 1000, 'KB');

await using muster = await startMuster();
await using peer = await startServer(join(PEER, 'server.js'), []);

/** Plays new campaigns on each server in turn, so that a busy moment on the machine slows both alike. */
async function race(rounds: number): Promise<{ ours: Round[]; theirs: Round[]; entries: number[] }> {
  const tables = await stockCampaigns(muster.data, CAMPAIGNS, WARLORDS.length);
  const filings = tables.map((table) => (write: number) => fileOrders(muster, table, write));
  const matches = await Promise.all(tables.map(() => openMatch(peer.link, WARLORDS.length, STATE_BYTES)));
  const moves = matches.map(({ move }) => move);
  // A first look loads each campaign, as opening a match does.
  await Promise.all(tables.map((table) => ask(urlOf(muster, table), table.tokens[0] ?? '')));
  const ours: Round[] = [];
  const theirs: Round[] = [];
  for (let round = 0; round < rounds; round++) {
    theirs.push(await runRound(peer, moves, round));
    ours.push(await runRound(muster, filings, round));
  }
  for (const match of matches) match.close();
  return { ours, theirs, entries: await Promise.all(tables.map((table) => countEntries(muster, table))) };
}

await race(WARM_UP_ROUNDS);
const { ours, theirs, entries } = await race(TIMED_ROUNDS);
const peerRate = report('boardgame.io', theirs);
const rate = report('Muster', ours, { atMost: 100 });
const incomplete = entries.filter((count) => count !== 1 + TIMED_ROUNDS * WRITES);
figure('journals that do not hold each acknowledged write once', incomplete.length, '', { atMost: 0 });
figure("Muster's rate against the peer's", rate / peerRate, 'times', { atLeast: 5 });
