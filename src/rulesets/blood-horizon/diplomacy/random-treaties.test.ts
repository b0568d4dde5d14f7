import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { playScript } from '../../../script/play.ts';
import { bloodHorizon } from '../index.ts';
import { treatyTermSchema } from '../order.ts';

test('the example signs every kind of term, and only the default goes wrong', () => {
  const kinds = new Set();
  const watched = {
    ...bloodHorizon,
    apply(world, ...rest) {
      for (const { treaty } of world.warlords.flatMap(signaturesOf))
        for (const { kind } of treaty.terms) kinds.add(kind);
      return bloodHorizon.apply(world, ...rest);
    },
  };
  const { complaints } = playScript(watched, readFileSync('examples/treaties.muster', 'utf8'));
  expect(complaints).toEqual([]);
  expect(kinds).toEqual(new Set(treatyTermSchema.options.map(({ shape }) => shape.kind.value)));
});

function signaturesOf({ filing }) {
  const orders = filing?.posts.flatMap(({ sentences }) => sentences.flatMap(({ order }) => order ?? [])) ?? [];
  return orders.filter(({ type }) => type === 'sign');
}

const NAMES = ['Ash', 'Brand', 'Cinder'];
const pair = fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 });
const payment = fc
  .tuple(
    fc.constantFrom('I pay', 'you pay'),
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom('Supplies', 'Fuel', 'Supplies and 2 Fuel'),
    fc.constantFrom('now', 'each turn', 'each turn for 2 turns', 'each turn from turn 8', 'on turn 9'),
  )
  .map((words) => words.join(' '));
const term = fc.oneof(
  { arbitrary: payment, weight: 3 },
  fc.constantFrom('peace for 2 turns', 'alliance', 'I become a vassal'),
);
const deal = fc.record({
  pair,
  terms: fc.array(term, { minLength: 1, maxLength: 3 }),
  how: fc.constantFrom('', ' in secret'),
  also: fc.constantFrom('pass', 'renounce all treaties with', 'forgive debt of', 'give 2 Fuel to', 'declare war on'),
});

test('under random treaties, every ledger balances and what one pays the other receives', () => {
  const seen = new Set();
  const property = fc.property(fc.array(fc.array(deal, { maxLength: 2 }), { minLength: 7, maxLength: 7 }), (steps) => {
    const realm = { stock: { Supplies: 6, Fuel: 6, Water: 20 }, units: ['Militia'] };
    const game = new Wasteland({ Ash: realm, Brand: realm, Cinder: realm });
    for (const deals of steps) {
      for (const {
        pair: [from, to],
        terms,
        how,
        also,
      } of deals) {
        const target = also === 'declare war on' ? ` for ${game.provinces(to)[0]}` : '';
        game.file(
          from,
          `propose to ${to}${how}: ${terms.join(' and ')}\n${also === 'pass' ? '' : `${also} ${to}${target}`}`,
        );
        game.file(to, `sign treaty with ${from}`);
      }
      const before = Object.fromEntries(NAMES.map((name) => [name, game.stock(name)]));
      game.resolve();
      for (const resource of ['Supplies', 'Fuel']) {
        const paid = NAMES.flatMap((name) => {
          const ledger = game.notice(name, 'ledger').blocks.find(({ account }) => account === resource);
          const { opening = 0, entries = [], closing = 0 } = ledger ?? {};
          expect([opening, closing]).toEqual([before[name][resource] ?? 0, game.stock(name)[resource] ?? 0]);
          expect(entries.reduce((sum, { amount }) => sum + amount, opening)).toBe(closing);
          return entries.filter(({ label }) => label.startsWith('Treaty with'));
        });
        expect(paid.reduce((sum, { amount }) => sum + amount, 0)).toBe(0);
        if (paid.length > 0) seen.add('payment');
      }
      expect(bloodHorizon.stateSchema.parse(game.world)).toEqual(game.world);
      if (game.world.treaties.some(({ debts }) => Object.values(debts).some((debt) => debt.Fuel))) seen.add('debt');
      if (game.world.breaches.length > 0) seen.add('breach');
      if (game.world.phase === 'plans') seen.add('pause');
    }
  });
  fc.assert(property, { numRuns: 12 });
  expect(seen).toEqual(new Set(['payment', 'debt', 'breach', 'pause']));
});
