import type { OfferRules, OpenOffer } from '../../../engine/letters.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { nameAt } from '../basics/warlords.ts';
import { writeBundle, writeOrder } from '../basics/write-order.ts';
import type { Bundle, Order } from '../order.ts';
import { readNamedOrders } from '../orders/read.ts';
import { needsConsent } from '../realm/trades.ts';
import type { World } from '../state.ts';
import { asKnownTo } from './filing.ts';
import { offersTo } from './offers.ts';

/** What a letter can carry. */
export const OFFER_RULES: OfferRules<World> = { openTo, read };

function openTo(world: World, seat: SeatId): OpenOffer[] {
  return offersTo(world, seat).map(({ from, acceptance, isAgreed }) => ({
    from,
    terms: tradeTerms(world, [from, acceptance.get], [seat, acceptance.give]),
    acceptance: writeOrder(world, acceptance),
    isAccepted: isAgreed,
  }));
}

/** The letter says who it is for, so "3 Scrap for 2 Fuel" is enough. */
function read(world: World, from: SeatId, to: SeatId, text: string): { order: string; terms: string } {
  const known = asKnownTo(world, from);
  const partner = nameAt(world, to);
  const wordings = [
    text,
    text.replace(/^(?:trade |offer )?(.+?) for /i, (_, given) => `trade ${given} to ${partner} for `),
  ];
  const readings = wordings.map((wording) => readNamedOrders(known, from, wording));
  for (const [sentence, another] of readings) {
    const order = sentence?.kind === 'order' && !another ? sentence.order : undefined;
    const terms = order && termsOf(world, from, to, order);
    if (order && terms) return { order: writeOrder(world, order), terms };
  }
  const fault = readings.flat().findLast((sentence) => sentence.kind === 'unreadable')?.reason;
  const advice = `Attach one offer to ${partner}, such as "3 Scrap for 2 Fuel".`;
  return refuse(fault ? `${fault} ${advice}` : advice);
}

function termsOf(world: World, from: SeatId, to: SeatId, order: Order): string | undefined {
  if (order.type !== 'trade' || order.partner !== to || !needsConsent(order)) return undefined;
  return tradeTerms(world, [from, order.give], [to, order.get]);
}

function tradeTerms(world: World, ...sides: [SeatId, Bundle][]): string {
  const given = sides.map(([seat, bundle]) => `${nameAt(world, seat)} gives ${writeBundle(world, bundle)}`);
  return `A trade: ${given.join(', and ')}.`;
}
