import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { player, REFEREE } from '../src/engine/people.ts';
import { tableNames } from '../src/packs/format.ts';
import { players } from '../src/rulesets/blood-horizon/basics/warlords.ts';
import { PACK_FORMAT } from '../src/rulesets/blood-horizon/content/format.ts';
import { bloodHorizon } from '../src/rulesets/blood-horizon/index.ts';
import { playScript } from '../src/script/play.ts';
import { act, fileAll, picker } from './support/random-play.ts';

const PACK = 'packs/medieval-realm.yaml';
const packs = { [PACK]: readFileSync(`examples/${PACK}`, 'utf8') };
const play = () => playScript(bloodHorizon, readFileSync('examples/medieval-realm.muster', 'utf8'), { packs });

/** Every name of the game that the pack replaces, as a pattern. */
function oldNames() {
  const standard = PACK_FORMAT.standard();
  // The gazette's entries are kinds of news, which every pack shares.
  const names = tableNames(PACK_FORMAT)
    .filter((table) => table !== 'gazette')
    .flatMap((table) => Object.keys(standard[table]));
  return new RegExp(`.{0,60}\\b(?:${[...names, 'Stronghold', 'Palace'].join('|')})\\b.{0,30}`, 'g');
}

/** Orders of every sort, in the pack's own names. Many break a rule, which shows the wording of the refusals. */
function randomOrders(world, self, pick) {
  const [building, unit, resource, policy, track] = ['buildings', 'units', 'resources', 'policies', 'tracks'].map(
    (table) => pick(Object.keys(world.pack[table])),
  );
  const [own, theirs] = [self, pick(players(world))].map(({ provinces }) => pick(provinces).id);
  const orders = [
    ...Array(4).fill(`build ${building} in ${own}`),
    ...Array(2).fill(`train 1 ${unit}`),
    `${pick(['raze', 'repair'])} ${building} in ${own}`,
    `policy ${policy} ${pick(['', `for ${track}`])} in ${own}`,
    `${pick(['grind', 'import', 'hammer', 'breed', 'copy', 'make', 'choose', 'sell 2'])} ${resource}`,
    pick(['send expedition', 'census', 'found kingdom Avalon', `drain ${own}`, 'build', 'train']),
    pick(['hold the castle', `hold the castle at ${theirs}`, 'hold', 'storm', 'redeploy', 'hasten war by 1']),
    `declare war for ${theirs}`,
    `raid ${theirs} with 1 ${unit}`,
  ];
  return Array.from({ length: 6 }, () => pick(orders)).join('\n');
}

it('plays the example through, with no order refused', () => {
  const { complaints, told } = play();
  expect(complaints).toEqual([]);
  expect(JSON.stringify(told.filter(({ notice }) => notice.topic === 'battle'))).toMatch(/Longbowmen.*Castle/);
});

it('never uses a name of the old game, in thirty more turns of any orders', () => {
  const played = play();
  const pick = picker('medieval');
  // The pack's own notice, which is the referee's alone, lists what it takes away.
  const words = played.told
    .filter(({ audience, notice }) => notice.topic !== 'house rule' || audience.length > 0)
    .map(({ notice }) => notice.blocks);
  let { game } = playScript(bloodHorizon, 'referee: setting eventChance 30\n  add computer raider', {
    game: played.game,
  });
  while (game.state.turn < played.game.state.turn + 30) {
    const posts = players(game.state)
      .filter(({ computer }) => !computer)
      .map((self) => [self.seat, randomOrders(game.state, self, pick)]);
    words.push(posts.map(([seat, text]) => bloodHorizon.sealed.check(game.state, seat, { text })));
    const outcome = act(fileAll(game, posts), REFEREE, { type: 'resolve' });
    words.push(outcome.told.map(({ notice }) => notice.blocks));
    game = outcome.game;
  }
  words.push(...[REFEREE, player('W1')].map((viewer) => bloodHorizon.rulebook(game.state, viewer)));
  expect([...new Set(JSON.stringify(words).match(oldNames()))]).toEqual([]);
  expect(bloodHorizon.stateSchema.safeParse(game.state).error).toBeUndefined();
}, 60_000);
