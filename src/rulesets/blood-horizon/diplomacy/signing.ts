import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import { minus } from '../basics/amounts.ts';
import { announce, inform, promptReferee, reportSetback } from '../basics/news.ts';
import { carryOut, type Done, type OrderSheet, ofType, waiting } from '../basics/order-sheet.ts';
import { nameAt, warlordAt } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { describeTreaty, writeTerms } from '../basics/write-terms.ts';
import { awardPrize } from '../battle/battles.ts';
import type { OrderOf, TermOf, TreatyTerm } from '../order.ts';
import { requireStock } from '../realm/ledger.ts';
import { handOver, holding } from '../realm/provinces.ts';
import type { Conflict, Treaty, TreatyProposal, Warlord, World } from '../state.ts';
import { dueOn, otherParty, paymentsDue, sameText } from '../treaties/schedule.ts';
import { leaveSide, ROLES } from '../war/conflicts.ts';
import { dropProposal, pick } from './proposals.ts';
import { requireFreeToSign, requireSound, requireTreaties, warsBetween } from './soundness.ts';

type Answer = OrderOf<'sign' | 'reject'>;

/** Runs every signature and rejection, and returns the treaties that take force. */
export function answerProposals(world: World, sheets: OrderSheet[]): Treaty[] {
  const before = world.treaties.length;
  for (const sheet of sheets) {
    const answers = waiting(sheet, ofType('sign', 'reject'));
    for (const [index, entry] of answers.entries()) {
      const { order } = entry;
      if (answers.slice(index + 1).some((later) => isAboutTheSame(later.order, order))) {
        Object.assign(entry, { verdict: 'replaced', answer: 'A later answer to the same proposal counts instead.' });
      } else {
        const answer = order.type === 'sign' ? sign : reject;
        carryOut(world, sheet.warlord, entry, () => answer(world, sheet.warlord, order));
      }
    }
  }
  // Two who propose the same terms to each other have agreed.
  for (const proposal of world.treatyProposals) {
    if (world.treatyProposals.includes(proposal) && echoOf(world, proposal)) attempt(() => conclude(world, proposal));
  }
  return world.treaties.slice(before);
}

function isAboutTheSame(a: Answer, b: Answer): boolean {
  return a.partner === b.partner && a.treaty !== undefined && b.treaty !== undefined && sameText(a.treaty, b.treaty);
}

function sign(world: World, signer: Warlord, { partner, treaty }: Answer): Done {
  requireTreaties(world);
  const name = nameAt(world, partner);
  if (!treaty) refuse(`${name} had no proposal open to you when this was filed. Sign once you have seen the terms.`);
  const isSigned = (other: Treaty): boolean =>
    other.settled === null && other.parties.join() === `${signer.seat},${partner}` && sameText(other, treaty);
  if (world.treaties.some(isSigned)) return { result: `${name} has signed the same terms. It takes force this turn.` };
  const open = openTo(world, signer, partner);
  const proposal = open.find((candidate) => sameText(candidate.treaty, treaty));
  if (!proposal) {
    const orders = open.map((other) => `"${writeOrder(world, { type: 'sign', partner, treaty: other.treaty })}"`);
    const instead = orders.length > 0 ? ` To sign what is open now, write ${orders.join(' or ')}.` : '';
    refuse(`${name} no longer proposes those terms, so your signature is void.${instead}`);
  }
  conclude(world, proposal);
  return { result: 'It takes force this turn.' };
}

function reject(world: World, warlord: Warlord, { partner, treaty }: Answer): Done {
  requireTreaties(world);
  const proposer = warlordAt(world, partner);
  const open = openTo(world, warlord, partner);
  const proposal = pick(world, open, (each) => each.treaty, treaty, `proposal from ${proposer.name}`);
  dropProposal(world, proposal);
  inform(proposer, `${warlord.name} rejects your proposal: ${describeTreaty(world, proposal.treaty)}.`);
  return { result: `${proposer.name} is told, and nobody else.` };
}

function openTo(world: World, { seat }: Warlord, proposer: SeatId): TreatyProposal[] {
  return world.treatyProposals.filter(({ from, to }) => from === proposer && to === seat);
}

function echoOf(world: World, { from, to, treaty }: TreatyProposal): TreatyProposal | undefined {
  return world.treatyProposals.find(
    (other) => other.from === to && other.to === from && sameText(other.treaty, treaty),
  );
}

/** Its refusals are for the signer. What stops the proposer may be a secret, so only the proposer is told. */
function conclude(world: World, proposal: TreatyProposal): void {
  const [proposer, signer] = [warlordAt(world, proposal.from), warlordAt(world, proposal.to)];
  requireSound(world, proposal);
  requireAble(world, proposal, signer);
  const obstacle = attempt(() => requireAble(world, proposal, proposer));
  if (obstacle instanceof Refusal) {
    reportSetback(proposer, `${signer.name} signs your proposal, but it cannot take force. ${obstacle.message}`);
    refuse(`${proposer.name} cannot meet the terms, so the treaty does not take force.`);
  }
  for (const open of [proposal, echoOf(world, proposal)]) if (open) dropProposal(world, open);
  bringIntoForce(world, proposal);
}

/** Land is never sold on credit by accident: what is due at the signing must be there. */
function requireAble(world: World, proposal: TreatyProposal, party: Warlord): void {
  requireFreeToSign(world, proposal, party.seat);
  const { terms } = proposal.treaty;
  if (!terms.some((term) => term.kind === 'cession' && term.by !== party.seat)) return;
  const price = dueOn({ terms, signed: world.turn }, party.seat, world.turn);
  const older = paymentsDue(world, party.seat).map(({ goods }) => goods);
  requireStock(world.pack, older.reduce(minus, party.stock), price);
}

export function bringIntoForce(world: World, { from, to, treaty: text }: TreatyProposal): void {
  const treaty: Treaty = { ...text, parties: [from, to], signed: world.turn, settled: null, debts: {} };
  world.treaties.push(treaty);
  for (const seat of treaty.parties) {
    const partner = nameAt(world, otherParty(treaty, seat));
    inform(warlordAt(world, seat), `Your treaty with ${partner} takes force: ${describeTreaty(world, treaty)}.`);
  }
  if (!treaty.secret) announce(world, 'treaty signed', { who: from, whom: to, terms: writeTerms(world, treaty.terms) });
  // A surrender comes first, or the peace beside it would leave no war to give up.
  const isSurrender = ({ kind }: TreatyTerm): number => Number(kind === 'surrender');
  for (const term of treaty.terms.toSorted((a, b) => isSurrender(b) - isSurrender(a)))
    carryOutTerm(world, treaty, term);
}

function carryOutTerm(world: World, treaty: Treaty, term: TreatyTerm): void {
  const [from, to] = treaty.parties;
  switch (term.kind) {
    case 'surrender':
      for (const war of warsBetween(world, from, to, term.at)) surrender(world, treaty, war, term.by);
      return;
    case 'peace':
    case 'alliance':
    case 'vassalage':
    case 'end of war':
      for (const war of warsBetween(world, from, to, 'at' in term ? term.at : undefined)) endWar(world, treaty, war);
      return;
    case 'cession':
      cede(world, term, otherParty(treaty, term.by));
      return;
    case 'promise':
      promptReferee(
        world,
        warlordAt(world, from),
        `Yours to judge, in a treaty with ${nameAt(world, to)}: "${term.text}"`,
      );
      return;
    default:
  }
}

/** A war is its leaders' to end. One who is only an ally leaves it. */
function endWar(world: World, treaty: Treaty, war: Conflict): void {
  const allies = treaty.parties.filter((seat) => !leads(war, seat));
  for (const ally of allies) {
    leaveSide(war, ally);
    announce(world, 'ally leaves', { who: ally, whom: otherParty(treaty, ally), place: war.target });
  }
  if (allies.length > 0) return;
  world.conflicts = world.conflicts.filter((other) => other !== war);
  announce(world, 'war ended', { who: war.attacker.leader, whom: war.defender.leader, place: war.target });
}

/** The other side has what a victory would have brought, and nobody dies. */
function surrender(world: World, treaty: Treaty, war: Conflict, loser: SeatId): void {
  const isForLeaders = treaty.parties.every((seat) => leads(war, seat));
  if (!isForLeaders || holding(world, war.target).owner.seat !== war.defender.leader) {
    endWar(world, treaty, war);
    return;
  }
  world.conflicts = world.conflicts.filter((other) => other !== war);
  const outcome = loser === war.defender.leader ? awardPrize(world, war) : 'The attack is given up.';
  announce(world, 'surrender', { who: loser, whom: otherParty(treaty, loser), place: war.target, outcome });
}

function leads(war: Conflict, seat: SeatId): boolean {
  return ROLES.some((role) => war[role].leader === seat);
}

function cede(world: World, { by, province }: TermOf<'cession'>, receiver: SeatId): void {
  const held = holding(world, province);
  // A surrender in the same treaty may have handed it over already.
  if (held.owner.seat !== by) return;
  handOver(world.pack, held, warlordAt(world, receiver));
  announce(world, 'province ceded', { who: by, whom: receiver, place: province });
}
