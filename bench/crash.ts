// Kills a loaded server with SIGKILL 100 times on each database, and fails at the first lost or half-applied write.
// For fewer kills or one database: node --import ./tools/from-source.js bench/crash.ts [KILLS] [SQLite|PostgreSQL]
import { join } from 'node:path';
import { survive } from '../test/support/crashes.ts';
import { installMuster } from '../test/support/installed.ts';
import { startCluster } from '../test/support/postgres.ts';
import { figure } from './kit/figures.ts';

const kills = Number(process.argv[2] ?? 100);
const only = process.argv[3];
const { project, remove } = await installMuster();

async function measure(database: string, data: string): Promise<void> {
  const totals = await survive(kills, data, [join(project, 'node_modules/.bin/muster')]);
  figure(`${database}: kills survived`, kills, '');
  figure('  with a turn in flight', totals.killsInMidTurn, '', { atLeast: Math.ceil(kills / 4) });
  figure('  acknowledged writes, all found', totals.acknowledged, '');
  figure('  unanswered turns found whole', totals.turnsWhole, '');
  figure('  unanswered turns found absent', totals.turnsAbsent, '');
  figure('  campaigns, all of which open', totals.campaigns, '');
}

try {
  if (only !== 'PostgreSQL') await measure('SQLite', join(project, 'data'));
  if (only !== 'SQLite') {
    const cluster = await startCluster();
    await measure('PostgreSQL', cluster.url).finally(cluster.remove);
  }
} finally {
  remove();
}
