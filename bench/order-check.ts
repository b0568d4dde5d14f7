// A player's order check as the browser makes it: over HTTP, against a database on disk, in an 8-player game.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Campaigns } from '../src/campaign/index.ts';
import { player } from '../src/engine/people.ts';
import type { OrderCheck } from '../src/engine/sealed-orders.ts';
import { createServer } from '../src/server/index.ts';
import { figure } from './kit/figures.ts';
import { median, percentile, time } from './kit/timing.ts';
import { midGame, WARLORDS } from './kit/wasteland.ts';

const WARM_UPS = 50;
const RUNS = 500;

const ORDERS = `The scouts came back at dawn with little to say.
build Marketplace in P1
build Scavenger Camp in P1
build Workshop in P1
train 2 Warriors
train 1 Militia
send expedition
sell 2 Scrap
trade 3 Scrap to Brand for 2 Supplies
policy Organize Explorers in P1
bild Fortres in P1
declare war on P2`;

/** Every warlord has an army, and the others have orders on file. */
function script(): string {
  return [
    midGame(),
    ...WARLORDS.map((name) => `referee: give ${name} 6 Warriors`),
    ...WARLORDS.slice(1).map((name) => `${name}: send expedition\n  train 2 Warriors`),
  ].join('\n');
}

const data = mkdtempSync(join(tmpdir(), 'muster-bench-'));
const campaigns = await Campaigns.open({ data });
const app = await createServer({ campaigns });
try {
  const { campaign } = await campaigns.createFromScript({ name: 'Bench', script: script() });
  const [seat] = await campaign.seats();
  if (!seat) throw new Error('The script seated nobody.');
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const headers = {
    authorization: `Bearer ${await campaign.issueLink(player(seat.id))}`,
    'content-type': 'application/json',
  };

  let sent = 0;
  async function check(): Promise<OrderCheck> {
    // Each text differs, as it does while someone types.
    const body = JSON.stringify({ text: `Day ${sent++} in the wastes.\n${ORDERS}`, replace: true });
    const response = await fetch(`${origin}/api/campaigns/${campaign.id}/orders/check`, {
      method: 'POST',
      headers,
      body,
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  const { lines } = await check();
  figure('lines in the post', lines.length, '');
  figure('of which the rules accept', lines.filter(({ verdict }) => verdict === 'ok').length, '', { atLeast: 5 });
  await time(check, { runs: WARM_UPS, warmUps: 0 });
  const start = process.cpuUsage();
  const samples = await time(check, { runs: RUNS, warmUps: 0 });
  const { user, system } = process.cpuUsage(start);
  // Unlike the times below, other work on the machine barely changes this.
  figure('processor time for each, client and server together', (user + system) / 1000 / RUNS, 'ms');
  figure('order check, 8 players, median', median(samples), 'ms');
  figure('order check, 8 players, 95th percentile', percentile(samples, 95), 'ms', { atMost: 20 });
} finally {
  await app.close();
  await campaigns.close();
  rmSync(data, { recursive: true });
}
