import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { file, muster, refusal, useScratchFolder } from '../../test/support/command-line.ts';

useScratchFolder();

const EXAMPLE = 'examples/armies.yaml';
const figuresIn = async (...args) => JSON.parse((await muster('army', ...args, '--json')).out);

test('the example gives its figures under the fixed keys', async () => {
  const melee = { ranged: null, shots: null, maneuver: 4 };
  expect(await figuresIn(EXAMPLE)).toEqual([
    {
      name: 'Town Levy',
      size: 'Medium',
      acr: 3,
      ac: 13,
      melee: 3,
      hp: 15,
      routThreshold: 3,
      consumption: 2,
      levyCost: 2,
      command: 3,
      ...melee,
    },
    {
      name: 'Trolls',
      size: 'Tiny',
      acr: 1,
      ac: 11,
      melee: 1,
      hp: 4,
      routThreshold: 1,
      consumption: 2,
      levyCost: 2,
      command: 0,
      ...melee,
    },
    {
      name: 'Great Host',
      size: 'Huge',
      acr: 7,
      ac: 18,
      melee: 7,
      hp: 35,
      routThreshold: 7,
      consumption: 5,
      levyCost: 8,
      command: 1,
      ...melee,
    },
  ]);
});

test('a sheet has the game’s order of fields, and can show its working', async () => {
  const { out } = await muster('army', EXAMPLE, '--explain');
  const order = [
    'Town Levy',
    'Level',
    'Alignment',
    'Army type',
    'AC',
    'Maneuver',
    'Morale',
    'HP',
    'Melee',
    'Consumption',
    'Commander',
    'Tactical actions',
    'Conditions',
    'Gear',
    'Healing potions',
    'Abilities',
  ];
  const places = order.map((label) => out.split('\n').findIndex((line) => line.startsWith(label)));
  expect(places).toEqual(places.filter((place) => place >= 0).toSorted((a, b) => a - b));
  expect(out).toMatch(/Masterwork armor +\+1 +companion/);
});

const AWKWARD = `
- name: '=SUM(A1), "the" @{all} [[2d6]]'
  alignment: CN
  training: elite
  creature: { species: Sprites, cr: 1/4, hitDie: 6 }
  headcount: 2000
  spellLevel: 1
  gear: [Ranged (Heavy) with 2 shots, Mounts (ACR 3), 3 Healing potions]
  abilities: [Spellcasting, { name: 'Traps, many', modifiers: { ac: 1 }, note: 'Pits; "nets"' }]
  tactics: [Skirmish]
  commander: { name: -Mik, kind: player, cha: -2, ranks: 3 }
- { name: Hydras, training: elite, creature: { cr: 5, hitDie: 10 }, headcount: 1, abilities: [Fast healing 5] }
`;

test.each(['csv', 'yaml'])('what is written as %s reads back as the same armies', async (format) => {
  for (const source of [file('awkward.yaml', AWKWARD), 'examples/armies.csv']) {
    const written = await muster('army', source, '--format', format);
    expect(written).toMatchObject({ code: 0, err: '' });
    const again = await muster('army', file(`again.${format}`, written.out), '--format', 'yaml');
    expect(again).toEqual(await muster('army', source, '--format', 'yaml'));
  }
});

test('a spreadsheet runs no name as a formula, and takes no CR for a date', async () => {
  const { out } = await muster('army', file('awkward.yaml', AWKWARD), '--format', 'csv');
  expect(out).toMatch(/^"'=SUM.*,CR 1\/4,.*"'-Mik",player,-2,/m);
});

test('Roll20 macros are single lines in which a name does nothing', async () => {
  const { out } = await muster('army', file('awkward.yaml', AWKWARD), '--format', 'roll20');
  const start = '&{template:default} {{name=SUM(A1), "the" all 2d6}}';
  expect(out).toContain(`\n${start} {{Ranged=[[1d20+9]]}} {{Range=2}} {{Damage on a hit=+[[1d4]]}}\n`);
  expect(out).toContain(`\n${start} {{Morale=[[1d20-2]]}}\n`);
});

test('a file with faults prints no sheet, and every fault with its line', async () => {
  const text = readFileSync(EXAMPLE, 'utf8').replace('elite', 'regular').replace('Masterwork armor', 'Mithral');
  const { code, out, err } = await muster('army', file('bad.yaml', text), '--allow');
  expect([code, out]).toEqual([1, '']);
  expect(err).toMatch(/bad\.yaml:11: Trolls, creature CR: .*\nbad\.yaml:16: Great Host, gear: "Mithral"/);
});

test('the referee may allow what only breaks a rule', async () => {
  expect(await muster('army', EXAMPLE, '--ruler-level', '5')).toEqual(refusal('Town Levy, level'));
  const allowed = await muster('army', EXAMPLE, '--ruler-level', '5', '--allow', '--json');
  expect([allowed.code, JSON.parse(allowed.out).length, allowed.err]).toEqual([
    0,
    3,
    expect.stringContaining('level cap'),
  ]);
});

test('a campaign lends its own classes', async () => {
  const knights = file('knights.csv', 'Name,Training,Class,Level,Headcount\nKnights,Elite,Knight,5,50');
  expect(await muster('army', knights)).toEqual(refusal('"Knight" is not in the tables'));
  await muster('new', 'Thornwood', '--script', 'examples/samples/mass-combat.muster');
  await muster('new', 'Wastes', '--rules', 'blood-horizon');
  expect(await figuresIn(knights, '--campaign', 'Thornwood')).toMatchObject([{ hp: 18, consumption: 3 }]);
  expect(await muster('army', knights, '--campaign', 'Wastes')).toEqual(refusal('not a mass combat campaign'));
});

test('a file that cannot be read is named', async () => {
  expect(await muster('army', file('empty.csv', ''))).toEqual(refusal('empty.csv: This is not a list of armies'));
  expect(await muster('army', 'nowhere.yaml')).toEqual(refusal('Cannot read nowhere.yaml'));
});
