import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import { inform } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { nameAt, warlordAt } from '../basics/warlords.ts';
import { describeTreaty } from '../basics/write-terms.ts';
import type { OrderOf, TreatyText } from '../order.ts';
import type { TreatyProposal, Warlord, World } from '../state.ts';
import { overturesBy, overturesTo } from '../treaties/overtures.ts';
import { sameText } from '../treaties/schedule.ts';
import { requireFreeToSign, requireSound, requireTreaties } from './soundness.ts';

/** For one warlord at a time. */
const MAX_OPEN_PROPOSALS = 20;

export function propose(world: World, warlord: Warlord, { partner, treaty }: OrderOf<'propose'>): Done {
  const proposal = { from: warlord.seat, to: partner, treaty };
  requireSound(world, proposal);
  requireFreeToSign(world, proposal, warlord.seat);
  const own = world.treatyProposals.filter(({ from }) => from === warlord.seat);
  if (!own.some((other) => isSame(other, proposal))) {
    if (own.length >= MAX_OPEN_PROPOSALS) refuse(`You have ${MAX_OPEN_PROPOSALS} proposals open. Withdraw one first.`);
    world.treatyProposals.push(proposal);
  }
  return { result: `${nameAt(world, partner)} sees it once it is filed, and may sign it until you withdraw it.` };
}

export function withdrawProposal(world: World, warlord: Warlord, order: OrderOf<'withdraw proposal'>): Done {
  requireTreaties(world);
  const partner = warlordAt(world, order.partner);
  const open = world.treatyProposals.filter(({ from, to }) => from === warlord.seat && to === partner.seat);
  const proposal = pick(world, open, ({ treaty }) => treaty, order.treaty, `proposal to ${partner.name}`);
  dropProposal(world, proposal);
  inform(partner, `${warlord.name} withdraws a proposal: ${describeTreaty(world, proposal.treaty)}.`);
  return { result: 'It can no longer be signed.' };
}

export function dropProposal(world: World, proposal: TreatyProposal): void {
  world.treatyProposals = world.treatyProposals.filter((other) => other !== proposal);
}

/** The one with these terms, or else the only one. `kind` is what they are, as in "treaty with Ash". */
export function pick<Item>(
  world: World,
  items: Item[],
  textOf: (item: Item) => TreatyText,
  named: TreatyText | undefined,
  kind: string,
): Item {
  const fitting = items.filter((item) => !named || sameText(textOf(item), named));
  const [first] = fitting;
  if (!first) refuse(`There is no ${kind}${items.length > 0 ? ' on those terms' : ''}.`);
  if (fitting.every((item) => sameText(textOf(item), textOf(first)))) return first;
  const choices = fitting.map((item) => `"${describeTreaty(world, textOf(item))}"`);
  return refuse(`Say which ${kind}, by adding a colon and its terms: ${choices.join(' or ')}.`);
}

/** As a step ends. One whose province has been lost, or whose turn has gone by, can never be signed. */
export function dropLapsedProposals(world: World): void {
  if (!world.pack.settings.treaties) return;
  for (const proposal of world.treatyProposals) {
    const flaw = flawIn(world, proposal);
    if (!flaw) continue;
    dropProposal(world, proposal);
    const { from, to, treaty } = proposal;
    const text = `${nameAt(world, from)}'s proposal to ${nameAt(world, to)} lapses: ${describeTreaty(world, treaty)}.`;
    for (const seat of [from, to]) inform(warlordAt(world, seat), `${text} ${flaw.message}`);
  }
}

/** A proposal that could be signed now, and what has been filed in answer. */
export interface OpenTreatyProposal extends TreatyProposal {
  answer: 'sign' | 'reject' | null;
}

/** All that are open to a seat or from it, filed this step or left from before. The known world gives the same. */
export function treatyProposalsOf(world: World, seat: SeatId): OpenTreatyProposal[] {
  const filed = [...overturesTo(world, seat), ...overturesBy(world, warlordAt(world, seat))];
  const all = [
    ...world.treatyProposals.filter(({ from, to }) => from === seat || to === seat),
    ...filed.flatMap(({ from, order }) =>
      order.type === 'propose' ? [{ from, to: order.partner, treaty: order.treaty }] : [],
    ),
  ];
  const distinct = all.filter((proposal, index) => all.findIndex((other) => isSame(other, proposal)) === index);
  return distinct.flatMap((proposal) => {
    const isOnly = distinct.filter(({ from, to }) => from === proposal.from && to === proposal.to).length === 1;
    const saidBy = (writer: SeatId, partner: SeatId): string[] =>
      filed.flatMap(({ from, order }) => {
        const isAbout = order.treaty ? sameText(order.treaty, proposal.treaty) : isOnly && order.type !== 'sign';
        return from === writer && order.partner === partner && isAbout ? [order.type] : [];
      });
    if (saidBy(proposal.from, proposal.to).includes('withdraw proposal') || flawIn(world, proposal)) return [];
    const answer = saidBy(proposal.to, proposal.from).findLast((type) => type === 'sign' || type === 'reject');
    return [{ ...proposal, answer: answer ?? null }];
  });
}

/** Those that this seat may sign, reject or counter. */
export function treatyProposalsTo(world: World, seat: SeatId): OpenTreatyProposal[] {
  return treatyProposalsOf(world, seat).filter(({ to }) => to === seat);
}

function flawIn(world: World, proposal: TreatyProposal): Refusal | undefined {
  const flaw = attempt(() => requireSound(world, proposal));
  return flaw instanceof Refusal ? flaw : undefined;
}

function isSame(a: TreatyProposal, b: TreatyProposal): boolean {
  return a.from === b.from && a.to === b.to && sameText(a.treaty, b.treaty);
}
