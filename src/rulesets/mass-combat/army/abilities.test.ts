import { describe, expect, test } from 'vitest';
import { WarTable } from '../../../../test/support/mass-combat.ts';
import { standardPack } from '../content/pack.ts';
import { buildArmy } from './build.ts';

const ashford = (more = '') =>
  new WarTable(`add player Ann
    add colony Ashford: ruler 20, population 90,000, treasury 100, run by Ann
    ${more}`);

describe.each([
  ['Kobolds CR 1 d8, Regeneration 100', 'Kobolds do not have Regeneration'],
  ['kobold CR 9 d8, Flight', 'Kobolds do not have Flight'],
  ['Wolf CR 5 d8, Flight', 'Wolves do not have Flight'],
  ['Trolls CR 5 d8, Regeneration 100', 'Allowed: up to 5'],
  ['Trolls CR 1 d8, Regeneration 1', 'Regeneration needs level 3'],
  ['Mudlings CR 1 d8, Significant defense', 'Significant defense needs level'],
  ['Mudlings CR 4 d8, Fast healing 5', 'Allowed: up to 4'],
  ['Bladesinger 1, spell level 9', 'Allowed: up to 1'],
  ['Mudlings CR 6 d8, Spellcasting, spell level 4', 'Allowed: up to 3'],
  ['Soldier 11, Breath weapon', 'neither a racial ability nor one of the Soldier class'],
  ['Ninja 1, Invisibility', 'Invisibility needs level'],
])('%s', (troops, fault) => {
  test('is refused to a player', () => {
    expect(() => ashford().as('Ann', `raise Host: 100 Elite ${troops}`)).toThrow(fault);
  });

  test('may be allowed by the referee', () => {
    expect(ashford().say(`raise Host: 100 Elite ${troops} anyway because it is fun`).army('Host')).toBeDefined();
  });
});

test.each([
  'Kobolds CR 1/4 d8, Darkvision',
  'Trolls CR 5 d8, Regeneration 5, Rend, Amphibious',
  'Ghouls CR 1 d8, Paralysis, Undead',
  'Mudlings CR 5 d8, Regeneration 5, Flight, Poison',
  'Soldier 1, Darkvision',
  'Bladesinger 5, spell level 3',
  'Ninja 6, Invisibility',
  'Knight 6, Powerful charge',
  'Trolls CR 5 d8, Acid',
])('a player may raise %s', (troops) => {
  const war = ashford('add class Knight: consumption: 2, hpPerAcr: 6\nadd ability Acid: effects: { lingeringDie: 4 }');
  expect(war.as('Ann', `raise Host: 100 Elite ${troops}`).army('Host')).toBeDefined();
});

test('a house class is limited by level', () => {
  const war = ashford('add class Knight: consumption: 2, hpPerAcr: 6');
  expect(() => war.as('Ann', 'raise Host: 100 Elite Knight 1, Flight')).toThrow('Flight needs level');
});

test('a campaign may list a species of its own', () => {
  const war = ashford('add creature Mudlings: abilities: [Flight], level: 1');
  expect(() => war.as('Ann', 'raise Host: 100 Elite Mudlings CR 5 d8, Rend')).toThrow('Allowed: Flight');
  expect(war.as('Ann', 'raise Host: 100 Elite Mudlings CR 1 d8, Flight').army('Host')).toBeDefined();
});

test.each([
  [{ name: 'Stony hide', modifiers: { ac: 2 } }, 0],
  [{ name: 'Stony hide', modifiers: { ac: 100 } }, 1],
  [{ name: 'Stony hide', modifiers: { ac: 9, ranged: -9 } }, 1],
  [{ name: 'Great size', modifiers: { acr: 2 } }, 1],
  [{ name: 'Rend', modifiers: { damage: 50 } }, 1],
])('modifiers written on a sheet are limited by level: %j', (ability, faults) => {
  const creature = { species: 'Trolls', cr: 5, hitDie: 8 };
  const trolls = { name: 'Trolls', training: 'elite', creature, headcount: 25, abilities: [ability] };
  expect(buildArmy(trolls).faults).toHaveLength(faults);
});

test('species and classes list only real abilities, and every ability is on some list', () => {
  const { creatures, classes, abilities } = standardPack();
  const listed = new Set([...creatures, ...classes].flatMap((entry) => entry.abilities));
  expect([...listed].toSorted()).toEqual(abilities.map(({ name }) => name).toSorted());
});
