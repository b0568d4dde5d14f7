import fc from 'fast-check';
import { expect, test } from 'vitest';
import { facing } from '../../../../test/support/mass-combat.ts';
import { REFEREE } from '../../../engine/people.ts';
import { attempt } from '../../../engine/refusal.ts';
import { massCombat } from '../index.ts';

const war = facing().say(`
  give North army Men with Pikes: 100 Regular Soldier 1
  give North army Fire and Sword: 100 Regular Soldier 1
  give North army Guard: 100 Regular Soldier 1
  give South army Guard: 100 Regular Soldier 1`);
const read = (text) => massCombat.read(war.state, REFEREE, text);

test('case, spacing, invisible characters and a full stop change nothing', () => {
  expect(read('\ufeffMOVE  the\u00a0red\u200b to c4.')).toEqual({
    type: 'move',
    army: 'north/red',
    to: { x: 2, y: 3 },
  });
});

test('a name may hold a keyword', () => {
  expect(read('attack Blue with Men with Pikes')).toEqual({
    type: 'attack',
    army: 'north/men-with-pikes',
    target: 'south/blue',
  });
  expect(read('fight Fire and Sword against Blue').armies).toEqual([['north/fire-and-sword'], ['south/blue']]);
  expect(read('fight Fire and Sword, Red against Blue').armies[0]).toEqual(['north/fire-and-sword', 'north/red']);
  expect(read('raise Army for Hire for North: 1 Regular Soldier 1').designs[0].name).toBe('Army for Hire');
});

test('namesakes are told apart by their colonies', () => {
  expect(() => read('disband Guard')).toThrow('could be Guard of North or Guard of South');
  expect(read('disband Guard of South').army).toBe('south/guard');
});

test('troops are read as people write them', () => {
  expect(
    read('raise Rats for North: 2,000 regulars dire rats (CR 1/3, d8), with Darkvision, and 2 healing potions').designs,
  ).toEqual([
    {
      name: 'Rats',
      headcount: 2000,
      training: 'regulars',
      creature: { species: 'dire rats', cr: '1/3', hitDie: 'd8' },
      abilities: ['Darkvision'],
      gear: ['2 healing potions'],
      tactics: [],
    },
  ]);
});

test.each([
  [
    'add colony West: ruler 10, population 5000, treasury 120, edict Warlike, income 4',
    'add colony West: level 10 ruler, 5,000 population, 120 BP, Warlike edict, 4 BP income',
  ],
  ['set North ruler 10, population 5000', 'set North: ruler level: 10; population = 5,000'],
  ['commission Cy for North: Cha +2, 5 ranks', 'commission Cy for North: +2 Cha, Profession (soldier) 5'],
  ['give North 1200 BP', 'give 1,200 BP to North'],
  ['march Red 14 hexes to the Ford', 'march Red to the Ford, 14 hexes'],
  ['advance 17 days', 'advance 2 weeks and 3 days'],
  ['deploy Men with Pikes for North at A1', 'deploy Men with Pikes at A1'],
  ['buy Mounts, Magic armor for Red', 'buy Mounts and Magic armor for Red'],
])('%j may be typed as %j', (clean, typed) => {
  expect(read(typed)).toEqual(read(clean));
});

test.each([
  ['100 Regular Soldier 3', '100 regular level 3 soldiers'],
  ['100 Regular Soldier 3, Mounts', '100 regular soldiers, level 3, mounts'],
  ['100 Regular Soldier 3, Mounts, 2 Healing potions', '100 Regular Soldier 3 with Mounts and 2 potions'],
  ['100 Regular Soldier 3, Ranged (2) with 3 shots', '100 Regular Soldier 3, Ranged 2, 3 shots'],
  ['100 Elite Trolls CR 5 d8, Rend', '100 Elite Trolls, CR 5, d8 with Rend'],
])('the troops %j may be typed as %j', (clean, typed) => {
  const design = (troops) => facing().say(`raise Mob for North: ${troops}`).army('Mob').design;
  expect(design(typed)).toEqual(design(clean));
});

test('squares come singly or in rectangles', () => {
  expect(read('paint water on B2–A1, C5 and D5').squares).toHaveLength(6);
});

test.each([
  ['atack Blue with Red', 'Did you mean attack?'],
  ['attack Bleu with Red', 'Did you mean Blue?'],
  ['move Red to 44', '"44" is not a square'],
  ['raise Mob: 100 Regular Soldier 1', 'Say which colony: North or South'],
  ['raise Mob for Nort: 100 Regular Soldier 1', 'Did you mean North?'],
  ['raise Mob for North: lots of men', 'does not name the troops'],
  ['raise Mob for North: 1 Regular Soldier 1, Magic armr', 'Did you mean Magic armor?'],
  ['add colony West: ruler ten, size 4', '"size 4" is not a fact about a colony'],
  ['set North population many', '"many" is not a whole number'],
  ['set North population 500,120 BP', 'is not a whole number'],
  ['commission Cy for North: Cha 16', 'Write "Cha +3" for that score, or "Cha +16"'],
  ['advance 3', 'is not a time'],
  ['advance 14 months', 'at most 364 days'],
  ['open battle Big: 50 by 50', '2 to 40 squares'],
  ['rule Red AC +2', 'Add "because"'],
  ['overrule disband Red', 'needs its reason'],
  ['setting routDk 12', 'Did you mean routDc?'],
  ['change ability Rned: note: x', 'Did you mean Rend?'],
  ['add gear Pikes: cost: [1', 'The fields cannot be read'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('an endless line is refused at once', () => {
  expect(() => read('move '.repeat(500))).toThrow('at most 2000 characters');
});

test('any jumble of its words is read or refused, and never crashes', () => {
  const verbs = 'add set raise give move attack paint fight rule lift setting deploy refit open commission teach'.split(
    ' ',
  );
  const words =
    'Red Blue North colony army battle with for to on against : , - A1 3 -2 hp because anyway gear class { } * Mounts __proto__'.split(
      ' ',
    );
  fc.assert(
    fc.property(fc.constantFrom(...verbs), fc.array(fc.constantFrom(...words), { maxLength: 7 }), (verb, rest) => {
      const { game } = war;
      attempt(() => war.say([verb, ...rest].join(' ')));
      expect(massCombat.stateSchema.safeParse(war.state).error).toBeUndefined();
      war.game = game;
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['Red hp 25', '25', '25'],
  ['Red max hp 24', '24', '25'],
  ['Red melee +5', '5', '5'],
  ['Red ranged none', 'none', 'none'],
  ['Red square b2', 'B2', 'B2'],
  ['Red tactics Skirmish', 'Skirmish', 'none'],
  ['South armies guard, blue', 'Blue, Guard', 'Blue, Guard'],
  ['North treasury 1,000', '1000', '1000'],
  ['phase melee', 'melee', 'setup'],
])('expect %s', (text, expected, actual) => {
  expect(massCombat.expect(war.state, text)).toEqual({ expected, actual });
});
