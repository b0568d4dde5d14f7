import { describe, expect, test } from 'vitest';
import { quietComplete, RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { treatyProposalsTo } from '../diplomacy/proposals.ts';
import { offersTo } from '../seats/offers.ts';

const army = (count, type = 'Veterans') => Array(count).fill(type);
const readings = (game, name) => game.entries(name).map(({ reading }) => reading);
const given = (game, name, verb) => readings(game, name).filter((reading) => reading?.startsWith(verb));
const TITLE = { titleScore: 10, titleLead: 10, titleTurns: 9 };

/** Ash is the computer's. Armies are in the open, so that each test says what Ash knows of them. */
function against(character, { settings = {}, treaty = undefined, ...realms } = {}) {
  const game = quietComplete({ settings: { openBooks: true, wilyComputers: false, ...settings }, ...realms });
  if (treaty) {
    game.file('Brand', `propose to Ash: ${treaty}`).resolve({ Ash: 'sign treaty with Brand' });
    expect(game.world.treaties).toHaveLength(1);
  }
  return game.referee(character === 'cover' ? 'cover for Ash' : `hand Ash to the computer as ${character}`);
}

/** Gives a warlord enough land to claim the title as the next turn opens. */
function enrich(game, name) {
  for (let count = 0; count < 4; count += 1) game.land(name, 'Scablands', 'Wells', 'Workshop');
  return game;
}

describe('trade', () => {
  const Ash = { stock: { Supplies: 6, Water: 12 } };
  const Brand = { stock: RICH };

  test.each([
    ['a builder', 'give 2 Scrap for 3 Water', 'ok'],
    ['a builder', 'give 1 Water for 5 Supplies', 'failed'],
    ['cover', 'give 9 Scrap for 1 Water', 'failed'],
  ])('%s answers "%s": %s', (character, terms, verdict) => {
    const game = against(character, { Ash, Brand }).resolve({ Brand: `trade with Ash: ${terms}` });
    expect(game.verdicts('Brand')).toEqual([verdict]);
  });

  test('it takes one offer from a rival in a turn', () => {
    const offers = 'trade with Ash: give 2 Scrap for 3 Water\ntrade with Ash: give 3 Scrap for 3 Water';
    expect(against('a builder', { Ash, Brand }).resolve({ Brand: offers }).verdicts('Brand')).toEqual(['ok', 'failed']);
  });

  test('its own offer is open for a whole turn, goes through once, and is then gone', () => {
    const game = against('a builder', { Ash: { stock: { Water: 30 } }, Brand, settings: { wilyComputers: true } });
    game.referee('retire Cinder').resolve();
    const [offer] = offersTo(game.world, 'W2');
    expect(offer.acceptance.get.resources).toEqual({ Water: 3 });
    game.resolve({ Brand: 'trade with Ash: give 2 Scrap for 3 Water' });
    expect(game.verdicts('Brand')).toEqual(['ok']);
    expect(offersTo(game.world, 'W2')).toEqual([]);
  });
});

describe('treaties', () => {
  const strong = { units: army(4), stock: RICH };
  const weak = { units: army(1, 'Militia'), stock: RICH };

  test.each([
    ['a conqueror', 'weak', 'strong', 'peace for 6 turns', 1],
    ['a conqueror', 'strong', 'weak', 'peace for 6 turns', 0],
    ['a builder', 'strong', 'strong', 'alliance for 8 turns', 1],
    ['a builder', 'strong', 'strong', 'you become my vassal', 0],
    ['a builder', 'weak', 'strong', 'you pay 20 Supplies, I pay 500 Supplies on turn 9', 0],
    ['cover', 'weak', 'strong', 'peace for 6 turns', 0],
  ])('%s that is %s, asked by one who is %s for "%s", signs %i', (character, own, theirs, terms, signed) => {
    const [Ash, Brand] = [own, theirs].map((might) => ({ weak, strong })[might]);
    const game = against(character, { Ash, Brand }).resolve({ Brand: `propose to Ash: ${terms}` });
    expect(game.verdicts('Brand')[0]).toBe('ok');
    expect(game.world.treaties).toHaveLength(signed);
    expect(game.world.treatyProposals).toHaveLength(Number(character === 'cover'));
  });

  test('it proposes, leaves the terms open for a turn, and withdraws them if nobody answers', () => {
    const game = against('a builder', { turn: 7, Ash: weak, Brand: strong, settings: { wilyComputers: true } });
    game.referee('retire Cinder');
    const open = () => treatyProposalsTo(game.resolve().world, 'W2').length;
    expect([open(), open(), open()]).toEqual([1, 1, 0]);
  });

  test.each([
    ['a builder', 0],
    ['a conqueror', 1],
    ['cover', 0],
  ])('%s, at peace with a helpless rival, breaks its word %i times', (character, breaches) => {
    const game = against(character, { treaty: 'peace for 20 turns', Ash: strong });
    game.referee('retire Cinder').world.turn += 3;
    expect(game.resolve().world.breaches).toHaveLength(breaches);
    expect(game.world.conflicts).toHaveLength(breaches);
  });

  test('it makes one small loan, and no second while that is out', () => {
    const loan = (turn) => `propose to Ash: you pay 3 Supplies, I pay 8 Supplies on turn ${turn}`;
    const game = against('a builder', { Ash: weak }).resolve({ Brand: `${loan(8)}\n${loan(9)}` });
    expect([given(game, 'Ash', 'sign').length, given(game, 'Ash', 'reject').length]).toEqual([1, 1]);
  });

  test('it keeps back what a treaty asks', () => {
    const game = against('a builder', { treaty: 'you pay 2 Supplies each turn', Ash: { stock: { Supplies: 4 } } });
    for (let turn = 0; turn < 3; turn += 1) expect(game.resolve().verdicts('Ash')).not.toContain('failed');
  });
});

describe('wars', () => {
  test.each([
    ['a builder', 'join Brand at P2'],
    ['cover', 'join Brand at P2'],
    ['a raider', expect.stringMatching(/^refuse/)],
  ])('%s is called to a hopeless defence', (character, answer) => {
    const game = against('a builder', { treaty: 'alliance', Cinder: { units: army(5), stock: RICH } });
    game.referee('hand Ash back').resolve({ Cinder: 'declare war for P2' });
    game.referee(character === 'cover' ? 'cover for Ash' : `hand Ash to the computer as ${character}`);
    expect(readings(game.resolve(), 'Ash')).toEqual([answer]);
  });

  test.each([
    ['a builder', ['join Cinder at P4']],
    ['an easy builder', []],
  ])("%s sees a war on the title's claimant, unasked", (character, orders) => {
    const realm = { units: army(3), stock: RICH };
    const game = enrich(against('a builder', { settings: TITLE, Ash: realm, Brand: realm, Cinder: realm }), 'Brand');
    game.referee('hand Ash back').resolve().resolve({ Cinder: 'declare war for P4' });
    expect(game.world.claim.seat).toBe('W2');
    game.referee(`hand Ash to the computer as ${character}`).resolve();
    expect(game.news('ally joins').map(({ place }) => `join Cinder at ${place}`)).toEqual(orders);
  });

  test('an easy conqueror leaves everyone alone at first', () => {
    const wars = (level, turn) =>
      against(`${level} conqueror`, { turn, Ash: { units: army(4), stock: RICH } }).resolve().world.conflicts.length;
    expect([wars('normal', 13), wars('easy', 13), wars('easy', 14)]).toEqual([1, 0, 1]);
  });

  test('outmatched, it uses its Fortress to put the battle off', () => {
    const realms = { Ash: { home: ['Fortress'] }, Brand: { units: army(5), stock: RICH } };
    const game = against('a builder', { ...realms, settings: { wilyComputers: true } });
    game.resolve({ Brand: 'declare war for P1' }).resolve();
    expect(game.news('war extended')).toHaveLength(1);
  });

  test('it takes the stance that the ground favours', () => {
    const stances = [5, 6, 7, 8].map((turn) => {
      const game = new Wasteland({ turn, tiers: [], Brand: { units: army(1) } }).referee('hand Ash to the computer');
      game.resolve({ Brand: 'declare war for P1' }).world.battlefields.P1 = { ground: 'Dry Gullies' };
      return given(game.resolve(), 'Ash', 'stance')[0];
    });
    expect(stances).toEqual(Array(4).fill('stance Flank at P1'));
  });

  test('on the strategic map it marches until it can attack', () => {
    const game = against('a conqueror', { Ash: { units: army(4), stock: RICH }, settings: { strategicMap: true } });
    for (const name of ['Ash', 'Brand', 'Cinder']) enrich(game, name);
    game.referee('setting titleScore none');
    const orders = [];
    while (game.world.phase === 'orders' && game.world.turn < 10) orders.push(...readings(game.resolve(), 'Ash'));
    expect(orders).toContainEqual(expect.stringMatching(/^move /));
    expect(game.resolve().battles).toHaveLength(1);
  });
});

describe('the realm', () => {
  test('it pays to be rid of a fire', () => {
    const game = against('a builder', { Ash: { stock: RICH } });
    game.warlord('Ash').events.push({ type: 'Firestorm', province: 'P1', first: 6, last: 6, known: true });
    expect(given(game.resolve(), 'Ash', 'answer')).toEqual([expect.stringContaining('Cut a Firebreak')]);
  });

  test('it lets water flow when revolt is near, and not before', () => {
    const policyAt = (unrest) => {
      const game = against('a builder', { Ash: { stock: RICH, home: ["Warlord's Palace"] } });
      game.province('P1').unrest = unrest;
      return game.resolve().province('P1').policy.name;
    };
    expect([0, 7].map((unrest) => policyAt(unrest) === 'Let Water Flow')).toEqual([false, true]);
  });

  test("a hard conqueror spies, and believes its spy over a rival's looks", () => {
    const realms = { Ash: { units: army(2, 'Militia'), stock: RICH }, Brand: { units: army(5), stock: RICH } };
    const game = against('a hard conqueror', { ...realms, settings: { openBooks: false, warsPerTurn: 0 } });
    game.erect('P2', 'Wells', 'Wells').referee('retire Cinder');
    expect(given(game.resolve(), 'Ash', 'spy')).toEqual(['spy on Brand']);
    game.world.pack.settings.warsPerTurn = 1;
    expect(game.resolve().world.conflicts).toEqual([]);
  });
});

test('the referee sets a level as a computer is seated, and later for one or for all', () => {
  const game = new Wasteland()
    .referee('add computer hard raider')
    .referee('hand Ash to the computer as an easy builder');
  const levels = () => game.world.warlords.map(({ computer }) => computer && (computer.level ?? 'normal'));
  expect(levels()).toEqual(['easy', null, null, 'hard']);
  game.referee('difficulty normal for Ash');
  expect(levels()).toEqual(['normal', null, null, 'hard']);
  game.referee('Set difficulty to Easy');
  expect(levels()).toEqual(['easy', null, null, 'easy']);
  expect(() => game.referee('difficulty hard for Brand')).toThrow('The computer is not playing Brand.');
  expect(() => game.referee('add computer brutal raider')).toThrow(/level/);
});
