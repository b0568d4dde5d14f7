// Kills a loaded server with SIGKILL 100 times on each database, and fails at the first lost or half-applied write.
// For another number: node --import ./tools/from-source.js bench/crash.ts KILLS
import { join } from 'node:path';
import { survive } from '../test/support/crashes.ts';
import { installMuster } from '../test/support/installed.ts';
import { startCluster } from '../test/support/postgres.ts';
import { figure } from './kit/figures.ts';

const kills = Number(process.argv[2] ?? 100);
const { project, muster, remove } = await installMuster();

async function measure(database: string, data: string): Promise<void> {
  const totals = await survive(kills, data, {
    muster,
    onProgress: (done: number) => done % 20 === 0 && console.error(`  ${database}: ${done} of ${kills}`),
  });
  figure(`${database}: kills survived`, kills, '');
  figure('  with a turn in flight', totals.killsInMidTurn, '', { atLeast: Math.ceil(kills / 4) });
  figure('  acknowledged writes, all found', totals.acknowledged, '');
  figure('  unanswered turns found whole', totals.turnsWhole, '');
  figure('  unanswered turns found absent', totals.turnsAbsent, '');
  figure('  campaigns, all of which open', totals.campaigns, '');
}

const cluster = await startCluster();
const runs = await Promise.allSettled([measure('SQLite', join(project, 'data')), measure('PostgreSQL', cluster.url)]);
await cluster.remove();
remove();
for (const run of runs) if (run.status === 'rejected') throw run.reason;
