import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import { minus, sameAmounts, worth } from '../basics/amounts.ts';
import { announce, inform } from '../basics/news.ts';
import {
  carryOut,
  type Done,
  fail,
  type LineFor,
  linesOf,
  type OrderSheet,
  ofType,
  waiting,
} from '../basics/order-sheet.ts';
import { requireMakesDeals, requireReferee } from '../basics/solo.ts';
import { isPlaying, warlordAt } from '../basics/warlords.ts';
import { writeBundle } from '../basics/write-order.ts';
import { trackNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { Bundle, OrderOf, ProvinceId } from '../order.ts';
import type { Unit, Warlord, World } from '../state.ts';
import { requireNoEmbargo } from '../treaties/bonds.ts';
import { inPlay, newUnit, pickUnits, removeUnits, requireArmyRoom } from './army.ts';
import { pay, receive, requireStock } from './ledger.ts';
import { addPoints, tierOf } from './progress.ts';
import { handOver, ownProvince } from './provinces.ts';

type Trade = OrderOf<'trade'>;

/** A trade order whose giver has set aside all that it gives. */
interface Offer {
  entry: LineFor<Trade>;
  giver: Warlord;
  partner: Warlord;
  units: Unit[];
}

/** What a warlord has not yet set aside. */
interface Spare {
  stock: Amounts;
  units: Unit[];
  provinces: ProvinceId[];
}

/** Everything is set aside before anything moves, so what is received can be spent this turn but not traded on. */
export function settleTrades(world: World, sheets: OrderSheet[]): void {
  const trading = sheets.filter((sheet) => linesOf(sheet).some(({ order }) => order?.type === 'trade'));
  const offers = trading.flatMap((sheet) => setAside(world, sheet));
  const exchanges: Offer[] = [];
  for (const offer of offers) {
    if (offer.entry.verdict !== 'waiting') continue;
    const answer = offers.find((other) => other.entry.verdict === 'waiting' && agrees(offer, other));
    if (answer) exchanges.push(...exchange(world, offer, answer));
    else if (needsConsent(offer.entry.order)) fail(offer.entry, unmatched(offer));
    else giveOutright(world, offer);
  }
  spreadKnowledge(world, exchanges);
}

/** Only a gift can go through on one order, and not even a gift of units. */
export function needsConsent({ give, get }: Trade): boolean {
  return !isEmpty(get) || worth(give.units) > 0;
}

/** The order with which the partner agrees to this one. */
export function mirror(trade: Trade, proposer: Warlord): Trade {
  return { type: 'trade', partner: proposer.seat, give: trade.get, get: trade.give };
}

export function sameTrade(a: Trade, b: Trade): boolean {
  return a.partner === b.partner && sameBundle(a.give, b.give) && sameBundle(a.get, b.get);
}

function setAside(world: World, sheet: OrderSheet): Offer[] {
  const giver = sheet.warlord;
  const provinces = giver.provinces.map(({ id }) => id);
  const spare: Spare = { stock: giver.stock, units: inPlay(giver).reverse(), provinces };
  return waiting(sheet, ofType('trade')).flatMap((entry) => {
    const offer = attempt(() => makeOffer(world, giver, entry, spare));
    if (!(offer instanceof Refusal)) return [offer];
    fail(entry, offer);
    return [];
  });
}

function makeOffer(world: World, giver: Warlord, entry: LineFor<Trade>, spare: Spare): Offer {
  const { give, get } = entry.order;
  const partner = warlordAt(world, entry.order.partner);
  if (partner === giver) refuse('You cannot trade with yourself.');
  if (!isPlaying(partner)) refuse(`${partner.name} is out of the game.`);
  requireMakesDeals(world.pack, partner);
  requireNoEmbargo(world, giver.seat, partner.seat);
  if (give.provinces.length + get.provinces.length > 0) {
    requireReferee(world.pack, 'Nobody can approve a trade of land, but a treaty can cede it.');
  }
  if (isEmpty(give) && isEmpty(get)) refuse('Nothing would change hands.');
  requireStock(world.pack, spare.stock, give.resources);
  const units = pickUnits(world.pack, spare.units, give.units, 'in play and not already offered');
  for (const id of give.provinces) {
    if (!ownProvince(giver, id).approved) refuse(`${id} can change hands only with the referee's approval.`);
    if (!spare.provinces.includes(id)) refuse(`${id} is already part of another trade.`);
  }
  spare.stock = minus(spare.stock, give.resources);
  spare.units = spare.units.filter((unit) => !units.includes(unit));
  spare.provinces = spare.provinces.filter((id) => !give.provinces.includes(id));
  return { entry, giver, partner, units };
}

function agrees(offer: Offer, other: Offer): boolean {
  return other.giver === offer.partner && sameTrade(other.entry.order, mirror(offer.entry.order, offer.giver));
}

/** Whole or not at all. Returns both offers if it went through. */
function exchange(world: World, a: Offer, b: Offer): Offer[] {
  const offers = [a, b];
  const refusals = offers.map((offer) => attempt(() => requireRoom(world.pack, offer)));
  if (refusals.some((refusal) => refusal instanceof Refusal)) {
    for (const [index, offer] of offers.entries()) fail(offer.entry, refusals[index] ?? unmatched(offer));
    return [];
  }
  // Nested, so that each side's answer sees both halves of the exchange.
  carryOut(world, a.giver, a.entry, () => {
    carryOut(world, b.giver, b.entry, () => {
      for (const offer of offers) deliver(world, offer);
      return agreedWith(world, a);
    });
    return agreedWith(world, b);
  });
  return offers;
}

function agreedWith(world: World, { giver, entry }: Offer): Done {
  return { result: `Agreed with ${giver.name}. You get ${writeBundle(world, entry.order.give)}.` };
}

function requireRoom(pack: Pack, { giver, entry: { order } }: Offer): undefined {
  requireArmyRoom(pack, giver, worth(order.get.units) - worth(order.give.units));
}

function giveOutright(world: World, offer: Offer): void {
  carryOut(world, offer.giver, offer.entry, () => {
    deliver(world, offer);
    inform(offer.partner, `${offer.giver.name} gives you ${writeBundle(world, offer.entry.order.give)}.`);
    return { result: 'Given.' };
  });
}

function deliver(world: World, { giver, partner, units, entry: { order } }: Offer): void {
  const gift = isEmpty(order.get);
  pay(world.pack, giver, order.give.resources, `${gift ? 'Gift to' : 'Trade with'} ${partner.name}`);
  receive(partner, order.give.resources, `${gift ? 'Gift from' : 'Trade with'} ${giver.name}`);
  removeUnits(giver, units);
  partner.units.push(...units.map(({ type, at }) => ({ ...newUnit(type), ...(at && { at }) })));
  for (const id of new Set(order.give.provinces)) {
    handOver(world.pack, { owner: giver, province: ownProvince(giver, id) }, partner);
    announce(world, 'province ceded', { who: giver.seat, whom: partner.seat, place: id });
  }
}

/** One message for every cause, since the partner's orders, stock and army are all secret. */
function unmatched({ partner }: Offer): Refusal {
  return new Refusal(`${partner.name} did not order the same terms, or could not meet them. Nothing changes hands.`);
}

/** Once a turn, from a true exchange. Tiers are compared before anyone learns, so seat order does not matter. */
function spreadKnowledge(world: World, exchanges: Offer[]): void {
  const { pack } = world;
  const trades = exchanges.filter(({ entry: { order } }) => !isEmpty(order.give) && !isEmpty(order.get));
  for (const track of Object.keys(pack.tracks).filter((name) => trackNamed(pack, name).spreads)) {
    const uphill = trades.filter(({ giver, partner }) => tierOf(pack, partner, track) > tierOf(pack, giver, track));
    for (const learner of new Set(uphill.map(({ giver }) => giver))) {
      addPoints(world, learner, track, pack.settings.tradeSpread, 'Learned through trade');
    }
  }
}

function isEmpty({ resources, units, provinces }: Bundle): boolean {
  return worth(resources) + worth(units) + provinces.length === 0;
}

function sameBundle(a: Bundle, b: Bundle): boolean {
  const sameLand = a.provinces.toSorted().join() === b.provinces.toSorted().join();
  return sameLand && sameAmounts(a.resources, b.resources) && sameAmounts(a.units, b.units);
}
