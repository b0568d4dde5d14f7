import { readFileSync } from 'node:fs';
import { RICH, Wasteland } from './wasteland.ts';

/** Each is a sentence of Ash's, what others have ordered before it, and the orders that it means. */
export const WORDINGS = readFileSync(new URL('../posts/diplomacy.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Ash holds P1 and Rustwell, which is P5. Brand holds P2 and P6, Cinder P3, and Baron Kessler P4. */
function situation({ offers = {}, signed = {}, war }) {
  const realm = { stock: RICH, units: ['Militia', 'Militia', 'Warriors', 'Raiders'] };
  const game = new Wasteland({ Ash: realm, Brand: realm, settings: { armyLimit: 20 } });
  game.referee('add warlord Baron Kessler, Scavvies, Prophet');
  game.province(game.land('Ash', 'Scorched Hills')).name = 'Rustwell';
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
  const orders = lines.flatMap(({ reading, proposed }) => reading ?? proposed);
  return {
    orders: orders.filter((order) => !order.startsWith('ask:')),
    isRaised: orders.some((order) => order.startsWith('ask:')),
    runs: lines.flatMap(({ reading }) => (reading && !reading.startsWith('ask:') ? [reading] : [])),
  };
}
