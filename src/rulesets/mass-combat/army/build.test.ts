import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { standardPack } from '../content/pack.ts';
import { buildArmies, buildArmy } from './build.ts';
import { designSchema } from './design.ts';
import { describeFault } from './faults.ts';
import { levelCap } from './limits.ts';

const pack = standardPack();
const levy = { name: 'Levy', training: 'regular', class: 'Soldier', level: 3, headcount: 100 };
const elites = { ...levy, training: 'elite', level: 5 };
const trolls = { name: 'Trolls', training: 'elite', creature: { cr: 5, hitDie: 8 }, headcount: 25 };
const faults = (design, limits = {}) => buildArmy(design, { pack, rulerLevel: 10, ...limits }).faults;

test.each([
  [1, 1, 1],
  [4, 1, 3],
  [5, 2, 3],
  [10, 3, 6],
  [20, 5, 11],
])('a level %i ruler raises Regulars to %i and Elites to %i', (ruler, regular, elite) => {
  expect([levelCap('regular', ruler, pack).value, levelCap('elite', ruler, pack).value]).toEqual([regular, elite]);
});

describe('what the rules forbid names its rule, and still has a sheet', () => {
  test.each([
    ['Regular Trolls', { ...trolls, training: 'regular' }, {}, 'creature.cr', 'up to 3, or up to 6 as Elites'],
    ['a Dragon under a level 10 ruler', { ...trolls, creature: { cr: 10, hitDie: 12 } }, {}, 'creature.cr', 'up to 6'],
    [
      'a fourth creature ability',
      { ...trolls, abilities: ['Rend', 'Rake', 'Grab', 'Fear'] },
      {},
      'abilities',
      'up to 3',
    ],
    ["a Regular's ability", { ...levy, abilities: ['Darkvision'] }, {}, 'abilities', 'none'],
    ["an Elite's second ability", { ...elites, abilities: ['Darkvision', 'Bleed'] }, {}, 'abilities', 'up to 1'],
    [
      "a commander's second army",
      { ...levy, commander: { name: 'mara' } },
      { commanders: [{ name: 'Mara', army: 'Foot' }] },
      'commander',
      'another character, or a generic commander',
    ],
    ['more troops than the pool holds', levy, { troops: { regular: 99, elite: 500 } }, 'headcount', 'up to 99'],
    ['more BP than the treasury holds', levy, { treasury: 1 }, 'levyCost', 'up to 1 BP'],
    ['two armors', { ...levy, gear: ['Magic armor', 'Battlesuits'] }, {}, 'gear', 'one of Magic armor or Battlesuits'],
    ['a fourth potion', { ...levy, gear: ['4 Healing potions'] }, {}, 'gear.count', 'up to 3'],
    ['a fourth Shot', { ...levy, gear: ['Ranged (1) with 4 shots'] }, {}, 'gear.shots', '1 to 3'],
    [
      'a Psychochemist with a bow',
      { ...levy, class: 'Psychochemist', gear: ['Ranged (1)'] },
      {},
      'gear',
      'no ranged attack',
    ],
    ["a new Regular's tactical action", { ...levy, tactics: ['Skirmish'] }, {}, 'tactics', 'none'],
    ["a new Elite's second", { ...elites, tactics: ['Skirmish', 'Full Defense'] }, {}, 'tactics', 'up to 1'],
    [
      'a charge on foot',
      { ...elites, tactics: ['Cavalry Charge'] },
      {},
      'tactics',
      'another tactical action, or this one with Mounts',
    ],
    [
      'snipers without bows',
      { ...elites, tactics: ['Sniper Support'] },
      {},
      'tactics',
      'another tactical action, or this one with a ranged attack',
    ],
  ])('%s', (_, design, limits, field, allowed) => {
    const build = buildArmy(design, { pack, rulerLevel: 10, ...limits });
    expect(build.faults).toMatchObject([{ field, allowed, rule: { text: expect.any(String) } }]);
    expect(build.sheet).not.toBeNull();
  });
});

test("without a ruler's level, level caps are not checked", () => {
  expect(buildArmy({ ...levy, level: 20 }).faults).toEqual([]);
});

test('every unreadable field is reported at once, with what is allowed', () => {
  const found = faults({ name: 'Rabble', training: 'veteran', class: 'Solder', level: 2.5, headcount: 0, geer: [] });
  expect(found.map(({ field }) => field)).toEqual(['geer', 'training', 'class', 'level', 'headcount']);
  expect(describeFault('Rabble', found[2])).toMatch(
    /^Rabble, class: "Solder" is not in the tables. Did you mean Soldier\? Allowed: Soldier, Alchemist/,
  );
});

test('an army needs a name, and has a class or a creature but not both', () => {
  expect(faults({ ...levy, name: ' ' })).toMatchObject([{ field: 'name', rule: null }]);
  expect(faults({ ...trolls, class: 'Soldier' })).toMatchObject([{ field: 'class', rule: null }]);
  expect(faults({ ...trolls, level: 3 })).toMatchObject([{ field: 'level', rule: null }]);
});

test('a design as people write it reads the same as a clean one', () => {
  const clean = {
    ...trolls,
    creature: { cr: '1/2', hitDie: 8 },
    gear: ['Masterwork armor', { name: 'Healing potion', count: 2 }],
    abilities: [{ name: 'Fast healing', value: 4 }],
  };
  const typed = {
    ...trolls,
    name: ' Trolls\u200b',
    training: 'ELITES',
    creature: { cr: '½', hitDie: 'd8' },
    gear: ['masterwork armour', 'two healing potions'],
    abilities: 'fast healing 4',
  };
  expect(buildArmy(typed)).toEqual(buildArmy(clean));
});

test('armies raised together share troops, BP, commanders and names', () => {
  const led = { ...levy, commander: { name: 'Mara' } };
  const builds = buildArmies([led, { ...led, name: 'the levies' }], {
    troops: { regular: 150, elite: 0 },
    treasury: 3,
  });
  expect(builds.map((build) => build.faults.map(({ field }) => field))).toEqual([
    [],
    ['name', 'headcount', 'commander', 'levyCost'],
  ]);
});

test('whatever a field holds, the builder answers with faults or with a design that can be stored', () => {
  const fields = fc.constantFrom(...designSchema.keyof().options);
  fc.assert(
    fc.property(fc.constantFrom(levy, trolls), fields, fc.jsonValue(), (design, field, value) => {
      const build = buildArmy({ ...design, [field]: value }, { pack });
      if (build.sheet) expect(designSchema.parse(build.design)).toEqual(build.design);
      else expect(build.faults).not.toEqual([]);
    }),
    { numRuns: 400 },
  );
});

test.each([
  ['levyCost', 'levy cost'],
  ['spellLevel', 'spell level'],
  ['creature.hitDie', 'creature hit die'],
  ['gear.mountAcr', 'mount ACR'],
  ['headcount', 'headcount'],
  ['hedCount', 'hedCount'],
])('a fault in %s is said to be in "%s"', (field, words) => {
  const fault = { field, problem: 'It is wrong.', rule: null, allowed: 'none' };
  expect(describeFault('Rabble', fault)).toBe(`Rabble, ${words}: It is wrong. Allowed: none.`);
});
