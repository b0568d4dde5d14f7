import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES } from '../../../publish/formats.ts';
import { render } from '../../../publish/layout.ts';
import { buildArmy } from '../army/build.ts';
import { describeFault } from '../army/faults.ts';
import { readyArmies } from '../army/library.ts';
import { standardPack } from '../content/pack.ts';
import { lineText, sheetLines, sheetNotice } from './printed-sheet.ts';
import { readArmies } from './read.ts';

const faultsIn = (text) =>
  readArmies(text).armies.flatMap(({ design, faults }) => faults.map((fault) => describeFault(design.name, fault)));

function designsIn(text) {
  expect(faultsIn(text)).toEqual([]);
  return readArmies(text).armies.map(({ design }) => design);
}

const LEVY = `Marsh Levy XP 800
N Large army of humans (fighter 2)
hp 16; ACR 3
DV 13; OM +3
Special bravery +1
Speed 1; Consumption 1`;

const TROLLS = `BOG TROLLS
XP 1,600
CE Small army of trolls
hp 22; ACR 5
DV 15; OM +5, ranged
Tactics relentless brutality, withdraw
Resources improved
armor, healing potions
Special darkvision, regeneration 5 (acid, or fire), scent
Speed 2; Consumption 2
Commander Old Moss (troll fighter 3, Cha –1, Profession (soldier) 4 ranks; boons none)`;

describe('a stat block of Ultimate Campaign', () => {
  test('becomes the nearest army, with an account of all that was changed', () => {
    expect(designsIn(LEVY)).toMatchObject([
      { name: 'Marsh Levy', alignment: 'N', training: 'regular', class: 'Soldier', level: 2, headcount: 200 },
    ]);
    expect(readArmies(LEVY).warnings).toEqual([
      'Marsh Levy: Read fighter as Soldier.',
      "Marsh Levy: Assumed level 2, as written (level 1 would give the book's ACR) and Regular training.",
      'Marsh Levy: Left out Speed 1 and bravery +1.',
      expect.stringContaining(
        'the file has ACR 3, AC 13, Melee +3, HP 16 and Consumption 1, but its choices give ACR 4',
      ),
    ]);
  });

  test('of creatures keeps its ACR and its HP, and several may be pasted at once', () => {
    const { armies } = readArmies(`${LEVY}\n\n${TROLLS}`);
    expect(armies.map(({ line, faults }) => [line, faults])).toEqual([
      [1, []],
      [8, []],
    ]);
    expect(armies[1].sheet).toMatchObject({ acr: { value: 5 }, hp: { value: 22 } });
    expect(armies[1].design).toMatchObject({
      training: 'elite',
      creature: { species: 'Trolls', cr: 7, hitDie: 8 },
      gear: [{ name: 'Healing potion', count: 2 }, { name: 'Ranged (2)' }, { name: 'Masterwork armor' }],
      abilities: [{ name: 'Darkvision' }, { name: 'Regeneration', value: 5 }],
      tactics: ['Frenzied Assault'],
      commander: { name: 'Old Moss', cha: -1, ranks: 4 },
    });
  });

  test.each(
    Object.entries({
      'blank lines and CRLF': LEVY.replaceAll('\n', '\r\n\r\n'),
      'bold labels': LEVY.replace(/^(hp|DV|Special|Speed|Marsh Levy)/gm, '**$1**'),
      'colons, and commas for semicolons': LEVY.replace(/(hp|ACR|DV|OM|Special) /g, '$1: ').replaceAll(';', ','),
      'no XP': LEVY.replace(' XP 800', ''),
      'hard spaces': LEVY.replaceAll(' ', '\u00A0'),
    }),
  )('reads alike with %s', (_, text) => {
    expect([designsIn(text), readArmies(text).warnings]).toEqual([designsIn(LEVY), readArmies(LEVY).warnings]);
  });

  test.each([
    [LEVY.replace('Large', 'Lrage'), 'Marsh Levy, headcount: "Lrage" is not allowed'],
    [LEVY.replace('fighter', 'figther'), 'Marsh Levy, class: "figther" is not in the tables'],
    [TROLLS.replace('; ACR 5', ''), 'BOG TROLLS, ACR: It is missing'],
    [TROLLS.replace('potions', 'potoins'), 'BOG TROLLS, gear: "healing potoins" is not in the tables'],
  ])('with a fault names the army and the field', (text, fault) => {
    expect(faultsIn(text)[0]).toContain(fault);
  });
});

describe('a spreadsheet', () => {
  test("may have Ultimate Campaign's columns", () => {
    const text = `Name,Alignment,Size,Type,HD,hp,ACR,DV,OM,Tactics,Resources,Special,Speed,Morale,Consumption,Commander
Marsh Levy,N,Large,humans (fighter 2),d10,16,3,13,+3,"Standard, Withdraw","improved armor, ranged weapons",bravery +1,1,+0,1,Dame Orla (Cha +2)`;
    expect(designsIn(text)).toEqual([
      {
        ...designsIn(LEVY)[0],
        gear: [{ name: 'Masterwork armor' }, { name: 'Ranged (2)' }],
        commander: { name: 'Dame Orla', kind: 'npc', cha: 2, ranks: 0 },
      },
    ]);
    expect(readArmies(text).warnings.join('\n')).toMatch(/"Speed" is not read.*ranged weapons as Ranged \(2\).*AC 13/s);
  });

  test("may name the book's classes, unless the campaign has a class of that name", () => {
    const text = 'Name,Training,Class,Level,Size\nMarsh Levy,Regular,Fighter,2,Large\nGuard,Regular,Warrior,1,Medium';
    expect(readArmies(text).warnings).toEqual([
      'Marsh Levy: Read Fighter as Soldier.',
      'Guard: Read Warrior as Soldier.',
    ]);
    const pack = standardPack();
    pack.classes.push({ ...pack.classes[0], name: 'Fighter' });
    expect(readArmies(text, { pack }).armies.map(({ design }) => design.class)).toEqual(['Fighter', 'Soldier']);
  });

  test("may name the book's gear and abilities", () => {
    const text = `Name,Training,Creature,CR,HD,Size,Gear,Abilities,Tactics
Bog Trolls,Elite,Trolls,5,d8,Small,"improved armor, improved weapons, ranged weapons, healing potions, mounts","darkvision, scent, rend",Standard`;
    const [{ gear, abilities, tactics }] = designsIn(text);
    expect([...gear, ...abilities].map(({ name }) => name).join()).toBe(
      'Healing potion,Mounts,Masterwork armor,Masterwork weapons,Ranged (2),Darkvision,Rend',
    );
    expect([tactics, readArmies(text).warnings.at(-1)]).toEqual([[], 'Bog Trolls: Left out scent and Standard.']);
  });

  test.each([
    ['commas', (text) => text],
    ['tabs, under a title', (text) => `Our armies\n\n${text.replaceAll(',', '\t')}`],
    ['an empty first column', (text) => text.replace(/^/gm, ',')],
  ])('may have one army a column, with %s', (_, saved) => {
    const text =
      'Name,Marsh Levy,Bog Guard\nTraining,Regular,Regular\nClass,Soldier,Soldier\nLevel,2,3\nSize,Large,Medium';
    expect(designsIn(saved(text))).toMatchObject([
      { name: 'Marsh Levy', level: 2, headcount: 200 },
      { name: 'Bog Guard', level: 3, headcount: 100 },
    ]);
  });
});

describe("Foundry's JSON", () => {
  const system = {
    acr: 3,
    type: 'trolls',
    alignment: 'ce',
    size: 'sm',
    hd: 'd8',
    hp: { current: 13 },
    resources: { impArmor: true, seCount: 0 },
  };
  const items = [
    { name: 'Rend', type: 'pf1-kingdom-sheet.special' },
    { name: 'Loyalty', type: 'pf1-kingdom-sheet.boon' },
  ];
  const actor = { name: 'Bog Trolls', type: 'pf1-kingdom-sheet.army', system, items };

  test.each([
    ['alone', actor],
    ['in a list, with its size as a number', [{ ...actor, system: { ...system, size: '3' } }]],
  ])('is read %s', (_, json) => {
    const text = JSON.stringify(json, null, 2);
    expect(designsIn(text)).toMatchObject([
      {
        ...{ alignment: 'CE', headcount: 50, creature: { species: 'Trolls', cr: 5, hitDie: 8 } },
        ...{ gear: [{ name: 'Masterwork armor' }], abilities: [{ name: 'Rend' }] },
      },
    ]);
    expect(readArmies(text).warnings).toEqual([
      'Bog Trolls: Read improved armor as Masterwork armor.',
      'Bog Trolls: Assumed CR 5 (from its ACR and size) and Regular training.',
      'Bog Trolls: Left out the boon Loyalty.',
    ]);
  });

  test('for the second edition is refused in one line', () => {
    const text = JSON.stringify({ name: 'Marsh Foot', type: 'army', system: { ac: { value: 16 } } });
    expect(() => readArmies(text)).toThrow(/^Marsh Foot is a Pathfinder 2e army[^\n]*$/);
  });
});

describe("Muster's printed sheets read back as the same armies", () => {
  const pack = standardPack();
  const led = {
    ...{
      name: 'Old *Guard*',
      alignment: 'Lawful good',
      training: 'elite',
      class: 'Gunslinger',
      level: 5,
      headcount: 130,
    },
    ...{
      abilities: [{ name: 'Oath', note: 'Never flees, ever' }],
      commander: { name: 'Mara Venn', cha: -1, ranks: 8 },
    },
  };
  const armies = [...readyArmies(pack).map(({ design }) => design), led].map((each) => buildArmy(each, { pack }));
  const notices = (working) => armies.map((army) => sheetNotice(army, { working }));
  const copied = (between) =>
    armies.flatMap((army) => [
      army.sheet.name,
      ...sheetLines(army).map((line) => line.label + between + lineText(line)),
    ]);

  test.each([
    ...FORMAT_NAMES.map((format) => [format, render({ notices: notices(false) }, format)]),
    ['text with the working', render({ notices: notices(true) })],
    ['a copied page', copied('\n').join('\n')],
    ['a copied PDF', copied(' ').join('\n')],
  ])('from %s', (_, text) => {
    const read = armies.map(({ design }) => expect.objectContaining({ design, faults: [] }));
    expect(readArmies(text)).toEqual({ armies: read, warnings: [] });
  });
});
