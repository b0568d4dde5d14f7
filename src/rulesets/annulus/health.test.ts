import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keep } from '../../../test/support/annulus.ts';
import {
  damageCreature,
  damageSquad,
  freshSquad,
  heal,
  healingLimit,
  membersOf,
  restoreMembers,
  soldiersOf,
  writePools,
} from './health.ts';
import { readHits, readPools } from './language/figures.ts';

const written = (pools) => `${writePools(pools)}, ${membersOf(pools)}`;
const hits = fc.array(fc.nat(40), { maxLength: 25 });
const reading = fc.constantFrom('stack', 'spill');

test.each([
  ['3', '47/50/50, 10', '47/50/50, 10'],
  ['5', '45/50/50, 10', '45/50/50, 10'],
  ['7', '45/48/50, 10', '45/48/50, 10'],
  ['12', '45/45/48, 10', '45/45/48, 10'],
  ['15', '45/45/45, 9', '45/45/45, 9'],
  ['23', '40/42/45, 9', '45/45/37, 8'],
  ['5, 5, 5', '45/45/45, 9', '35/50/50, 10'],
  ['3, 4, 9', '44/45/45, 9', '40/45/49, 10'],
  ['9, 4, 3', '44/45/45, 9', '40/45/49, 10'],
  ['12, 12', '40/41/45, 9', '40/40/46, 10'],
  ['10 hits of 3', '40/40/40, 8', '25/45/50, 10'],
  ['10 hits of 7', '25/25/30, 6', '0/33/47, 10'],
  ['10 hits of 12', '10/10/10, 2', '0/0/30, 6'],
  ['60', '30/30/30, 6', '45/45/0, 0'],
  ['149', '0/0/1, 1', '45/45/0, 0'],
  ['150', '0/0/0, 0', '45/45/0, 0'],
])('%s on a fresh squad leaves %s stacked, and %s spilt', (text, stacked, spilt) => {
  expect(written(damageSquad(freshSquad(), readHits(text), 'stack'))).toBe(stacked);
  expect(written(damageSquad(freshSquad(), readHits(text), 'spill'))).toBe(spilt);
});

test('a campaign plays by the reading in its settings', () => {
  keep()
    .say('damage Axemen for 23\nsetting stackedHealth spill\ndamage Amazons for 23')
    .expect('Axemen pools 40/42/45', 'Amazons pools 45/45/37');
});

describe('under the stack reading', () => {
  test('the order of hits does not matter', () => {
    const shuffled = hits.chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
    );
    fc.assert(
      fc.property(shuffled, ([one, other]) => {
        expect(damageSquad(freshSquad(), one, 'stack')).toEqual(damageSquad(freshSquad(), other, 'stack'));
      }),
    );
  });

  test('their grouping does not matter, whatever state the squad is in', () => {
    const pools = fc.record({ attention: fc.nat(50), energy: fc.nat(50), flesh: fc.nat(50) });
    fc.assert(
      fc.property(pools, hits, (before, list) => {
        const sum = list.reduce((a, b) => a + b, 0);
        expect(damageSquad(before, list, 'stack')).toEqual(damageSquad(before, [sum], 'stack'));
      }),
    );
  });

  test('a squad is ten soldiers of 5/5/5, who fall one after another', () => {
    for (let damage = 0; damage <= 160; damage++) {
      const each = (index) => damageCreature(readPools('5/5/5'), [Math.max(0, damage - 15 * (9 - index))]);
      expect(soldiersOf(damageSquad(freshSquad(), [damage], 'stack'))).toEqual(
        Array.from({ length: 10 }, (_, index) => each(index)),
      );
    }
  });
});

test('pools stay from 0 to 50 through any damage, healing and restoring', () => {
  const event = fc.oneof(
    fc.tuple(hits, reading).map(
      ([list, how]) =>
        (pools) =>
          damageSquad(pools, list, how),
    ),
    fc.tuple(fc.constantFrom('attention', 'energy', 'flesh'), fc.nat(60)).map(
      ([pool, amount]) =>
        (pools) =>
          heal(pools, pool, amount, healingLimit(pools)),
    ),
    fc.nat(10).map((members) => (pools) => restoreMembers(pools, members)),
  );
  fc.assert(
    fc.property(fc.array(event), (events) => {
      let pools = freshSquad();
      for (const happen of events) {
        pools = happen(pools);
        expect(Object.values(pools).every((pool) => Number.isInteger(pool) && pool >= 0 && pool <= 50)).toBe(true);
      }
    }),
  );
});

test.each([
  ['24/25/25', 1, '29/30/30, 6'],
  ['48/48/37', 2, '50/50/47, 10'],
  ['45/45/0', 2, '10/10/10, 2'],
])('restoring %s by %i gives %s', (before, members, after) => {
  expect(written(restoreMembers(readPools(before), members))).toBe(after);
});

test('healing stops at 5 for each living member, and raises no dead', () => {
  const table = keep().say('damage Axemen for 27\nheal Axemen for 30 Flesh\nheal Axemen for 2 Energy\nkill Amazons');
  table.expect('Axemen pools 40/42/45', 'Axemen members 9');
  expect(table.say('heal Axemen for 1 Flesh').heard()).toContain('Healing stops at 5 for each living member.');
  expect(table.say('heal Axemen for 3 Energy').heard()).not.toContain('stops');
  expect(table.refusal('heal Amazons for 5 Flesh')).toMatch(/^Healing: it raises no dead/);
});

test("a lone creature's pools drain in order, and heal to its own limits", () => {
  keep()
    .say('add creature Troll: pools 10/20/30\ndamage Troll for 12 23')
    .expect('Troll pools 0/0/25')
    .say('heal Troll for 99 Energy')
    .expect('Troll pools 0/20/25');
});
