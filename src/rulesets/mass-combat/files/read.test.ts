import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { describeFault } from '../army/faults.ts';
import { readArmies } from './read.ts';

const HEADINGS = 'Name,Training,Class,Level,CR,Hit die,Headcount,Gear,Commander,Cha,Ranks';
const HOST = 'Host,Regular,Soldier,3,,,1000,"Masterwork armor, 2 Healing potions",Mara,-1,8';
const GOBLINS = 'Goblins,Regular,,,1/2,d8,200,,,,';
const CLEAN = `${HEADINGS}\n${HOST}\n${GOBLINS}\n`;

const ARMIES = [
  {
    ...{ name: 'Host', training: 'regular', class: 'Soldier', level: 3, headcount: 1000 },
    gear: ['Masterwork armor', { name: 'Healing potion', count: 2 }],
    commander: { name: 'Mara', cha: -1, ranks: 8 },
  },
  { name: 'Goblins', training: 'regular', creature: { cr: '1/2', hitDie: 8 }, headcount: 200 },
];

const faultsIn = (text, options?) =>
  readArmies(text, options).armies.flatMap(({ line, design, faults }) =>
    faults.map((fault) => `${line} ${describeFault(design.name, fault)}`),
  );

function designsIn(text) {
  expect(faultsIn(text)).toEqual([]);
  return readArmies(text).armies.map(({ design }) => design);
}

const parted = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter);

test('a clean spreadsheet gives each army its choices', () => {
  expect(designsIn(CLEAN)).toMatchObject([
    { ...ARMIES[0], gear: [{ name: 'Masterwork armor' }, { name: 'Healing potion', count: 2 }] },
    ARMIES[1],
  ]);
});

test('one column may serve for class and creature, and one for level and CR', () => {
  const rows = 'Host,Regular,Soldier,3,,100\nGoblins,Regular,Goblin,1/2,d8,200';
  expect(designsIn(`Name,Training,Class/Creature,Level/CR,HD,Headcount\n${rows}`)).toMatchObject([
    { class: 'Soldier', level: 3, creature: null },
    { class: null, level: null, creature: { species: 'Goblin', cr: '1/2', hitDie: 8 } },
  ]);
});

test('a size stands for its headcount, and a list may be joined by "and"', () => {
  const typed = CLEAN.replace('Headcount', 'Size').replace('1000', 'gargantuan').replace(', 2 Healing', ' and 2');
  expect(designsIn(typed)).toEqual(designsIn(CLEAN));
});

test('a Charisma that looks like a score draws a warning', () => {
  expect(readArmies(CLEAN.replace('Mara,-1', 'Mara,16')).warnings).toEqual([
    'Host: Cha 16 is read as a modifier. If it is the score, write +3.',
  ]);
});

describe('reads the same armies from', () => {
  test.each(
    Object.entries({
      semicolons: parted(';'),
      tabs: parted('\t'),
      'semicolons, with a decimal comma and a thousands point': parted(';')
        .replace('1/2', '0,5')
        .replace('1000', '1.000'),
      'a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'a title, a separator hint and blank rows': `sep=,\nOur armies, spring\n,,,\n${CLEAN.replaceAll('\n', '\n\n')},,,,\n`,
      'an empty first column': CLEAN.replace(/^/gm, ','),
      'repeated headings and a total': `${HEADINGS}\n${HOST}\n${HEADINGS}\n${GOBLINS}\nTotal,,,,,,1200`,
      'other headings, in any case': CLEAN.replace(
        HEADINGS,
        'ARMY NAME,training,class,Lvl,cr,HD,Size,equipment,Leader,Cha mod,Profession (soldier)',
      ),
      'values in any case': CLEAN.replace('Regular,Soldier', 'REGULARS, soldier ').replace('armor', 'ARMOUR'),
      'a full stop, and full-width letters': CLEAN.replace('Regular', 'Regular.').replace(
        'Regular,,',
        'Ｒｅｇｕｌａｒ,,',
      ),
      'formatted numbers': CLEAN.replace(',3,', ',3.00,')
        .replace('1000', '"1,000"')
        .replace('-1,8', '−1,+8')
        .replace('200', '2E+02'),
      'dashes and zeros for nothing': CLEAN.replace('d8,200,,,,', '8,200,none,-,0,0'),
      'a generic commander': CLEAN.replace('200,,,,', '200,,Generic,,'),
      'a list on several lines of a cell': CLEAN.replace('armor, ', 'armor\n'),
      'a column of potions': CLEAN.replace('Gear', 'Gear,Potions').replace(', 2 Healing potions"', '",2'),
      'a chat window’s code fence': `\`\`\`csv\n${CLEAN}\`\`\``,
      YAML: stringify({ armies: ARMIES }),
      'YAML under a comment that names the fields': `# name, class, level, gear\n${stringify(ARMIES)}`,
      'YAML with keys in capitals and numbers in quotes': stringify({ armies: ARMIES })
        .replace(/\w+:/g, (key) => key.toUpperCase())
        .replace('1000', '"1,000"'),
      'JSON on one line': JSON.stringify(ARMIES.map((army) => ({ gear: [], ...army, abilities: [], tactics: [] }))),
      'JSON indented with tabs': JSON.stringify({ armies: ARMIES }, null, '\t'),
    }),
  )('%s', (_, text) => {
    expect(designsIn(text)).toEqual(designsIn(CLEAN));
  });

  test.each(['0.5', '½', 'CR 1/2', '2-Jan', '01-Feb', 'Jan 2', '1/2/2026', '01.02.2026', '2026-01-02'])(
    'a CR saved as %s',
    (cr) => {
      expect(designsIn(CLEAN.replace('1/2', cr))).toEqual(designsIn(CLEAN));
    },
  );
});

test('every fault is reported at once, with its line, army, field and allowed values', () => {
  const text = CLEAN.replace('Soldier,3', 'Solder,three').replace('armor, ', 'armor\n').replace('d8', 'd7');
  expect(faultsIn(text)).toEqual([
    expect.stringMatching(/^2 Host, class: .*Did you mean Soldier\? Allowed: Soldier, Alchemist/),
    '2 Host, level: "three" is not allowed. Allowed: a whole number from 1 to 40.',
    '4 Goblins, creature hit die: "d7" is not allowed. Allowed: 4, 6, 8, 10 or 12.',
  ]);
});

test('a YAML fault names the line on which its army starts', () => {
  const text = stringify({ armies: [ARMIES[1], { ...ARMIES[0], gaer: 'Mounts' }] });
  expect(faultsIn(text)).toEqual([expect.stringMatching(/^8 Host, gaer: There is no such field/)]);
});

test.each([
  ['a headcount of 1.000, which may be one or a thousand', CLEAN.replace('1000', '1.000'), '"1.000" may be 1 or 1000'],
  ['a date that was no fraction', CLEAN.replace('1/2', '3-Feb'), '"3-Feb" is not allowed'],
  ['two columns that disagree', CLEAN.replace('Ranks', 'Lvl'), 'level: It is given twice'],
])('%s is a fault, and not a guess', (_, text, fault) => {
  expect(faultsIn(text)).toEqual([expect.stringContaining(fault)]);
});

test('level caps are checked only against a ruler, from the file or else from the caller', () => {
  const capped = [expect.stringContaining('above the level cap of 2')];
  expect(faultsIn(stringify({ 'Ruler Level': 5, armies: ARMIES }))).toEqual(capped);
  expect(faultsIn(`Ruler level:,5\n${CLEAN}`)).toEqual(capped);
  expect(faultsIn(`${HEADINGS},Ruler\n${HOST},5\n${GOBLINS},`)).toEqual(capped);
  expect(faultsIn(`Ruler level:,5\n${CLEAN}`, { rulerLevel: 10 })).toEqual([]);
});

test('what is not read is named', () => {
  expect(readArmies(CLEAN.replace('Gear', 'Gaer')).warnings).toEqual([expect.stringContaining('"Gaer" is not read')]);
  expect(readArmies(stringify({ rulerLvel: 5, armies: ARMIES })).warnings).toEqual([
    expect.stringContaining('"rulerLvel" is not read'),
  ]);
});

test.each(
  [
    ['', 'not a list of armies'],
    ['Dear referee, here are my armies.', 'not a list of armies'],
    [HEADINGS, 'no armies'],
    ['Name,Class,Level\nHost,Soldier,3', 'no column headed Training or Headcount'],
    [`${HEADINGS}\n${GOBLINS}\n"Host,Regular`, 'Line 3 has a quotation mark'],
    [CLEAN.replaceAll('"', ''), 'Line 2 has "8" beyond the last heading'],
    ['armies:\n  - name: A\n    name: B', 'Line 3 is not valid YAML'],
    ['armies:\n\t- name: A', 'this file has tabs'],
    ['armies: [*nowhere]', 'cannot be read'],
    [stringify({ rulerLevel: 0, armies: ARMIES }), 'rulerLevel: "0" is not allowed'],
    [`${HEADINGS},Ruler\n${HOST},5\n${GOBLINS},6`, 'gives 5 and 6'],
    [HEADINGS + `\n${GOBLINS}`.repeat(1001), 'the limit is 1000'],
    ['x'.repeat(1024 * 1024 + 1), 'the limit is 1 MB'],
  ].map(([text, message]) => ({ text, message })),
)('a whole file is refused: $message', ({ text, message }) => {
  expect(() => readArmies(text)).toThrow(message);
});

test('YAML that refers to itself is a fault like any other', () => {
  const text =
    '- {name: A, training: elite, class: Soldier, level: 1, headcount: 1, abilities: [&a {name: B, modifiers: &b {modifiers: *a}}]}';
  expect(faultsIn(text)).toEqual([expect.stringContaining('ability modifiers')]);
});

test.each(['HD', 'Hit Dice'])('a bare number under %s may be a count of dice, so the die is asked for', (heading) => {
  const trolls = (cell) => `Name,Training,Creature,CR,${heading},Size\nBog Trolls,Elite,Trolls,5,${cell},Small`;
  expect(faultsIn(trolls('6'))).toEqual([expect.stringMatching(/creature hit die: .*may be a count of Hit Dice/)]);
  expect(faultsIn(trolls('7'))).toHaveLength(1);
  for (const cell of ['d8', '6d8', '6d8+36']) expect(designsIn(trolls(cell))[0].creature.hitDie).toBe(8);
});

test('figures that differ from the worked ones are named', () => {
  const trolls = (figures) => `Name,Training,CR,HD,Headcount,Size,ACR,hp,Ranged\nBog Trolls,Elite,3,d8,50,${figures}`;
  expect(readArmies(trolls('Large,3,13,+3')).warnings).toEqual([
    'Bog Trolls: the file has Size Large, ACR 3, Ranged +3 and HP 13, but its choices give Size Small, ACR 1, Ranged none and HP 4. The worked figures are used.',
  ]);
  expect(readArmies(trolls('small,+1,4.0,-')).warnings).toEqual([]);
});

test.each([
  ['YAML', (count) => `name: Host\ntraining: regular\nclass: Soldier\nlevel: 3\nheadcount: ${count}`],
  ['JSON', (count) => `[{"name":"Host","training":"regular","class":"Soldier","level":3,"headcount":${count}}]`],
])('in %s too, 1.000 may be one or a thousand', (_, file) => {
  expect(faultsIn(file('1.000'))).toEqual([expect.stringContaining('"1.000" may be 1 or 1000')]);
  for (const count of ['1000', '1000.0', '1000.000', '1e3']) expect(designsIn(file(count))[0].headcount).toBe(1000);
});

test('a YAML name that looks like a number keeps its spelling', () => {
  expect(designsIn(stringify([ARMIES[1]]).replace('Goblins', '007'))[0].name).toBe('007');
});
