import type { SeatId } from '../../../engine/people.ts';
import { attempt, refuse } from '../../../engine/refusal.ts';
import { addTo, plus, worth, writeResources } from '../basics/amounts.ts';
import { announce, inform } from '../basics/news.ts';
import { carryOut, type Done, type OrderSheet, ofType, waiting } from '../basics/order-sheet.ts';
import { isPlaying, nameAt, warlordAt } from '../basics/warlords.ts';
import { describeTreaty, writeTerms } from '../basics/write-terms.ts';
import type { Amounts } from '../content/values.ts';
import type { OrderOf } from '../order.ts';
import type { Treaty, Warlord, World } from '../state.ts';
import { hasDebts, lastTurnOfTreaty, otherParty, treatiesBetween, treatiesInForce } from '../treaties/schedule.ts';
import { pick } from './proposals.ts';
import { requireTreaties } from './soundness.ts';

/** Every term ends at once, and so does every debt. A secret treaty is broken in secret. */
export function renounce(world: World, warlord: Warlord, order: OrderOf<'renounce'>): Done {
  requireTreaties(world);
  const partner = warlordAt(world, order.partner);
  const treaty = treatyMeant(world, warlord, order);
  const { secret } = treaty;
  const unpaid = unpaidBy(world, treaty, warlord.seat);
  const leaving = worth(unpaid) > 0 ? `, leaving ${writeResources(world.pack, unpaid)} unpaid` : '';
  const what = writeTerms(world, treaty.terms) + leaving;
  dropTreaty(world, treaty);
  world.breaches.push({ kind: 'renounced', by: warlord.seat, against: partner.seat, turn: world.turn, secret, what });
  inform(partner, `${warlord.name} renounces your ${secret ? 'secret ' : ''}treaty: ${what}.`);
  if (!secret) announce(world, 'treaty renounced', { who: warlord.seat, whom: partner.seat, terms: what });
  const known = secret ? `Only ${partner.name} is told` : 'Everyone is told';
  return { result: `It ends${leaving}. ${known}, and it stays on your record.` };
}

/** A treaty that both parties renounce in one step ends by agreement, so that the order of seats blames neither. */
export function dissolveByAgreement(world: World, sheets: OrderSheet[]): void {
  const renunciations = sheets.flatMap((sheet) =>
    waiting(sheet, ofType('renounce')).map((entry) => ({
      entry,
      warlord: sheet.warlord,
      treaty: attempt(() => treatyMeant(world, sheet.warlord, entry.order)),
    })),
  );
  for (const treaty of treatiesInForce(world)) {
    const both = treaty.parties.flatMap(
      (seat) => renunciations.find((each) => each.treaty === treaty && each.warlord.seat === seat) ?? [],
    );
    if (both.length < 2) continue;
    dropTreaty(world, treaty);
    const result = 'You both renounce it, so it ends by agreement, with no mark on either record.';
    for (const { warlord, entry } of both) carryOut(world, warlord, entry, () => ({ result }));
    const [who, whom] = treaty.parties;
    const isKnown = !treaty.secret && lastTurnOfTreaty(treaty) >= world.turn;
    if (isKnown) announce(world, 'treaty ends', { who, whom, terms: writeTerms(world, treaty.terms) });
  }
}

function treatyMeant(world: World, { seat }: Warlord, { partner, treaty }: OrderOf<'renounce'>): Treaty {
  const shared = treatiesBetween(world, seat, partner);
  return pick(world, shared, (each) => each, treaty, `treaty with ${nameAt(world, partner)}`);
}

/** A party's debt, and the single payments still to come from them. */
function unpaidBy({ turn }: World, { terms, debts, signed, settled }: Treaty, seat: SeatId): Amounts {
  const unpaid = plus({}, debts[seat] ?? {});
  for (const term of terms) {
    if (term.kind !== 'payment' || term.by !== seat) continue;
    if ((term.on ?? signed) >= (settled === turn ? turn + 1 : turn)) addTo(unpaid, term.goods);
  }
  return unpaid;
}

export function forgive(world: World, warlord: Warlord, order: OrderOf<'forgive'>): Done {
  requireTreaties(world);
  const debtor = warlordAt(world, order.partner);
  const treaties = treatiesBetween(world, warlord.seat, debtor.seat);
  const debt = treaties.map(({ debts }) => debts[debtor.seat] ?? {}).reduce(plus, {});
  if (worth(debt) === 0) refuse(`${debtor.name} has missed no payment to you.`);
  for (const { debts } of treaties) debts[debtor.seat] = {};
  const sum = writeResources(world.pack, debt);
  inform(debtor, `${warlord.name} forgives your debt of ${sum}.`);
  return { result: `${debtor.name} no longer owes you ${sum}.` };
}

export function dropTreaty(world: World, treaty: Treaty): void {
  world.treaties = world.treaties.filter((other) => other !== treaty);
}

/** As a turn ends. A debt keeps a treaty alive, but only its parties may know that, so the news goes by the terms. */
export function dropSpentTreaties(world: World): void {
  for (const treaty of treatiesInForce(world)) {
    const [who, whom] = treaty.parties;
    const last = lastTurnOfTreaty(treaty);
    const gone = treaty.parties.map((seat) => warlordAt(world, seat)).find((party) => !isPlaying(party));
    const isBrief = last === treaty.signed;
    if (last === world.turn && !isBrief && !treaty.secret && !gone) {
      announce(world, 'treaty ends', { who, whom, terms: writeTerms(world, treaty.terms) });
    }
    if (!gone && (last > world.turn || hasDebts(treaty))) continue;
    dropTreaty(world, treaty);
    if (treaty.signed === world.turn) continue;
    const how = gone ? `ends, since ${gone.name} is out of the game` : 'has been kept to its end';
    for (const seat of treaty.parties) {
      const partner = nameAt(world, otherParty(treaty, seat));
      inform(warlordAt(world, seat), `Your treaty with ${partner} ${how}: ${describeTreaty(world, treaty)}.`);
    }
  }
}
