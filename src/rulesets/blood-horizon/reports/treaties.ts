import { listed } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { joinWords } from '../../../language/text.ts';
import { worth, writeResources } from '../basics/amounts.ts';
import { nameAt } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { describeTreaty } from '../basics/write-terms.ts';
import { treatyProposalsOf } from '../diplomacy/proposals.ts';
import { knownDiplomacy } from '../knowledge/known-diplomacy.ts';
import type { Breach, Treaty, World } from '../state.ts';
import { lastTurnOfTreaty, otherParty, treatiesInForce, treatiesOf } from '../treaties/schedule.ts';

/** "Signed on turn 5, and runs to the end of turn 9." */
export function describeRun({ turn }: World, treaty: Treaty): string {
  const last = lastTurnOfTreaty(treaty);
  const signed = `Signed on turn ${treaty.signed}`;
  if (last < turn) return `${signed}. Only its debt is left.`;
  return `${signed}, and runs ${Number.isFinite(last) ? `to the end of turn ${last}` : 'until it is renounced'}.`;
}

export function describeDebts(world: World, treaty: Treaty): string[] {
  return treaty.parties.flatMap((seat) => {
    const debt = treaty.debts[seat] ?? {};
    const [debtor, creditor] = [nameAt(world, seat), nameAt(world, otherParty(treaty, seat))];
    return worth(debt) > 0 ? [`${debtor} owes ${creditor} ${writeResources(world.pack, debt)}.`] : [];
  });
}

export function describeBreach(world: World, { kind, by, against, turn, secret, what }: Breach): string {
  const [name, other] = [nameAt(world, by), nameAt(world, against)];
  const deed = {
    renounced: `renounced a treaty with ${other}: ${what}`,
    'refused call': `refused ${other}'s call to arms in ${what}`,
    ruled: `broke faith with ${other}, as the referee found: ${what.replace(/\.$/, '')}`,
  }[kind];
  return `Turn ${turn}: ${name} ${deed}${secret ? ' (secret)' : ''}.`;
}

/** Every treaty that this world holds, so give it the world as the reader knows it. */
export function treatiesNotice(world: World, title: string, treaties: Treaty[] = treatiesInForce(world)): Notice[] {
  const lines = treaties.map((treaty) => {
    const parties = joinWords(treaty.parties.map((seat) => nameAt(world, seat)));
    const terms = `${parties}: ${describeTreaty(world, treaty)}.`;
    return [terms, describeRun(world, treaty), ...describeDebts(world, treaty)].join(' ');
  });
  return listed('treaties', title, lines);
}

export function publicTreaties(world: World): Notice[] {
  return treatiesNotice({ ...world, ...knownDiplomacy(world, undefined) }, 'Treaties');
}

export function secretTreaties(world: World): Notice[] {
  const secret = treatiesInForce(world).filter((treaty) => treaty.secret || describeDebts(world, treaty).length > 0);
  return treatiesNotice(world, 'Secret treaties, and debts', secret);
}

export function ownTreaties(world: World, seat: SeatId): Notice[] {
  return [...treatiesNotice(world, 'Your treaties', treatiesOf(world, seat)), ...proposalsNotice(world, seat)];
}

export function proposalsNotice(world: World, seat: SeatId): Notice[] {
  const proposals = treatyProposalsOf(world, seat);
  const lines = proposals.map(({ from, to, treaty }) => {
    const terms = describeTreaty(world, treaty);
    if (from === seat) return `Yours to ${nameAt(world, to)} is still open: ${terms}.`;
    const isOneOfSeveral = proposals.filter((other) => other.from === from).length > 1;
    const answer = { partner: from, ...(isOneOfSeveral && { treaty }) };
    const [sign, reject] = (['sign', 'reject'] as const).map((type) => writeOrder(world, { type, ...answer }));
    return `${nameAt(world, from)} proposes: ${terms}. Answer with "${sign}" or "${reject}".`;
  });
  return listed('treaty proposals', 'Treaties proposed', lines);
}
