import { attempt, Refusal } from '../../../engine/refusal.ts';
import { covers, minus } from '../basics/amounts.ts';
import { warlordAt } from '../basics/warlords.ts';
import { currencyOf } from '../content/lookup.ts';
import { treatyProposalsOf } from '../diplomacy/proposals.ts';
import { requireFreeToSign, warsBetween } from '../diplomacy/soundness.ts';
import type { TreatyTerm, TreatyText } from '../order.ts';
import { seatNumber } from '../realm/setup.ts';
import type { TreatyProposal, Warlord } from '../state.ts';
import { overlordOf } from '../treaties/bonds.ts';
import { dueOn, otherParty, paymentsDue, textOf, treatiesBetween, treatiesOf } from '../treaties/schedule.ts';
import { best } from './dice.ts';
import { type BotPlan, writeDown } from './plan.ts';
import { claimantOf, isTruce, mightOf, rivalsOf } from './rivals.ts';
import { keepingWorth, treatyWorth } from './treaty-worth.ts';

/** It proposes once in so many turns, and withdraws halfway to the next, so that no player is pestered. */
const ROUND = 4;
const TERM = 10;
/** It keeps its word for at least this many turns, unless the title is at stake. */
const DECENT_INTERVAL = 3;
/** It signs nothing that gains it less. */
const LEAST_GAIN = 0.5;
/** A rival this many times as strong may be paid to keep the peace, and one as much weaker is asked to kneel. */
const OVERMIGHTY = 1.6;

/** A stand-in only sets aside what its player's treaties ask. */
export function conductDiplomacy(plan: BotPlan): void {
  const { world, pack, self, covering } = plan;
  if (!pack.settings.treaties) return;
  if (!covering) {
    if (world.phase === 'orders') breakTreaties(plan);
    if (world.overtures || world.treatyProposals.length > 0) answerProposals(plan);
    if (pack.settings.wilyComputers && isTurnOfRound(plan, 0) && !isTruce(plan)) propose(plan);
  }
  if (world.treaties.length === 0) return;
  for (const { goods } of paymentsDue(world, self.seat)) self.stock = minus(self.stock, goods);
}

function isTurnOfRound({ world, self }: BotPlan, turn: number): boolean {
  return world.phase === 'orders' && (world.turn + seatNumber(self.seat)) % ROUND === turn;
}

function breakTreaties(plan: BotPlan): void {
  const { world, pack, self, leanings } = plan;
  if (world.treaties.length === 0 || !Number.isFinite(leanings.honour)) return;
  for (const treaty of treatiesOf(world, self.seat)) {
    const partner = warlordAt(world, otherParty(treaty, self.seat));
    if (world.turn < treaty.signed + DECENT_INTERVAL && partner !== claimantOf(plan)) continue;
    const shame = leanings.honour + (treaty.secret ? 0 : pack.settings.betrayalPoints);
    if (keepingWorth(plan, partner, textOf(treaty), treaty.signed) >= -shame) continue;
    writeDown(plan, { type: 'renounce', partner: partner.seat, treaty: textOf(treaty) });
    world.treaties = world.treaties.filter((other) => other !== treaty);
  }
}

function answerProposals(plan: BotPlan): void {
  const { world, self } = plan;
  const proposals = treatyProposalsOf(world, self.seat).filter(({ answer }) => answer !== 'reject');
  for (const { answer, ...proposal } of proposals) {
    const { from, to, treaty } = proposal;
    if (to === self.seat) {
      const isSigned = isAcceptable(plan, proposal);
      writeDown(plan, { type: isSigned ? 'sign' : 'reject', partner: from, treaty });
      if (isSigned) sign(plan, proposal);
    } else if (answer === null && isTurnOfRound(plan, ROUND / 2)) {
      writeDown(plan, { type: 'withdraw proposal', partner: to, treaty });
    } else expect(plan, proposal);
  }
}

function isAcceptable(plan: BotPlan, proposal: TreatyProposal): boolean {
  const { world, self } = plan;
  const { from, treaty } = proposal;
  if (attempt(() => requireFreeToSign(world, proposal, self.seat)) instanceof Refusal) return false;
  // It gives credit for one treaty at a time.
  const promisesGoods = ({ terms }: TreatyText): boolean => terms.some((term) => 'goods' in term && term.by === from);
  if (promisesGoods(treaty) && treatiesBetween(world, self.seat, from).some(promisesGoods)) return false;
  const spare = paymentsDue(world, self.seat).reduce((stock, { goods }) => minus(stock, goods), self.stock);
  if (!covers(spare, dueOn({ terms: treaty.terms, signed: world.turn }, self.seat, world.turn))) return false;
  return treatyWorth(plan, warlordAt(world, from), treaty) >= LEAST_GAIN;
}

const ENDING_WARS: TreatyTerm['kind'][] = ['peace', 'alliance', 'vassalage', 'end of war', 'surrender'];

function sign(plan: BotPlan, proposal: TreatyProposal): void {
  const { world } = plan;
  expect(plan, proposal);
  const ended = proposal.treaty.terms
    .filter(({ kind }) => ENDING_WARS.includes(kind))
    .flatMap((term) => warsBetween(world, proposal.from, proposal.to, 'at' in term ? term.at : undefined));
  world.conflicts = world.conflicts.filter((war) => !ended.includes(war));
}

/** It plans the rest of its turn as if the treaty were in force, as by then it may be. */
function expect({ world }: BotPlan, { from, to, treaty }: TreatyProposal): void {
  const signed = world.turn;
  world.treaties = [...world.treaties, { ...treaty, parties: [from, to], signed, settled: null, debts: {} }];
}

/** The best terms that it can think of, to a rival with whom it has none. */
function propose(plan: BotPlan): void {
  const { world, self } = plan;
  const strangers = rivalsOf(plan).filter(({ seat }) => treatiesBetween(world, self.seat, seat).length === 0);
  const ideas = strangers.flatMap((partner) =>
    termsFor(plan, partner).map((terms) => {
      const treaty = { secret: false, terms };
      return { partner, treaty, gain: treatyWorth(plan, partner, treaty) };
    }),
  );
  // The die keeps it from asking the same rival again and again.
  const chosen = best(
    ideas.filter(({ gain }) => gain >= LEAST_GAIN),
    ({ gain }) => Math.sqrt(gain) * plan.dice(6),
  );
  if (!chosen) return;
  writeDown(plan, { type: 'propose', partner: chosen.partner.seat, treaty: chosen.treaty });
  expect(plan, { from: self.seat, to: chosen.partner.seat, treaty: chosen.treaty });
}

function termsFor(plan: BotPlan, partner: Warlord): TreatyTerm[][] {
  const { world, pack, self } = plan;
  const might = mightOf(plan, partner);
  const peace: TreatyTerm = { kind: 'peace', turns: TERM };
  const hasBeaten = (victor: Warlord, loser: Warlord): boolean => (victor.victories?.[loser.seat] ?? 0) > 0;
  if (might < 1 / OVERMIGHTY && hasBeaten(self, partner)) {
    const isFree = !overlordOf(world, partner.seat, 'all') && !overlordOf(world, self.seat, 'all');
    return isFree ? [[{ kind: 'vassalage', by: partner.seat, turns: 2 * TERM }]] : [];
  }
  const price = { [currencyOf(pack)]: 4 };
  if (might > OVERMIGHTY && hasBeaten(partner, self) && covers(self.stock, price)) {
    return [[peace, { kind: 'payment', by: self.seat, goods: price }]];
  }
  return [[peace], [{ kind: 'alliance', turns: TERM }]];
}
