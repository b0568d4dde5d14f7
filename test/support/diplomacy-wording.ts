import { readFileSync } from 'node:fs';
import { RICH, Wasteland } from './wasteland.ts';

/** Each is a sentence of Ash's, what others have ordered before it, and the orders that it means. */
export const WORDINGS = readFileSync(new URL('../posts/diplomacy.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/**
 * Ash holds P1 and Rustwell, Brand P2 and P6, and Cinder P3. In the numbered sets it is turn 6, Rustwell is P4 and Baron
 * Kessler holds P5. In the others it is turn 5, and those two provinces are the other way round.
 */
function situation({ set, offers = {}, signed = {}, war }) {
  const realm = { stock: RICH, units: ['Militia', 'Militia', 'Warriors', 'Raiders'] };
  const game = new Wasteland({ turn: set ? 6 : 5, Ash: realm, Brand: realm, settings: { armyLimit: 20 } });
  const arrivals = [
    () => game.referee('add warlord Baron Kessler, Scavvies, Prophet'),
    () => Object.assign(game.province(game.land('Ash', 'Scorched Hills')), { name: 'Rustwell' }),
  ];
  for (const arrive of set ? arrivals.toReversed() : arrivals) arrive();
  game.land('Brand', 'Scablands');
  for (const [name, terms] of Object.entries(signed)) {
    game.referee(`make treaty between ${name} and Ash: ${terms}`);
  }
  if (war) game.referee(`start war by ${war} for P1, battle on turn 7`);
  for (const [name, terms] of Object.entries(offers)) game.file(name, `propose to Ash: ${terms}`);
  return game;
}

/** What runs or is proposed, apart from requests to the referee. */
export function readWording(wording) {
  const lines = situation(wording)
    .check('Ash', wording.text)
    .lines.filter(({ from }) => from === 'post');
  const isOrder = (order) => !order.startsWith('ask:');
  return {
    lines,
    orders: lines.flatMap(({ reading, proposed }) => reading ?? proposed).filter(isOrder),
    runs: lines.flatMap(({ reading }) => reading ?? []).filter(isOrder),
  };
}

/** The order of a treaty's terms means nothing. */
const plain = (order) =>
  order
    .split(/: | and /)
    .toSorted()
    .join();
const plainOrders = (orders) => orders.map((order) => (order.startsWith('propose') ? plain(order) : order));

/**
 * `exact`: just what was meant runs or is proposed. `wrong`: something else runs. `silent`: an order was meant, and nothing
 * is said. `noise`: an order is proposed where none was meant. `flagged`: the writer gets some other reading, or a message.
 */
export function scoreWording(wording) {
  const { lines, ...read } = readWording(wording);
  const [orders, runs, meant] = [read.orders, read.runs, wording.orders].map(plainOrders);
  const isMeant = meant.length > 0;
  const result = (outcome) => ({ ...wording, outcome, lines });

  if (runs.some((order) => !meant.includes(order))) return result('wrong');
  if (isMeant && lines.every(({ verdict }) => verdict === 'story')) return result('silent');
  if (orders.toSorted().join() === meant.toSorted().join()) return result('exact');
  return result(isMeant ? 'flagged' : 'noise');
}
