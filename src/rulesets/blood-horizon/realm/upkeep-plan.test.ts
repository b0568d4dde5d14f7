import fc from 'fast-check';
import { expect, it } from 'vitest';
import { covers, plus, worth } from '../basics/amounts.ts';
import { planUpkeep } from './upkeep-plan.ts';

const PREFERENCE = ['Water', 'Fuel', 'Supplies'];

/** Every way to settle all these bills. */
function settlements(bills, stock, places) {
  const options = ({ ways, waivers }) => [
    ...ways.map((price) => ({ by: 'payment', price })),
    ...waivers.map((waiver) => ({ by: 'waiver', waiver })),
  ];
  return bills
    .reduce((plans, bill) => plans.flatMap((plan) => options(bill).map((option) => [...plan, option])), [[]])
    .filter((plan) => covers(stock, spent(plan)))
    .filter((plan) => places.every((most, index) => plan.filter(({ waiver }) => waiver === index).length <= most));
}

const spent = (plan) => plan.map(({ price = {} }) => price).reduce(plus, {});

/** Lower is better: waive the dearest, and then spare what is least preferred. */
function rank(bills, plan) {
  const saved = plan.reduce(
    (sum, { by }, index) => sum + (by === 'waiver' ? Math.min(...bills[index].ways.map(worth)) : 0),
    0,
  );
  return PREFERENCE.toReversed().reduce((score, resource) => score * 100 + (spent(plan)[resource] ?? 0), -saved);
}

it('the upkeep plan equals brute force', () => {
  const way = fc.dictionary(fc.constantFrom(...PREFERENCE), fc.integer({ min: 1, max: 2 }), { minKeys: 1, maxKeys: 2 });
  const bill = fc.record({ ways: fc.array(way, { minLength: 1, maxLength: 2 }), waivers: fc.subarray([0, 1]) });
  const stocks = fc.record({ Water: fc.nat(5), Fuel: fc.nat(4), Supplies: fc.nat(5) });

  const property = fc.property(
    fc.array(bill, { maxLength: 6 }),
    stocks,
    fc.tuple(fc.nat(2), fc.nat(1)),
    (bills, stock, places) => {
      const kept = [];
      for (const next of bills) if (settlements([...kept, next], stock, places).length > 0) kept.push(next);
      const plan = planUpkeep(bills, stock, places, PREFERENCE);
      expect(plan.map(Boolean)).toEqual(bills.map((each) => kept.includes(each)));

      const all = settlements(kept, stock, places);
      expect(all).toContainEqual(plan.filter(Boolean));
      expect(rank(kept, plan.filter(Boolean))).toBe(Math.min(...all.map((other) => rank(kept, other))));
    },
  );
  fc.assert(property, { numRuns: 300 });
});
