import { describe, expect, test } from 'vitest';
import { WarTable } from '../../../../test/support/mass-combat.ts';
import { standardPack } from '../content/pack.ts';
import { buildArmy } from './build.ts';

const { pack } = new WarTable(`
  add class Knight: consumption: 2, hpPerAcr: 6
  add gear Bows: cost: 4, consumption: 1, effects: { weapon: { range: 2, shots: 5 } }
  add gear Barding: cost: 6, effects: { acr: 1, ac: 2 }`).state;

const soldiers = { name: 'Levy', training: 'regular', class: 'Soldier', level: 3, headcount: 100 };
const elites = { ...soldiers, training: 'elite', level: 5 };
const beasts = (cr, hitDie, headcount = 100) => ({
  name: 'Beasts',
  training: 'elite',
  creature: { cr, hitDie },
  headcount,
});
const led = (cha, ranks) => ({ commander: { name: 'Mara', cha, ranks } });
const sheet = (design, tables = pack) => buildArmy(design, { pack: tables }).sheet;

describe('the worked armies', () => {
  const knights = { ...elites, class: 'Knight', headcount: 50, gear: ['Bows', 'Barding'], ...led(4, 10) };
  // size, ACR, AC, Melee, Ranged, Shots, HP, rout, Consumption, field month, levy, tactics known, most, picks, Command
  test.each([
    ['Town Levy', 10, { ...soldiers, ...led(3, 8) }, ['Medium', 3, 13, 3, null, null, 15, 3, 2, 8, 2, 0, 1, 0, 3]],
    ['Knights', 10, knights, ['Small', 4, 16, 4, 4, 5, 24, 4, 4, 16, 14, 1, 2, 1, 6]],
    ['Trolls', 10, beasts(5, 8, 25), ['Tiny', 1, 11, 1, null, null, 4, 1, 2, 8, 2, 0, 0, 3, 0]],
    ['Great Host', 10, { ...soldiers, headcount: 500 }, ['Huge', 7, 17, 7, null, null, 35, 7, 4, 16, 4, 0, 3, 0, 1]],
    [
      'Scouts',
      10,
      { ...soldiers, level: 1, headcount: 10, ...led(-1, 3) },
      ['Diminutive', -5, 11, -5, null, null, 1, 1, 1, 4, 1, 0, 0, 0, -1],
    ],
    ['Dragon', 18, beasts(10, 12, 1), ['Fine', 2, 12, 2, null, null, 13, 2, 6, 24, 6, 1, 1, 3, 0]],
  ])('%s', (_, rulerLevel, design, figures) => {
    const { sheet, faults } = buildArmy(design, { pack, rulerLevel });
    const names =
      'acr ac melee ranged shots hp routThreshold consumption fieldMonth levyCost startingTactics tacticLimit abilityPicks command'.split(
        ' ',
      );
    expect(faults).toEqual([]);
    expect([sheet.size, ...names.map((name) => sheet[name]?.value ?? null)]).toEqual(figures);
    expect([sheet.maneuver.value, sheet.maneuverDc.value]).toEqual([4, 14]);
    for (const { value, terms } of names.flatMap((name) => sheet[name] ?? [])) {
      expect(terms.reduce((sum, term) => sum + term.value, 0)).toBe(value);
      expect(terms.filter(({ origin }) => !origin)).toEqual([]);
    }
  });

  test("a campaign's own gear is marked as a house rule, and its ACR adds no Consumption", () => {
    expect(sheet(knights).acr.terms.at(-1)).toEqual({ label: 'Barding', value: 1, origin: 'house' });
    expect(sheet(knights).consumption.terms.map(({ value }) => value)).toEqual([2, 1, 1]);
  });
});

test('the type line lists class, level, size and ACR', () => {
  expect(sheet(soldiers).type).toBe('Regular Soldier 3, Medium, ACR 3');
});

test.each([
  [1, 'Fine', -8],
  [9, 'Fine', -8],
  [10, 'Diminutive', -6],
  [25, 'Tiny', -4],
  [50, 'Small', -2],
  [99, 'Small', -2],
  [100, 'Medium', 0],
  [200, 'Large', 2],
  [500, 'Huge', 4],
  [1000, 'Gargantuan', 6],
  [2000, 'Colossal', 8],
  [90_000, 'Colossal', 8],
])('a headcount of %i is %s, ACR %i', (headcount, size, acr) => {
  expect(sheet({ ...soldiers, headcount })).toMatchObject({ size, acr: { value: 3 + acr } });
});

test.each([
  [6, 10],
  [8, 13],
  [10, 16],
  [12, 19],
])('a d%i is multiplied by ACR 3 before rounding', (hitDie, hp) => {
  expect(sheet(beasts(3, hitDie)).hp.value).toBe(hp);
});

test.each([
  ['1/2', 0],
  ['1/3', -1],
  ['1/4', -2],
  ['1/6', -3],
  ['1/8', -4],
])('CR %s is level %i, and legal as Regulars', (cr, level) => {
  const build = buildArmy({ ...beasts(cr, 8, 2000), training: 'regular' }, { rulerLevel: 1 });
  expect(build.faults).toEqual([]);
  expect(build.sheet.level).toBe(level);
  expect(build.sheet.consumption.value).toBe(Math.floor((8 + level) / 2));
});

test('Consumption is at least 1, unless the campaign says otherwise', () => {
  const free = standardPack();
  free.settings.minimumConsumption = 0;
  expect(sheet(beasts(1, 8, 1)).consumption.value).toBe(1);
  expect(sheet(beasts(1, 8, 1), free).consumption.value).toBe(0);
});

test('Melee bonuses do not carry over to Ranged', () => {
  expect(sheet({ ...elites, gear: ['Ranged (1)'], abilities: ['Pounce'] })).toMatchObject({
    melee: { value: 6 },
    ranged: { value: 5 },
  });
});

test('Charisma is capped from Medium up, but a penalty applies in full', () => {
  expect(sheet({ ...soldiers, headcount: 99, ...led(4, 7) }).command.value).toBe(5);
  expect(sheet({ ...soldiers, ...led(4, 7) }).command.value).toBe(2);
  expect(sheet({ ...soldiers, ...led(-3, 0) }).command.value).toBe(-3);
});

test('ranks / 5 is a setting, and then shows as a house rule', () => {
  const { pack } = new WarTable('setting ranksPerCommand 5').state;
  expect(sheet({ ...soldiers, ...led(0, 8) }, pack).command.terms.at(-1)).toEqual({
    label: '8 ranks / 5',
    value: 1,
    origin: 'house',
  });
});

test('an ability that the tables lack takes flat modifiers and a note', () => {
  const abilities = [{ name: 'Stone skin', modifiers: { ac: 3 }, note: 'Not against picks.' }];
  expect(sheet({ ...elites, abilities }).ac.terms.at(-1)).toEqual({ label: 'Stone skin', value: 3, origin: 'house' });
});

test('gear that a class grants is free, and more Shots cost the difference', () => {
  const gunslingers = { ...elites, class: 'Gunslinger' };
  expect(sheet(gunslingers)).toMatchObject({ consumption: { value: 4 }, levyCost: { value: 4 } });
  expect(sheet({ ...gunslingers, gear: ['Ranged (1) with 3 shots'] })).toMatchObject({
    consumption: { value: 5 },
    levyCost: { value: 6 },
  });
});

describe('gear', () => {
  // What each adds: price, Consumption, Melee, AC, damage; then range, Shots and damage die.
  const GEAR = {
    'Masterwork weapons': ['', 5, 1, 1, 0, 0],
    'Magic weapons': ['', 50, 2, 2, 0, 0],
    'Masterwork armor': ['', 3, 1, 0, 1, 0],
    'Magic armor': ['', 15, 2, 0, 2, 0],
    Battlesuits: ['', 60, 3, 0, 3, 2],
    'Ranged (1)': [' with 3 shots', 4, 3, 0, 0, 0, 1, 3, null],
    'Ranged (2)': [' with 3 shots', 8, 4, 0, 0, 0, 2, 3, null],
    'Ranged (Sniper)': [' with 2 shots', 8, 6, 0, 0, 0, 4, 2, null],
    'Ranged (Heavy)': [' with 3 shots', 16, 8, 0, 0, 0, 2, 3, 4],
    Mounts: [' (ACR 3)', 3, 1, 2, 2, 0],
    'Healing potion': [' x3', 30, 0, 0, 0, 0],
  };

  test('every item is listed here', () => {
    expect(Object.keys(GEAR)).toEqual(standardPack().gear.map(({ name }) => name));
  });

  test.each(Object.entries(GEAR))('%s', (name, [choice, ...adds]) => {
    const { sheet, faults } = buildArmy({ ...elites, gear: [name + choice] });
    const { levyCost, consumption, melee, ac, meleeDamage, weapons } = sheet;
    const shooting = weapons.flatMap(({ range, shots, damageDie }) => [range.value, shots.value, damageDie]);
    expect(faults).toEqual([]);
    expect([
      levyCost.value - consumption.value,
      consumption.value - 3,
      melee.value - 5,
      ac.value - 15,
      meleeDamage.value,
      ...shooting,
    ]).toEqual(adds);
  });
});

test.each([
  ['Soldier', 1, 5],
  ['Alchemist', 2, 5],
  ['Battle Sage', 1, 5],
  ['Bladesinger', 2, 5],
  ['Bounty Hunter', 1, 6],
  ['Choir Magus', 3, 5],
  ['Cowboy', 2, 5],
  ['Gunslinger', 2, 6],
  ['Haemotheurge', 3, 4],
  ['Ninja', 2, 5],
  ['Psychochemist', 1, 7],
  ['Reverend', 2, 5],
])('%s has Consumption %i and %i HP per ACR', (name, consumption, hp) => {
  expect(sheet({ ...elites, class: name })).toMatchObject({
    consumption: { value: consumption + 2 },
    hp: { value: hp * 5 },
  });
});
