// Muster beside boardgame.io 0.50: 50 campaigns of 8 players, one write in flight in each, over loopback.
// Muster reads five typed orders, tries them by the full rules, and answers once they are on disk. The peer is given
// them parsed, checks their price, answers before it writes, and never waits for the disk.
// It is run again with all eight players listening, when a write is not done until its player has heard of it.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ask, countEntries, fileOrders, type Listener, listen, urlOf } from './kit/client.ts';
import { figure } from './kit/figures.ts';
import { type Server, startMuster, startServer } from './kit/servers.ts';
import { STATE_BYTES, stockCampaigns, type Table } from './kit/stock.ts';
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

async function runRound(server: Server, games: Game[], round: number): Promise<Round> {
  const before = await server.usage();
  const start = performance.now();
  const latencies = await Promise.all(
    games.map(({ move }) => {
      let write = round * WRITES;
      return time(() => move(write++), { runs: WRITES, warmUps: 0 });
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  const after = await server.usage();
  return { latencies: latencies.flat(), seconds, processorMs: after.processorMs - before.processorMs };
}

/** Prints one server's figures. */
function report(name: string, rounds: Round[]): { rate: number; slowest: number } {
  const latencies = rounds.flatMap((round) => round.latencies);
  const total = (field: 'seconds' | 'processorMs'): number => rounds.reduce((sum, round) => sum + round[field], 0);
  const [rate, slowest] = [latencies.length / total('seconds'), percentile(latencies, 99)];
  figure(`  ${name}, writes a second`, rate, '');
  figure(`  ${name}, the server's processor time for each`, total('processorMs') / latencies.length, 'ms');
  figure(`  ${name}, median`, median(latencies), 'ms');
  figure(`  ${name}, 99th percentile`, slowest, 'ms');
  return { rate, slowest };
}

giveUpAfter(10);
if (!existsSync(join(PEER, 'node_modules'))) execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PEER });
const { openMatch } = await import('./peer/client.js');
figure('state of one campaign', STATE_BYTES / 1000, 'KB');

await using muster = await startMuster();
await using peer = await startServer(join(PEER, 'server.js'), []);

/** One campaign or match, ready to be written to. */
interface Game {
  move: Writer;
  close(): void;
}

async function openCampaign(table: Table, allListen: boolean): Promise<Game> {
  // A first look loads each campaign, as opening a match does.
  await ask(urlOf(muster, table), table.tokens[0] ?? '');
  const listeners: Listener[] = await Promise.all(
    allListen ? table.tokens.map((token) => listen(muster, table, token)) : [],
  );
  return {
    async move(write) {
      // Writes 0 and 15 repeat the stored orders, and a write that changes nothing is not heard.
      await fileOrders(muster, table, write + 2 * WARLORDS.length);
      await listeners[write % WARLORDS.length]?.changed();
    },
    close() {
      for (const listener of listeners) listener.close();
    },
  };
}

/** Plays new campaigns on each server in turn, so that a busy moment on the machine slows both alike. */
async function race(
  rounds: number,
  allListen: boolean,
): Promise<{ ours: Round[]; theirs: Round[]; entries: number[] }> {
  const tables = await stockCampaigns(muster.data, CAMPAIGNS, WARLORDS.length);
  const campaigns = await Promise.all(tables.map((table) => openCampaign(table, allListen)));
  const matches: Game[] = await Promise.all(
    tables.map(() => openMatch(peer.link, WARLORDS.length, STATE_BYTES, allListen)),
  );
  const ours: Round[] = [];
  const theirs: Round[] = [];
  for (let round = 0; round < rounds; round++) {
    theirs.push(await runRound(peer, matches, round));
    ours.push(await runRound(muster, campaigns, round));
  }
  for (const game of [...campaigns, ...matches]) game.close();
  return { ours, theirs, entries: await Promise.all(tables.map((table) => countEntries(muster, table))) };
}

for (const allListen of [false, true]) {
  console.log(allListen ? '  With all eight players listening' : '  With only the writer answered');
  await race(allListen ? 1 : WARM_UP_ROUNDS, allListen);
  const { ours, theirs, entries } = await race(TIMED_ROUNDS, allListen);
  const [them, us] = [report('boardgame.io', theirs), report('Muster', ours)];
  const incomplete = entries.filter((count) => count !== 1 + TIMED_ROUNDS * WRITES);
  figure('  journals that do not hold each acknowledged write once', incomplete.length, '', { atMost: 0 });
  figure("  Muster's rate against the peer's", us.rate / them.rate, 'times', { atLeast: 3 });
  figure("  Muster's 99th percentile against the peer's", us.slowest / them.slowest, 'times', { atMost: 1 });
}
