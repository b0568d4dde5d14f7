import { describe, expect, test } from 'vitest';
import { player, REFEREE, SPECTATOR } from '../src/engine/people.ts';
import { libraryDesign as creatureDesign, readyCreatures } from '../src/rulesets/annulus/base/library.ts';
import writtenCreatures from '../src/rulesets/annulus/content/library.yaml';
import { annulus } from '../src/rulesets/annulus/index.ts';
import { abilitiesOpenTo } from '../src/rulesets/mass-combat/army/abilities.ts';
import { buildArmy } from '../src/rulesets/mass-combat/army/build.ts';
import { libraryDesign, readyArmies } from '../src/rulesets/mass-combat/army/library.ts';
import writtenArmies from '../src/rulesets/mass-combat/content/library.yaml';
import { massCombat } from '../src/rulesets/mass-combat/index.ts';
import { readLibraryPack, writeLibraryPack } from '../src/tabletop/library/pack.ts';
import { ASH, keep, Table } from './support/annulus.ts';
import { openCampaigns } from './support/campaigns.ts';
import { plainImage } from './support/images.ts';
import { WarTable } from './support/mass-combat.ts';

const [WAR_PACK, ANNULUS_PACK] = [massCombat.start().pack, annulus.start().pack];
const [ARMIES, CREATURES] = [readyArmies(WAR_PACK), readyCreatures(ANNULUS_PACK)];

const force = (name, side, cell, more = {}) => ({
  source: [...ARMIES, ...CREATURES].find(({ design }) => design.name === name),
  ...{ side, cell, ...more },
});

const GAMES = {
  'mass-combat': {
    ruleset: massCombat,
    entries: ARMIES,
    readDesign: (fields) => libraryDesign(fields, WAR_PACK),
    faulty: ['level: 1', 'level: many', /^Village Militia, level: "many" is not allowed/],
    table: () => new WarTable('add player Ash'),
    viewer: player('P1'),
    field: { sides: ['Allies', 'Foes'] },
    names: ['Pike Block', 'Ogre Wreckers', 'Foes'],
    pieces: ({ battle }) => battle.pieces.map(({ name }) => name),
    over: 'end battle\nclear battle',
    isEmpty: ({ armies, colonies }) => armies.length + colonies.length === 0,
  },
  annulus: {
    ruleset: annulus,
    entries: CREATURES,
    readDesign: (fields) => creatureDesign(fields, ANNULUS_PACK),
    faulty: ['reach: 2', 'reach: far', /^Spear Levy, attacks, number 1, reach: /],
    table: () => new Table().say('add player Ash'),
    viewer: ASH,
    field: {},
    names: ['Shield Wall', 'Hound Pack', 'the enemy'],
    pieces: ({ fight }) => fight.combatants.map(({ name }) => name),
    over: 'end fight',
    isEmpty: ({ units, bases }) => units.length + bases.length === 0,
  },
};

test('the ready armies are many, and each obeys every rule of raising', () => {
  expect([ARMIES.length, ARMIES.length >= 30]).toEqual([writtenArmies.length, true]);
  expect(ARMIES.flatMap(({ design }) => buildArmy(design, { rulerLevel: 20 }).faults)).toEqual([]);
  expect([CREATURES.length, CREATURES.length >= 15]).toEqual([writtenCreatures.length, true]);
});

test('the abilities open to an army follow its species or class, and its level', () => {
  const open = (troops) =>
    abilitiesOpenTo(buildArmy({ name: 'A', training: 'elite', headcount: 100, ...troops }).design, WAR_PACK)
      .map(({ name }) => name)
      .join();
  const trolls = (cr) => open({ creature: { species: 'Trolls', cr, hitDie: 8 } });
  expect([trolls(1), trolls(3)]).toEqual([
    'Amphibious,Darkvision,Low-light vision',
    'Amphibious,Darkvision,Low-light vision,Regeneration,Rend',
  ]);
  expect([4, 5].map((level) => open({ class: 'Ninja', level }).includes('Invisibility'))).toEqual([false, true]);
  expect(open({ class: 'Ninja', level: 5, training: 'regular' })).toBe('');
});

describe.each(Object.entries(GAMES))('in %s', (rules, game) => {
  const {
    ruleset,
    names: [ally, foe, enemySide],
  } = game;
  const encounter = (forces, more = {}) => ({
    name: 'The Ford',
    columns: 10,
    rows: 8,
    field: game.field,
    forces,
    ...more,
  });
  const launched = (forces, more) =>
    game
      .table()
      .send({ type: 'save encounter', encounter: encounter(forces, more) })
      .say('launch the ford');
  const seen = (table, viewer = REFEREE) => game.pieces(ruleset.view(table.state, viewer));

  test('a pack reads back as the same entries, and a faulty one names the entry and the field', () => {
    const [text, reader] = [writeLibraryPack(rules, game.entries), { rules, readDesign: game.readDesign }];
    expect(readLibraryPack(`\uFEFF${text.replaceAll('\n', '\r\n')}`, reader)).toEqual(game.entries);
    expect(() => readLibraryPack(text.replace(game.faulty[0], game.faulty[1]), reader)).toThrow(game.faulty[2]);
    expect(() => readLibraryPack(text.replace(rules, 'chess'), reader)).toThrow('for the rules "chess"');
  });

  test('saving an entry again replaces it, and an entry of your own stands in for a ready one', () => {
    const { source } = force(foe, 1, null);
    const table = launched([]);
    const save = (name, replacing) =>
      table.send({ type: 'save to library', entries: [{ ...source, design: { ...source.design, name } }], replacing });
    for (const name of ['Mine', 'Yours', 'mine']) save(name);
    save(ally, 'Yours');
    expect(table.state.prepared.library.map(({ design }) => design.name).sort()).toEqual([ally, 'mine']);
    table.say(`bring on ${ally} for ${enemySide}\nremove mine from the library\nremove ${ally} from library`);
    expect(table.say(`save ${ally} to the library`).state.prepared.library).toMatchObject([
      { design: { ...source.design, name: ally } },
    ]);
  });

  test('an encounter is launched as it was saved, leaves nothing behind, and can be launched again', () => {
    const table = launched([
      force(ally, 0, 'B2'),
      force(foe, 1, 'H2'),
      force(foe, 1, 'H2'),
      force(foe, 1, null, { round: 9 }),
    ]);
    const [first, { encounters }] = [seen(table), table.state.prepared];
    expect(first).toEqual([ally, foe, `${foe} 2`]);
    expect(() => table.say('launch The Ford')).toThrow(/The Ford is still/);
    table.say(`begin\n${game.over}`);
    expect([game.isEmpty(table.state), table.state.prepared]).toEqual([true, { library: [], encounters, waves: [] }]);
    expect(seen(table.say('launch The Ford'))).toEqual(first);
    expect(ruleset.stateSchema.parse(table.state)).toEqual(table.state);
  });

  test('a wave can be hurried or cancelled', () => {
    const table = launched([force(ally, 0, 'B2'), ...[1, 2, 3].map((round) => force(foe, 1, 'H2', { round }))]);
    table.say('begin\nhurry wave 3\ncancel wave 2');
    expect([seen(table), table.state.prepared.waves]).toEqual([[ally, foe, `${foe} 2`], []]);
    expect(() => table.say('hurry wave 2')).toThrow('No wave is due in round 2.');
  });

  test('a piece off the map is refused by name, and one that has left the campaign is passed over', () => {
    expect(() => launched([force(foe, 1, 'K2')])).toThrow(`${foe} stands on K2, which is off the map`);
    const table = launched([{ source: { id: 'gone', name: 'Old Guard' }, side: 0 }, force(foe, 1, 'H2')]);
    expect([seen(table), JSON.stringify(table.told)]).toEqual([
      [foe],
      expect.stringMatching(/Old Guard \w+ not come on/),
    ]);
  });

  test('hidden namesakes and waves make no difference to a player, and a piece is numbered as it is met', () => {
    const open = [force(ally, 0, 'B2'), force(foe, 1, 'H2')];
    const secrets = [force(foe, 1, 'H4', { hidden: true }), force(foe, 1, 'J8'), force(foe, 1, 'G1', { round: 5 })];
    const twins = [open, [...secrets, ...open]].map((forces) =>
      launched(forces, { scenery: { picture: null, fog: ['J8'] } }).say(
        `begin\nbring on ${foe} for ${enemySide} at H4`,
      ),
    );
    const [plain, planted] = twins.map(({ state }) => [
      ruleset.view(state, game.viewer),
      ruleset.known(state, game.viewer),
    ]);
    expect(planted).toEqual(plain);
    expect(seen(twins[1].say('unfog J8'), game.viewer).sort()).toEqual([ally, foe, `${foe} 2`, `${foe} 3`].sort());
  });

  test("an encounter's images are the referee's alone until it is launched, and a rollback keeps it", async () => {
    const campaign = await (await openCampaigns({ rulesets: undefined })).create({ name: 'Prepared', rules });
    await campaign.submit(REFEREE, { text: 'add player Ash' });
    const map = await campaign.images.add(REFEREE, 'large', await plainImage('lime'));
    const face = await campaign.images.add(REFEREE, 'small', await plainImage('blue'));
    const wave = force(foe, 1, 'H2', { round: 4 });
    const scenery = { picture: { image: map.hash, left: 0, top: 0, right: 1, bottom: 1 }, fog: [] };
    const saved = encounter([{ ...wave, source: { ...wave.source, portrait: face.hash } }], { scenery });
    await campaign.submit(REFEREE, { command: { type: 'save encounter', encounter: saved } });
    const reads = (viewer) =>
      Promise.all([map, face].map(({ hash }) => campaign.images.read(viewer, hash).then(Boolean, () => false)));
    expect([await reads(REFEREE), await reads(game.viewer), await reads(SPECTATOR)]).toEqual([
      [true, true],
      [false, false],
      [false, false],
    ]);
    await campaign.submit(REFEREE, { text: 'launch The Ford' });
    expect(await reads(game.viewer)).toEqual([true, false]);
    await campaign.rollback({ to: { before: 2 }, reason: 'A false start' });
    expect((await campaign.look(REFEREE)).view.prepared).toMatchObject({
      encounters: [{ name: 'The Ford' }],
      waves: [],
    });
  });
});

describe('in mass combat', () => {
  const launched = (forces, script = '') =>
    new WarTable(script)
      .send({
        type: 'save encounter',
        encounter: { name: 'Pass', columns: 30, rows: 4, field: GAMES['mass-combat'].field, forces },
      })
      .say('launch Pass');

  test('a wave arrives as its round opens, even in a battle that is fought out at once', () => {
    const war = launched([
      force('Pike Block', 0, 'A1'),
      force('Town Watch', 1, 'AD1'),
      force('Goblin Mob', 1, 'AD4', { round: 2 }),
    ]);
    const arrival = war.say('fight out').last.find(({ notice }) => JSON.stringify(notice).includes('Goblin Mob'));
    expect(arrival).toMatchObject({ audience: 'public', notice: { title: 'Pass: Round 2, Maneuver phase' } });
    expect(arrival.notice.blocks[0].text).toBe('Goblin Mob arrives on AD4, for Foes.');
  });

  test('a side that is beaten before its wave is due gets the wave at once', () => {
    const waves = [4, 6].map((round) => force('Goblin Mob', 1, null, { round }));
    const war = launched([force('Pike Block', 0, 'A1'), force('Town Watch', 1, 'AD1'), ...waves]);
    war.say('begin\nrecall Town Watch');
    expect([war.battle.round, war.piece('Goblin Mob').fate, war.state.prepared.waves.length]).toEqual([1, null, 1]);
  });

  test("a colony's army takes its place, and the library's armies are never paid", () => {
    const script = 'add colony Ashford: ruler 10, population 9,000\ngive Ashford army Foot: 100 Regular Soldier 3';
    const war = launched(
      [{ source: { id: 'ashford/foot', name: 'Foot' }, side: 0, cell: 'C3' }, force('Town Watch', 1, 'H1')],
      script,
    );
    expect(war.say('advance 20 days\nraise Bows: 10 Regular Soldier 1 anyway').piece('Foot').at).toEqual({
      x: 2,
      y: 2,
    });
    expect(war.army('Town Watch').service.arrears).toEqual([]);
    expect(
      war
        .say('clear battle')
        .view()
        .armies.map(({ name }) => name),
    ).toEqual(['Foot', 'Bows']);
  });

  test('what an encounter uses cannot be removed from the rules', () => {
    const war = launched([force('Hedge Archers', 0, 'A1')]).say('clear battle');
    expect(() => war.say('remove gear Ranged (2)')).toThrow('Hedge Archers');
  });
});

describe('in Annulus', () => {
  test('a squad with no base loses members and strikes as any squad does', () => {
    const table = keep().say(`add squad Raiders: attack Bow reach 20 damage 2
      start fight on 10 by 8
      place Raiders at D2
      place Axemen at B2
      begin
      damage Raiders for 15x3`);
    expect(table.piece('Raiders')).toMatchObject({ kind: 'squad', members: 7, side: 'Creatures', share: 20 });
    table.say('attack Axemen with Bow').expect('Axemen pools 45/45/46');
    expect(table.view(ASH).fight.combatants[0]).toMatchObject({ members: 7, attacks: [] });
    expect(table.say('end fight').unit('Raiders').pools.flesh).toBe(35);
    expect(table.refusal('add squad Mine: size 5', ASH)).toMatch('Only the referee');
  });

  test("a wave arrives as its round opens, and an ally joins the party's side", () => {
    const table = keep();
    const axemen = { source: { id: table.unit('Axemen 2').id, name: 'Axemen 2' }, side: 0, cell: 'B2' };
    const forces = [axemen, force('Cinder Wyrm', 1, 'J1', { round: 2 }), force('Spear Levy', 0, 'B2', { round: 2 })];
    table.send({ type: 'save encounter', encounter: { name: 'Lair', columns: 10, rows: 8, field: {}, forces } });
    expect(
      table
        .say('launch Lair\nbegin')
        .view()
        .fight.combatants.map(({ name }) => name),
    ).toEqual(['Axemen 2', 'Captain']);
    table.say('end turn', ASH);
    if (table.state.fight.round === 1) table.say('end turn', ASH);
    expect(table.heard(ASH)).toMatch(/Round 2\nCinder Wyrm took the field at \w+\.\nSpear Levy took the field/);
    expect(table.piece('Spear Levy')).toMatchObject({ side: 'Keep', yours: true });
    expect(table.piece('Spear Levy').hex).not.toBe('B2');
  });
});
