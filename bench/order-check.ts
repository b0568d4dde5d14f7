// A player's order check as the browser makes it: over HTTP, against a database on disk, in an 8-player game.
import { Campaigns } from '../src/campaign/index.ts';
import { player } from '../src/engine/people.ts';
import type { OrderCheck } from '../src/engine/sealed-orders.ts';
import { ask } from './kit/client.ts';
import { figure } from './kit/figures.ts';
import { startMuster } from './kit/servers.ts';
import { giveUpAfter, median, percentile, time } from './kit/timing.ts';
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

giveUpAfter(5);
await using server = await startMuster();
const campaigns = await Campaigns.open({ data: server.data });
const { campaign } = await campaigns.createFromScript({ name: 'Bench', script: script() });
const [seat] = await campaign.seats();
if (!seat) throw new Error('The script seated nobody.');
const token = await campaign.issueLink(player(seat.id));
await campaigns.close();

let sent = 0;
function check(): Promise<OrderCheck> {
  // Each text differs, as it does while someone types.
  const post = { text: `Day ${sent++} in the wastes.\n${ORDERS}`, replace: true };
  return ask(`${server.link.origin}/api/campaigns/${campaign.id}/orders/check`, token, post);
}

const { lines } = await check();
figure('lines in the post', lines.length, '');
figure('of which the rules accept', lines.filter(({ verdict }) => verdict === 'ok').length, '', { atLeast: 5 });
await time(check, { runs: WARM_UPS, warmUps: 0 });
const before = await server.usage();
const samples = await time(check, { runs: RUNS, warmUps: 0 });
const after = await server.usage();
figure("the server's processor time for each", (after.processorMs - before.processorMs) / RUNS, 'ms');
figure('order check, 8 players, median', median(samples), 'ms');
figure('order check, 8 players, 95th percentile', percentile(samples, 95), 'ms', { atMost: 20 });
