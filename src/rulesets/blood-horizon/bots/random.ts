import type { SeatId } from '../../../engine/people.ts';
import { covers } from '../basics/amounts.ts';
import { timesUsed } from '../basics/warlords.ts';
import { policyType, unitType } from '../content/lookup.ts';
import type { Order } from '../order.ts';
import { ownEffects, realmEffects } from '../realm/effects.ts';
import { policiesOffered } from '../realm/policies.ts';
import type { World } from '../state.ts';
import { fits, slotsOf } from './building-slots.ts';
import { blueprintOf } from './catalogue.ts';
import { type BotDice, pick } from './dice.ts';
import { type BotPlan, type Given, openPlan, tryOrder } from './plan.ts';
import { isTruce, rivalsOf } from './rivals.ts';

/** Conversions and free buildings could otherwise go on for a long time. */
const MAX_ORDERS = 100;

/**
 * The yardstick for the temperaments. It picks evenly among the orders that have a price it can afford, until none
 * remains. If it is `reckless` it also attacks a province at random every turn, which makes it far harder to beat.
 */
export function playAtRandom(seen: World, seat: SeatId, dice: BotDice, reckless: boolean): Order[] {
  if (seen.phase !== 'orders') return [];
  const plan = openPlan(seen, seat, dice, { temperament: 'builder', covering: false });
  let choices = choicesOf(plan);
  while (choices.length > 0 && plan.orders.length < MAX_ORDERS) {
    const [order] = choices.splice(dice(choices.length) - 1, 1);
    if (order && tryOrder(plan, order)) choices = choicesOf(plan);
  }
  if (reckless) attack(plan);
  return plan.orders;
}

function choicesOf(plan: BotPlan): Given[] {
  const { pack, self } = plan;
  const units = Object.keys(pack.units).filter((unit) => covers(self.stock, unitType(pack, unit).cost));
  const canExplore = ownEffects(pack, self, 'expeditions').length > 0 && timesUsed(self, 'expeditions') === 0;
  return [
    ...worksOf(plan),
    ...policiesOf(plan),
    ...units.map((unit): Given => ({ type: 'train', unit, count: 1 })),
    ...realmEffects(pack, self, 'conversion').flatMap(({ effect: { verb, into } }) =>
      into.map((good): Given => ({ type: 'convert', verb, into: good, count: 1 })),
    ),
    ...(canExplore ? [{ type: 'expedition', count: 1 } as const] : []),
  ];
}

function worksOf(plan: BotPlan): Given[] {
  return slotsOf(plan).flatMap((site): Given[] => {
    const { id: place, buildings } = site.province;
    const types = Object.keys(plan.pack.buildings).filter((type) =>
      fits(plan.pack, site, blueprintOf(plan.pack, type)),
    );
    const ruins = buildings.filter(({ pillagedOn }) => pillagedOn !== null);
    return [
      ...types.map((building): Given => ({ type: 'build', building, count: 1, place })),
      ...ruins.map(({ type }): Given => ({ type: 'repair', building: type, place })),
    ];
  });
}

function policiesOf({ pack, self, dice }: BotPlan): Given[] {
  return self.provinces.flatMap((province) =>
    (province.active && !province.policy ? policiesOffered(pack, self, province) : []).flatMap((policy): Given[] => {
      const { cost, points } = policyType(pack, policy);
      const track = points ? pick(dice, Object.keys(pack.tracks)) : undefined;
      return covers(self.stock, cost) ? [{ type: 'policy', policy, place: province.id, ...(track && { track }) }] : [];
    }),
  );
}

function attack(plan: BotPlan): void {
  if (isTruce(plan) || plan.pack.settings.warsPerTurn === 0) return;
  const provinces = rivalsOf(plan).flatMap((rival) => rival.provinces);
  const target = pick(plan.dice, provinces);
  if (target) tryOrder(plan, { type: 'declare war', target: target.id });
}
