import { describe, expect, test } from 'vitest';
import { player, REFEREE, SPECTATOR } from '../src/engine/people.ts';
import { playScript } from '../src/index.ts';
import { render } from '../src/publish/layout.ts';
import { completePack } from '../src/rulesets/blood-horizon/content/complete/pack.ts';
import { standardPack } from '../src/rulesets/blood-horizon/content/pack.ts';
import { bloodHorizon } from '../src/rulesets/blood-horizon/index.ts';
import { SOLO } from '../src/web/blood-horizon/game.ts';
import { host } from './support/hosted.ts';
import { quietComplete, RICH } from './support/wasteland.ts';

const START = `referee: preset complete
  add warlord Ash, Scavvies, Expert
  add warlord Brand, Doomsayers, Prophet
  start`;
const play = (text, seed = 'one') => playScript(bloodHorizon, `rules blood-horizon\nseed ${seed}\n${text}`).game.state;
const drawsIn = ({ pack }) =>
  Object.values(pack.tracks).flatMap(({ tiers }) => tiers.flatMap((tier) => tier.candidate ?? []));
const rulebookFor = (world, viewer) => render({ title: 'Rules', notices: bloodHorizon.rulebook(world, viewer) });
const LEFT_OPEN = /\?\?\?|referee decides|decides what|referee gives it|rules give no effect|referee will say/i;

describe('the preset', () => {
  test('is not the default, and comes and goes without a trace', () => {
    expect(play('referee: note x').pack).toEqual(standardPack());
    expect(play('referee: preset complete').pack).toEqual(completePack());
    expect(play(`${START}\n  preset standard`).pack).toEqual(standardPack());
    expect(play(`${START}\n  preset complete`).pack).toEqual(play(START).pack);
  });

  test('keeps house rules, and cannot be dropped while its additions are in use', () => {
    const { pack } = play('referee: house rules {buildings: {Wells: {cost: {Supplies: 9}}}}\n  preset complete');
    expect(pack.buildings.Wells).toMatchObject({ cost: { Supplies: 9 }, origin: 'house' });
    expect(() => play(`${START}\n  give Ash 1 Stone\n  preset standard`)).toThrow(/Stone is in use/);
  });

  test('a campaign can be created with it', async () => {
    const { campaigns } = await host();
    const campaign = await campaigns.create({ name: 'New', rules: 'blood-horizon', preset: 'complete' });
    expect((await campaign.look(REFEREE)).view.world.pack).toEqual(completePack());
    await expect(campaigns.create({ name: 'Bad', rules: 'blood-horizon', preset: 'nonsuch' })).rejects.toThrow(
      /preset/,
    );
  });
});

describe('hidden tiers', () => {
  test('each campaign draws its own, even from one script', async () => {
    expect(drawsIn(play(START))).toHaveLength(13);
    expect(drawsIn(play(START, 'two'))).not.toEqual(drawsIn(play(START)));
    const { campaigns } = await host();
    const draws = [];
    for (const seed of ['one', 'two']) {
      const { campaign } = await campaigns.createFromScript({ name: seed, script: SOLO.script('easy'), seed });
      draws.push(drawsIn((await campaign.look(REFEREE)).view.world));
    }
    expect(draws[0]).toHaveLength(13);
    expect(draws[1]).not.toEqual(draws[0]);
  });

  test('no player is sent a candidate, an omen or anything that they unlock', () => {
    const world = play(`${START}\n  set Brand Faith 200\n  resolve`);
    const { candidates, omens, buildings, units, policies } = completePack();
    const unlocked = Object.entries({ ...buildings, ...units, ...policies }).filter(([, { tier }]) => tier?.candidate);
    const secrets = [...Object.keys({ ...candidates, ...omens }), ...unlocked.map(([name]) => name)];
    for (const viewer of [player('W1'), player('W2'), SPECTATOR]) {
      const sent = JSON.stringify(bloodHorizon.view(world, viewer)) + rulebookFor(world, viewer);
      expect(secrets.filter((name) => sent.includes(name))).toEqual([]);
      expect(sent).not.toMatch(/"favour":-?\d|workings of favour/);
    }
    expect(secrets.filter((name) => !rulebookFor(world, REFEREE).includes(name))).toEqual([]);
  });

  test('once anyone reaches one, everyone reads it, and only they may use it', () => {
    const game = quietComplete({
      tiers: ['Wind Power'],
      Ash: { traits: ['Scavvies', 'Expert'], stock: RICH, points: { Science: 98 } },
      Brand: { stock: RICH },
    });
    expect(game.answer('Ash', 'build Wind Pump').answer).not.toMatch(/tier/);
    expect(game.turn().news('hidden tier reached')).toMatchObject([{ who: 'W1', name: 'Wind Power' }]);
    expect(rulebookFor(game.world, SPECTATOR)).toMatch(/Wind Power \(Muster's own\).*Allows Wind\s+Pump/s);
    expect(game.answer('Brand', 'build Wind Pump').answer).toMatch(/needs Science tier 5/);
    expect(game.answer('Ash', 'build Gun Tower').verdict).not.toBe('ok');
    expect(game.turn({ Ash: 'build Wind Pump' }).buildings('P1')).toContain('Wind Pump');
  });

  test('the referee can choose a candidate, or write the tier', () => {
    const own = 'referee: house rules {tracks: {Culture: {tiers: {5: {name: Opera}}}}}';
    const { tracks } = play(`referee: preset complete\n${own}\n  choose tier Radio\n${START}\n  redraw tiers`).pack;
    expect([tracks.Culture.tiers[4].name, tracks.Science.tiers[6].name]).toEqual(['Opera', 'Radio']);
  });

  test('a building that the referee places is known to all who can see it', () => {
    const world = play(`${START}\n  place Factory in P1`);
    expect(Object.keys(bloodHorizon.known(world, SPECTATOR).pack.buildings)).toContain('Factory');
  });
});

test('nothing is left to the referee, in any rulebook or report', () => {
  const realm = {
    stock: RICH,
    home: ["Warlord's Palace", 'Shrine'],
    points: { Culture: 159, Science: 159, Faith: 79 },
  };
  const game = quietComplete({ Ash: { ...realm, traits: ['Scavvies', 'Expert'] }, Brand: realm });
  game.turn({ Ash: 'hold census\npolicy Purchase Luxuries in P1' });
  expect(game.world.questions).toEqual([]);
  for (const who of ['Ash', 'Cinder', 'public', 'referee']) {
    expect(game.report(who).replace(/\s+/g, ' ')).not.toMatch(LEFT_OPEN);
    for (const world of [game.world, play(START)]) {
      expect(JSON.stringify(bloodHorizon.rulebook(world, game.viewer(who)))).not.toMatch(LEFT_OPEN);
    }
  }
});

describe('the loose ends', () => {
  const palace = (rest = {}) =>
    quietComplete({ Ash: { stock: { ...RICH, 'Written Texts': 3 }, home: ["Warlord's Palace", 'Archive'], ...rest } });
  const gain = (orders, read) => read(palace().turn({ Ash: orders })) - read(palace().turn());

  test('a census counts every rival', () => {
    const game = quietComplete({
      Ash: { stock: RICH, points: { Science: 60 } },
      Brand: { units: ['Militia'], points: { Culture: 7 } },
    });
    game.turn({ Ash: 'hold census' });
    expect(game.report('Ash').replace(/\s+/g, ' ')).toContain(
      'Brand has 1 unit (1 Strength, 1 HP in all), 2 resources in stock, 7 Culture and 0 Science.',
    );
  });

  test('Purchase Luxuries, Written Texts and a kingdom each pay', () => {
    expect(gain('policy Purchase Luxuries', (game) => game.stock('Ash').Luxuries)).toBe(2);
    expect(gain('study texts for Science', (game) => game.warlord('Ash').points.Science)).toBe(4);
    expect(gain('build Library', (game) => game.warlord('Ash').points.Science)).toBe(1);
    expect(gain('found kingdom Saltmarch', (game) => game.stock('Ash').Supplies)).toBe(1);
  });

  test('new land may hold a secondary resource, which a market takes at half the rate', () => {
    const game = quietComplete({
      settings: { depositChance: 100 },
      Ash: { home: ['Marketplace'], stock: { Stone: 6, Water: 1 } },
    });
    game.warlord('Ash').arrivals.push({ kind: 'province', turn: 6, source: 'Expedition' });
    expect(game.answer('Ash', 'sell 2 Stone').answer).toMatch(/2 of a secondary resource count as one good/);
    for (const goods of ['4 Stone', '2 Stone, 1 Water'])
      expect(game.answer('Ash', `sell ${goods}`).answer).toBe('You get 1 Supplies.');
    const [{ of }] = game.turn().world.pack.deposits[game.province('P4').deposit].effects;
    expect(game.income('Ash')[of[0]]).toBe(1);
  });

  test('Science spreads each turn from an ally of a higher tier', () => {
    const game = quietComplete({ Brand: { points: { Science: 20 } } });
    game.turn({ Ash: 'propose to Brand: alliance', Brand: 'sign treaty with Ash: alliance' }).turn();
    expect(game.world.warlords.map(({ points }) => points.Science)).toEqual([2, 20, undefined]);
  });

  test('Science spreads by conquest, by the lead in tiers', () => {
    const game = quietComplete({
      Ash: { stock: RICH, units: ['Militia'], points: { Science: 20 } },
      Brand: { points: { Science: 79 } },
    });
    game.land('Brand', 'Scablands');
    expect(game.turn({ Ash: 'declare war on Brand for P4' }).warlord('Ash').points.Science).toBe(28);
  });
});
