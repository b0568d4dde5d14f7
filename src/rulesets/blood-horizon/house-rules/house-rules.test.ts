import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { player, REFEREE } from '../../../engine/people.ts';
import { withPackFile } from '../../../packs/file.ts';
import { houseRulesCommand } from '../../../packs/format.ts';
import { previewPack } from '../../../packs/preview.ts';
import { render } from '../../../publish/layout.ts';
import { bloodHorizon } from '../index.ts';
import { completeOrder } from '../orders/complete.ts';

const read = (text, use) => withPackFile({ name: 'pack', text }, use);
const rule = (game, text) => read(text, (changes) => game.do(REFEREE, houseRulesCommand(changes)));
const preview = (game, text) => read(text, (changes) => previewPack(bloodHorizon, game.game, changes));
const rulebook = (game, who) => JSON.stringify(bloodHorizon.rulebook(game.world, game.viewer(who)));
const said = (game, who) => game.notices(who).flatMap(({ blocks }) => blocks[0].items);

const WINDMILL = 'buildings: { Windmill: { cost: 2 Supplies, effects: [{ type: income, of: Fuel, amount: 3 }] } }';

describe('a house rule', () => {
  it('is announced at once, and applies as the next turn opens', () => {
    const game = rule(new Wasteland({ Ash: { stock: RICH } }), WINDMILL);
    expect(game.notice('public', 'house rule').title).toBe('House rules from turn 6');
    expect(said(game, 'public')).toEqual([
      'Buildings: Windmill is added. Price: 2 Supplies. Effect: +3 Fuel each turn.',
    ]);
    expect(rulebook(game, 'Ash')).toMatch('Windmill is added');
    expect(game.answer('Ash', 'build a windmill').verdict).toBe('unreadable');

    game.turn();
    expect(completeOrder(game.world, 'W1', 'build wind').map(({ text }) => text.trim())).toEqual(['Windmill']);
    expect(game.turn({ Ash: 'build a windmill' }).income('Ash').Fuel).toBe(3);
    expect(rulebook(game, 'Ash')).toMatch('Windmill (house)');
    expect(rulebook(game, 'Ash')).not.toMatch('is added');
  });

  it("leaves this turn's prices alone, and shows in the forecast", () => {
    const game = new Wasteland({ Ash: { stock: { Supplies: 2 } } });
    rule(game, 'buildings: { Wells: { cost: 9 Supplies, effects: [{ type: income, of: Water, amount: 7 }] } }');
    expect(game.check('Ash', 'build wells').forecast).toBe('2 Supplies, 1 Scrap, 7 Water');
    expect(game.turn({ Ash: 'build wells' }).stock('Ash')).toEqual({ Supplies: 2, Scrap: 1, Water: 7 });
  });

  it('brings a new unit to battle, with the defence of a tier whose name the enemy does not learn', () => {
    const game = new Wasteland({ Ash: { stock: RICH }, Brand: { points: { Culture: 100 } } });
    rule(
      game,
      `units: { Behemoth: { cost: 1 Scrap, strength: 90, hp: 90, upkeep: 1 Water, trainingTurns: 0 } }
tracks: { Culture: { tiers: { 5: { name: Watchfires, effects: [{ type: defence, strength: 0, hp: 3 }] } } } }`,
    );
    game.turn().turn({ Ash: 'train 1 behemoth\ndeclare war on Brand for P2' });
    expect(game.report('public')).toMatch(/Behemoth\W+90\W+90.*Militia 1, Culture tier 5 \+3/s);
    expect(game.report('public')).not.toMatch('Watchfires');
    expect(game.battles[0].result).toBe('attacker');
  });

  it('marks a setting, survives a typed one, and can be called off', () => {
    const game = rule(new Wasteland(), 'settings: { armyLimit: 9 }').referee('setting handLimit 2');
    expect(game.world.nextPack.settings).toMatchObject({ armyLimit: 9, handLimit: 2 });
    expect(rulebook(game, 'public')).toMatch('Active provinces, before bonuses. (house)');
    expect(rule(game, 'base: in force').world.nextPack).toBeNull();
    expect(said(game, 'public')).toContain('Settings: armyLimit is changed. Value: 5 (was 9).');
  });

  it('can bring a verb that the orders already have, and both senses work', () => {
    const game = new Wasteland({ Ash: { stock: RICH } });
    rule(game, 'traits: { Prophet: { effects: [{ type: conversion, verb: build, spend: 1 Water, into: Fuel }] } }');
    expect(game.turn().turn({ Ash: 'build Wells\nbuild 1 Fuel' }).verdicts('Ash')).toEqual(['ok', 'ok']);
  });

  it("is the referee's alone to make", () => {
    expect(() => new Wasteland().do(player('W1'), houseRulesCommand({}))).toThrow('Only the referee');
  });

  it('is put off while something that it removes has come into use', () => {
    const game = rule(new Wasteland({ Ash: { stock: RICH } }), 'buildings: { Wells: remove }').turn({
      Ash: 'build wells',
    });
    expect(game.notice('public', 'house rule').title).toBe('House rules are put off');
    expect(game.report('referee')).toMatch("Wells is in use by Ash's P1");
    expect(game.turn({ Ash: 'raze wells' }).world.pack.buildings).not.toHaveProperty('Wells');
  });
});

it('the preview shows income, upkeep and what becomes illegal, and changes nothing', () => {
  const game = new Wasteland({
    Ash: { stock: { Water: 3 }, units: ['Militia', 'Militia'], home: ['Wells', 'Garage'] },
  });
  game.turn({ Ash: 'every turn: make 1 Fuel' });
  const before = structuredClone(game.game);
  const [effects] = preview(
    game,
    `settings: { armyLimit: 1 }
terrains: { Scorched Hills: { slots: 2 } }
buildings: { Wells: { terrains: Scablands, effects: [] }, Garage: { effects: [] } }
units: { Militia: { upkeep: 50 Water } }`,
  );
  const [name, { rows }, ...rest] = effects.blocks;
  expect(name.text).toBe('Ash');
  expect(rows).toContainEqual(['Income each turn', '2 Supplies, 2 Water', '2 Supplies']);
  expect(rows).toContainEqual(['Upkeep, before waivers', '2 Water', '100 Water']);
  const text = render({ title: 'Preview', notices: [{ ...effects, blocks: rest }] }).replace(/\s+/g, ' ');
  for (const trouble of [
    'Their Militia goes unpaid',
    'over its limit of 1',
    'P1 uses 3 slots',
    'only on Scablands',
    '"make Fuel" will fail',
  ]) {
    expect(text).toMatch(trouble);
  }
  expect(game.game).toEqual(before);
});

describe('secret rules', () => {
  const secrets = (tier, gift, verb) => `tracks:
  Culture:
    tiers:
      5: { name: ${tier}, effects: [{ type: conversion, verb: ${verb}, spend: 1 Water, into: Fuel }] }
      9: { name: ${tier} Again }
  Faith:
    tiers: [{ name: ${gift}, effects: [{ type: income, of: Luxuries, amount: 2, per: Rural Stronghold }] }]`;
  const SECRETS = secrets('Stills', 'Manna', 'distil');
  const realms = (settings = {}) =>
    new Wasteland({ settings, Ash: { stock: RICH, points: { Culture: 100 } }, Brand: { points: { Faith: 30 } } });
  const seenBy = (game, who) => ({
    notices: game.notices(who),
    rulebook: rulebook(game, who),
    view: bloodHorizon.view(game.world, game.viewer(who)),
    check: who !== 'public' && game.check(who, 'distil 1 Fuel\ndistill 1 Fuel\nconvert 1 Water to 1 Fuel'),
  });

  it.each([false, true])('leave no trace for those who have not reached them, with openTiers %s', (openTiers) => {
    const [plain, ruled] = [
      realms({ openTiers }).referee('note: Nothing changes.'),
      rule(realms({ openTiers }), SECRETS),
    ];
    for (const who of ['public', 'Brand', 'Cinder']) expect(seenBy(ruled, who)).toEqual(seenBy(plain, who));
    for (const game of [plain, ruled]) game.turn();
    for (const who of ['public', 'Cinder']) expect(seenBy(ruled, who)).toEqual(seenBy(plain, who));
  });

  it('are told to one who has reached the tier, and work for them', () => {
    const game = rule(realms(), SECRETS);
    expect(said(game, 'Ash').join()).toMatch(/^Culture: Tier 5 is changed. Name: Stills[^,]*Water into 1 Fuel/);
    expect(said(game, 'referee').join()).toMatch(/Stills Again.*Manna/);
    expect(game.turn().turn({ Ash: 'distil 1 Fuel' }).stock('Ash').Fuel).toBe(51);
  });

  it('pay what a Faith tier gives under a label that says nothing of it', () => {
    const game = rule(realms(), SECRETS).turn();
    const luxuries = game.notice('Brand', 'ledger').blocks.find(({ account }) => account === 'Luxuries');
    expect(luxuries.entries).toEqual([{ label: 'Good fortune', amount: 2 }]);
    expect(seenBy(game, 'Brand')).toEqual(seenBy(rule(realms(), secrets('Vats', 'Quails', 'brew')).turn(), 'Brand'));
  });

  it('can gate a building, without the check saying who qualifies', () => {
    const game = rule(
      realms(),
      `${SECRETS}\nbuildings: { Reliquary: { cost: {}, tier: { track: Faith, level: 1 } } }`,
    ).turn();
    const order = 'build a reliquary';
    expect(game.answer('Brand', order)).toEqual({ ...game.answer('Cinder', order), reading: 'build Reliquary in P2' });
    expect(game.answer('Brand', order).verdict).toBe('conditional');
    game.turn({ Brand: order, Cinder: order });
    expect([game.verdicts('Brand'), game.verdicts('Cinder')]).toEqual([['ok'], ['failed']]);
  });
});

it.each([
  [
    'buildings: { Rural Stronghold: { upgrades: { from: Palace, cost: {} } } }',
    /Rural Stronghold.upgrades: This goes in a circle: Rural Stronghold is an upgrade of Warlord's Palace, which is an upgrade of Fortress, which/,
  ],
  ['buildings: { Workshop: { needs: Wall } }', /Workshop.needs: This goes in a circle/],
  ['buildings: { Kiln: { cost: 1 Scarp } }', /no resource called "Scarp". Did you mean Scrap\?/],
  ['buildings: { Kiln: { effects: [{ type: incom }] } }', /Kiln.effects.1.type: .*Did you mean income\?$/],
  ['buildings: { Kiln: {} }', /Give it a cost/],
  ['buildings: { Fort: { cost: {} } }', /could not tell "Fort" from Fortress/],
  ['buildings: { 2nd Wall: { cost: {} } }', /A name starts with a letter/],
  ['buildings: { Wells: { tier: { track: Culture, level: 9 } } }', /Culture has no tier 9/],
  ['buildings: { Wells: remove, Cistern: { cost: {} } }', /Wells is in use by Ash's P1 and Brand's filed orders, so/],
  [
    'units: { Militia: remove }',
    /in use by Ash's army, start.units, buildings.Rural Stronghold.effects and events.Invasion/,
  ],
  ['traits: { Prophet: remove }', /in use by Ash's traits, Brand's traits and Cinder's traits/],
  ['resources: { Gold: { kind: currency } }', /Supplies and Gold are/],
  ['resources: { Raiders: { kind: good } }', /from Raiders in the units/],
  ['terrains: { Scorched Hills: { home: false } }', /cannot be a home/],
  ['units: { Militia: { strength: 5000 } }', /Give a whole number from 0 to 1000/],
  ['traits: { Builder: { effects: [{ type: fortress }] } }', /belongs to a province/],
  ['tracks: { Faith: { tiers: [{ name: Alms, effects: [{ type: market }] }] } }', /waits for an order/],
])('%s is refused whole', (text, message) => {
  const game = new Wasteland({ Ash: { units: ['Militia'], home: ['Wells'] } }).file('Brand', 'build wells');
  expect(() => rule(game, `${text}\nsettings: { armyLimit: 9 }`)).toThrow(message);
  expect(game.world.nextPack).toBeNull();
});
