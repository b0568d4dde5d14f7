import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { player, REFEREE, SPECTATOR } from '../src/engine/people.ts';
import { Refusal } from '../src/engine/refusal.ts';
import { standardPack } from '../src/rulesets/blood-horizon/content/pack.ts';
import { RULESETS } from '../src/rulesets/index.ts';
import { openCampaigns } from './support/campaigns.ts';
import { picker, randomPosts } from './support/random-play.ts';

const file = (text) => ({ pack: { name: 'pack.yaml', text } });
const said = (notices) => JSON.stringify(notices);

async function scripted(script) {
  const campaigns = await openCampaigns({ rulesets: RULESETS });
  const { campaign } = await campaigns.createFromScript({ name: 'Ours', script, seed: 'test' });
  return { campaigns, campaign };
}

describe('Blood Horizon', () => {
  const standard = standardPack();
  const nameFrom = (table) => fc.constantFrom(...Object.keys(standard[table]));
  const price = fc.dictionary(nameFrom('resources'), fc.nat(4), { maxKeys: 2, noNullPrototype: true });
  const effects = fc.array(
    fc.oneof(
      fc.record({ type: fc.constant('income'), of: nameFrom('resources'), amount: fc.nat(5) }),
      fc.record({ type: fc.constant('limit'), of: fc.constantFrom('army', 'provinces'), amount: fc.nat(2) }),
      fc.record({ type: fc.constant('defence'), strength: fc.nat(3), hp: fc.nat(3) }),
      fc.record({ type: fc.constant('points'), track: nameFrom('tracks'), amount: fc.nat(30) }),
    ),
    { maxLength: 2 },
  );
  const changesTo = (names, fields) => fc.dictionary(names, fields, { maxKeys: 2 });
  const pack = fc.record({
    settings: fc.record({ armyLimit: fc.nat(8), handLimit: fc.nat(3), openBooks: fc.boolean() }, { requiredKeys: [] }),
    buildings: changesTo(
      fc.oneof(nameFrom('buildings'), fc.constant('Windmill')),
      fc.oneof({ weight: 4, arbitrary: fc.record({ cost: price, effects }) }, fc.constant('remove')),
    ),
    units: changesTo(nameFrom('units'), fc.record({ upkeep: price, strength: fc.nat(5) })),
    terrains: changesTo(nameFrom('terrains'), fc.record({ slots: fc.nat(4), effects })),
    tracks: changesTo(
      nameFrom('tracks'),
      fc.record({ tiers: fc.record({ 1: fc.record({ name: fc.constant('New'), effects }) }) }),
    ),
  });

  const VIEWERS = [REFEREE, SPECTATOR, player('W1'), player('W2')];
  const SETUP =
    'rules blood-horizon\nreferee: add warlord Ash, Buzzards, Expert\n add warlord Brand, Scavvies, Prophet\n start';

  async function playTurn(campaign, pick) {
    const { view } = await campaign.look(REFEREE);
    for (const [seat, text] of randomPosts(view.world, pick)) await campaign.file(player(seat), { post: { text } });
    await campaign.resolve();
  }

  async function reportsUpTo(campaign, count) {
    const indexes = Array.from({ length: count }, (_, place) => ({ index: place + 1 }));
    return Promise.all(VIEWERS.flatMap((viewer) => indexes.map((choice) => campaign.report(viewer, choice))));
  }

  it('no house rule alters a past report, and the rules that result can be shared', async () => {
    let applied = 0;
    const property = fc.asyncProperty(fc.nat(), fc.array(pack, { minLength: 1, maxLength: 2 }), async (seed, packs) => {
      const { campaigns, campaign } = await scripted(SETUP);
      const pick = picker(seed);
      for (const changes of packs) {
        await playTurn(campaign, pick);
        const published = (await campaign.reports()).length - 1;
        const past = await reportsUpTo(campaign, published);
        const receipt = await campaign.submit(REFEREE, file(JSON.stringify(changes))).catch((error) => error);
        if (receipt instanceof Error) expect(receipt).toBeInstanceOf(Refusal);
        else applied += 1;
        await playTurn(campaign, pick);
        expect(await reportsUpTo(campaign, published)).toEqual(past);
        expect(await reportsUpTo(await campaigns.import(await campaign.export()), published)).toEqual(past);
      }
      const twin = await campaigns.create({
        name: 'Twin',
        rules: 'blood-horizon',
        ...file(await campaign.exportPack()),
      });
      expect((await twin.tables()).latest).toEqual((await campaign.tables()).latest);
    });
    await fc.assert(property, { numRuns: 8 });
    expect(applied).toBeGreaterThan(4);
  }, 120_000);
});

describe('mass combat', () => {
  const SETUP = `rules mass-combat
referee: add colony Fordham: ruler 10, population 20000, treasury 500
  raise Town Levy: 200 Regular Soldier 3`;
  const PACK = `settings: { regularLevelStep: 20 }
classes:
  Soldier: { consumption: 3 }
  Hoplite: { consumption: 1, hpPerAcr: 7, grants: [{ name: masterwork armor }] }`;

  it('shows the effect on each colony, and new content can be raised at once', async () => {
    const { campaign } = await scripted(SETUP);
    const [{ blocks }] = await campaign.previewPack(file(PACK));
    expect(blocks[1].rows.map(([figure]) => figure)).toEqual([
      'Upkeep in the next month, in BP',
      'Town Levy: Consumption',
    ]);
    expect(blocks[2].text).toMatch('Town Levy: Level 3 is above the level cap of 1');

    expect(said((await campaign.submit(REFEREE, file(PACK))).notices)).toMatch('Classes: Hoplite is added');
    await campaign.submit(REFEREE, { text: 'raise Phalanx: 100 Elite hoplites 3' });
    expect(said((await campaign.look(REFEREE)).view)).toMatch(/Phalanx.*Masterwork armor/);
    expect(await campaign.exportPack()).toMatch('classes:\n  Soldier:\n    consumption: 3\n  Hoplite:');
  });

  it.each([
    ['classes: { Soldier: remove }', 'pack.yaml:1: classes.Soldier: Soldier is in use by Town Levy'],
    ['tactics: { Wedge: { effects: { acr: 1 } } }', 'tactics.Wedge.effects.acr: This works only in a class'],
    ['replace: [edicts]', 'edicts'],
  ])('refuses %s', async (text, message) => {
    await expect((await scripted(SETUP)).campaign.submit(REFEREE, file(text))).rejects.toThrow(message);
  });
});

describe('Annulus', () => {
  const sample = () => scripted(readFileSync('examples/samples/annulus.muster', 'utf8'));

  it('shows what becomes illegal, and marks the rule', async () => {
    const { campaign } = await sample();
    const pack = file('settings: { soldier level: 4 }');
    expect(said(await campaign.previewPack(pack))).toMatch('archetype levels must add up to 4');
    await campaign.submit(REFEREE, pack);
    expect(said(await campaign.rulebook(SPECTATOR))).toMatch('"soldierLevel","4","House rule"');
  });

  it('refuses to lock an archetype that is in use', async () => {
    const { campaign } = await sample();
    await expect(campaign.submit(REFEREE, file('unlocked: []\nimplausible: []'))).rejects.toThrow(
      /pack.yaml:1: unlocked.\w+: \w+ is in use by/,
    );
  });
});
