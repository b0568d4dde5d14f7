import type { OfferRules, OpenOffer } from '../../../engine/letters.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { nameAt } from '../basics/warlords.ts';
import { writeBundle, writeOrder } from '../basics/write-order.ts';
import { writeTerms } from '../basics/write-terms.ts';
import { treatyProposalsTo } from '../diplomacy/proposals.ts';
import type { Bundle, Order, TreatyText } from '../order.ts';
import { readNamedOrders } from '../orders/read.ts';
import { needsConsent } from '../realm/trades.ts';
import type { World } from '../state.ts';
import { asKnownTo } from './filing.ts';
import { offersTo } from './offers.ts';

/** What a letter can carry. */
export const OFFER_RULES: OfferRules<World> = { openTo, read };

function openTo(world: World, seat: SeatId): OpenOffer[] {
  const trades = offersTo(world, seat).map(({ from, acceptance, isAgreed }) => ({
    from,
    terms: tradeTerms(world, [from, acceptance.get], [seat, acceptance.give]),
    acceptance: writeOrder(world, acceptance),
    isAccepted: isAgreed,
  }));
  const treaties = treatyProposalsTo(world, seat)
    .filter(({ answer }) => answer !== 'reject')
    .map(({ from, treaty, answer }) => ({
      from,
      terms: treatyTerms(world, treaty),
      acceptance: writeOrder(world, { type: 'sign', partner: from, treaty }),
      isAccepted: answer === 'sign',
    }));
  return [...trades, ...treaties];
}

/** The letter says who it is for, so "3 Scrap for 2 Fuel" or "in secret: peace for 5 turns" is enough. */
function read(world: World, from: SeatId, to: SeatId, text: string): { order: string; terms: string } {
  const known = asKnownTo(world, from);
  const partner = nameAt(world, to);
  const trade = text.replace(/^(?:trade |offer )?(.+?) for /i, (_, given) => `trade ${given} to ${partner} for `);
  const [, secretly, terms = text] = /^(?:propose:? )?(in secret[:,]? |secretly )?(.*)$/is.exec(text) ?? [];
  const treaty = `propose to ${partner}${secretly ? ' in secret' : ''}: ${terms}`;
  // The last is the likeliest meaning, so its fault is the one reported.
  const wordings = /^(?:trade |offer )?\d/i.test(text) ? [text, treaty, trade] : [text, trade, treaty];
  const readings = wordings.map((wording) => readNamedOrders(known, from, wording));
  for (const [sentence, another] of readings) {
    const order = sentence?.kind === 'order' && !another ? sentence.order : undefined;
    const offered = order && termsOf(world, from, to, order);
    if (order && offered) return { order: writeOrder(world, order), terms: offered };
  }
  const fault = readings.flat().findLast((sentence) => sentence.kind === 'unreadable')?.reason;
  const advice = `Attach one offer to ${partner}, such as "3 Scrap for 2 Fuel" or "peace for 5 turns".`;
  return refuse(fault ? `${fault} ${advice}` : advice);
}

function termsOf(world: World, from: SeatId, to: SeatId, order: Order): string | undefined {
  if (order.type === 'propose' && order.partner === to) return treatyTerms(world, order.treaty);
  if (order.type !== 'trade' || order.partner !== to || !needsConsent(order)) return undefined;
  return tradeTerms(world, [from, order.give], [to, order.get]);
}

function tradeTerms(world: World, ...sides: [SeatId, Bundle][]): string {
  const given = sides.map(([seat, bundle]) => `${nameAt(world, seat)} gives ${writeBundle(world, bundle)}`);
  return `A trade: ${given.join(', and ')}.`;
}

function treatyTerms(world: World, treaty: TreatyText): string {
  return `${treaty.secret ? 'A secret treaty' : 'A treaty'}: ${writeTerms(world, treaty.terms)}.`;
}
