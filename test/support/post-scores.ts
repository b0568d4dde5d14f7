import { readFileSync } from 'node:fs';
import { playScript } from '../../src/index.ts';
import { bloodHorizon } from '../../src/rulesets/blood-horizon/index.ts';

const file = (name) => readFileSync(new URL(`../posts/${name}`, import.meta.url), 'utf8');
const { state } = playScript(bloodHorizon, file('situation.muster')).game;

export const SETS = ['first', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j'];

function check(by, text) {
  const { seat } = state.warlords.find(({ name }) => name === by);
  return bloodHorizon.sealed.check(state, seat, { text }).lines.filter(({ from }) => from === 'post');
}

/** Orders are compared as the check writes them, with their places filled in. */
const canonical = (by, orders) => check(by, orders.join('\n')).flatMap(({ reading }) => reading ?? []);

/** The labels list diplomacy and conditions among a post's other acts, with its questions, and give no order for them. */
const OTHER_ACT = /^(?:ask:|propose to|(?:sign|reject|renounce) treaty|if |unless |withdraw after \d+ loss)/;

/** With no `otherwise`, "if I can afford it" only says what the rules check anyway. */
function withoutAffording(line) {
  const plain = (order) => order?.replace(/^if I can afford it: (?!.*otherwise)/, '');
  return { ...line, reading: plain(line.reading), proposed: line.proposed.map(plain) };
}

function scorePost({ by, text, orders, harmless = [], other = [] }) {
  const meant = canonical(by, orders);
  const missing = [...meant];
  const excused = new Set(['pass', ...harmless.flatMap((order) => canonical(by, [order]))]);
  /** Strikes those that were meant off the missing list, and counts them and the strays. */
  const match = (found) => {
    const strays = found.filter((order) => {
      const index = missing.indexOf(order);
      if (index >= 0) missing.splice(index, 1);
      return index < 0;
    });
    return [found.length - strays.length, strays.filter((order) => !excused.has(order)).length];
  };

  const all = check(by, text).map(withoutAffording);
  const isOther = (line) => [line.reading ?? '', ...line.proposed].some((order) => OTHER_ACT.test(order));
  const lines = all.filter((line) => !isOther(line));
  const requests = all.length - lines.length;
  const [read, wrong] = match(lines.flatMap(({ reading }) => reading ?? []));
  const [proposed, unwanted] = match(
    canonical(
      by,
      lines.flatMap((line) => line.proposed),
    ),
  );
  const isSettled = (line) =>
    line.proposed.length > 0 && canonical(by, line.proposed).every((order) => meant.includes(order));
  const doubts = lines.filter((line) => ['proposed', 'unreadable'].includes(line.verdict) && !isSettled(line)).length;
  const flagged = Math.min(missing.length, doubts + Math.max(0, requests - other.length));
  const noise = unwanted + (other.length === 0 ? requests : 0);
  const silent = missing.length - flagged;
  return {
    orders: meant.length,
    read,
    proposed,
    flagged,
    silent,
    wrong,
    noise,
    other: other.length,
    raised: Math.min(other.length, requests),
  };
}

/** Each figure is a percentage of the orders that were meant, except `raised`, which is one of the other acts. */
export function scoreSets(sets) {
  const posts = sets.flatMap((set) => file(`${set}.jsonl`).trim().split('\n'));
  const scores = posts.map((post) => scorePost(JSON.parse(post)));
  const total = (key) => scores.reduce((sum, score) => sum + score[key], 0);
  const shares = ['read', 'proposed', 'flagged', 'silent', 'wrong', 'noise'].map((key) => [
    key,
    (100 * total(key)) / total('orders'),
  ]);
  return { orders: total('orders'), ...Object.fromEntries(shares), raised: (100 * total('raised')) / total('other') };
}
