import { worth } from '../basics/amounts.ts';
import { warsBetween } from '../diplomacy/soundness.ts';
import type { TreatyTerm, TreatyText } from '../order.ts';
import { holding } from '../realm/provinces.ts';
import type { Warlord } from '../state.ts';
import { alliesOf, isAtPeace } from '../treaties/bonds.ts';
import { lastTurnOf, treatiesBetween } from '../treaties/schedule.ts';
import { outlayOf } from '../treaties/worth.ts';
import { openRole } from '../war/conflicts.ts';
import { economyOf } from './economy.ts';
import type { BotPlan } from './plan.ts';
import { chanceFor, claimantOf, mightOf } from './rivals.ts';
import { gainFrom, lossFrom } from './trading.ts';
import { prizeIn } from './warfare.ts';

// What terms are worth to a computer warlord, in about the same coin as standing.

const NEVER = Number.NEGATIVE_INFINITY;
/** It counts on nobody's word for longer than this, but reckons its own promises to the end. */
const TRUSTED_TURNS = 8;
const OWN_TURNS = 60;
/** The most that it credits to goods that are only promised, since a partner's stock is secret. */
const MAX_CREDIT = 8;
/** Each turn, for peace with an equal, and for leaving alone one who has half its army. */
const FEAR = 0.5;
const APPETITE = 1.2;
/** Each turn, for being liable to a call to arms, and for having someone to call. */
const DUTY = 0.3;
const SHELTER = 0.4;
/** What it costs to kneel, and what each defeat by the same hand takes off that. */
const PRIDE = 17;
const HUMBLING = 2;
/** Land of its own is worth this many times what it would be as a prize. */
const HOMELAND = 2;

/** What signing these terms now would gain it. It cannot read a promise in words, and signs none. */
export function treatyWorth(plan: BotPlan, partner: Warlord, treaty: TreatyText): number {
  const { world, self } = plan;
  const isNew = !isAtPeace(world, partner.seat, self.seat);
  const endsWars = treaty.terms.some(({ kind }) => PACIFYING.includes(kind) || kind === 'end of war');
  const surrenders = treaty.terms.some(({ kind }) => kind === 'surrender');
  return (
    lastingWorth(plan, partner, treaty, isNew) +
    (endsWars || surrenders ? warsWorth(plan, partner, treaty.terms) : 0) +
    exchangeWorth(plan, partner, treaty)
  );
}

/** What it would gain by keeping a treaty that it has. What was handed over at the signing is past. */
export function keepingWorth(plan: BotPlan, partner: Warlord, { secret, terms }: TreatyText, signed: number): number {
  const running = terms.flatMap((term): TreatyTerm[] => {
    if (term.kind === 'payment') return (term.on ?? signed) >= plan.world.turn ? [term] : [];
    if (term.kind === 'cession' || term.kind === 'surrender' || term.kind === 'end of war') return [];
    const until = lastTurnOf(term, signed);
    if (term.kind === 'promise' || until < plan.world.turn) return [];
    return [Number.isFinite(until) ? { ...term, until } : term];
  });
  const treaty = { secret, terms: running };
  return lastingWorth(plan, partner, treaty, true) + exchangeWorth(plan, partner, treaty);
}

const PACIFYING: TreatyTerm['kind'][] = ['peace', 'alliance', 'vassalage'];

/** Each kind of term counts once, however often it is written. */
function lastingWorth(plan: BotPlan, partner: Warlord, { secret, terms }: TreatyText, bringsPeace: boolean): number {
  const { world, self } = plan;
  const turnsOf = (term: TreatyTerm): number => Math.min(TRUSTED_TURNS, lastTurnOf(term, world.turn) - world.turn + 1);
  const longest = (fits: (term: TreatyTerm) => boolean): number => Math.max(0, ...terms.filter(fits).map(turnsOf));
  const spares = (seat: string) => (term: TreatyTerm) =>
    PACIFYING.includes(term.kind) || (term.kind === 'guarantee' && term.by === seat);
  const [safe, bound] = [longest(spares(partner.seat)), longest(spares(self.seat))];
  if (bound > 0 && partner === claimantOf(plan)) return NEVER;

  const might = mightOf(plan, partner);
  const fear = FEAR * Math.min(2, might) * trustIn(plan, partner);
  const appetite = plan.leanings.nerve === null ? 0 : APPETITE * Math.max(0, Math.min(2, 1 / might - 1));
  let sum = bringsPeace ? safe * fear - bound * appetite : 0;
  for (const term of new Map(terms.map((each) => [`${each.kind} ${'by' in each && each.by}`, each])).values()) {
    sum += bondWorth(plan, partner, term, secret, turnsOf(term));
  }
  return sum;
}

function bondWorth(plan: BotPlan, partner: Warlord, term: TreatyTerm, secret: boolean, turns: number): number {
  const { world, pack, self } = plan;
  const { allyPoints, alliesCounted, vassalPoints } = pack.settings;
  const shelter = SHELTER * Math.min(2, mightOf(plan, partner)) * trustIn(plan, partner);
  const others = alliesOf(world, self.seat, 'all').filter((seat) => seat !== partner.seat).length;
  const renown = secret || others >= alliesCounted ? 0 : (allyPoints * turns) / TRUSTED_TURNS;
  switch (term.kind) {
    case 'alliance':
      return renown + turns * (shelter - DUTY * (1 + others));
    case 'guarantee':
      return term.by === self.seat ? renown - turns * DUTY * (1 + others) : turns * shelter;
    case 'vassalage':
      if (term.by !== self.seat) return (secret ? 0 : vassalPoints) + turns * shelter;
      return (
        turns * shelter + (mightOf(plan, partner) > 1 ? HUMBLING * (partner.victories?.[self.seat] ?? 0) : 0) - PRIDE
      );
    case 'embargo':
      return term.target === world.claim?.seat ? 1 : -1;
    case 'promise':
      return NEVER;
    default:
      return 0;
  }
}

/** What it gains by settling its wars with the partner on these terms, over fighting them. */
function warsWorth(plan: BotPlan, partner: Warlord, terms: TreatyTerm[]): number {
  const { world, self } = plan;
  const endsAll = terms.some(({ kind }) => PACIFYING.includes(kind));
  let sum = 0;
  for (const war of warsBetween(world, self.seat, partner.seat)) {
    const about = terms.filter(
      (term) => (term.kind === 'surrender' || term.kind === 'end of war') && (term.at ?? war.target) === war.target,
    );
    const role = openRole(war, self.seat);
    if (!role || war[role].leader !== self.seat || (!endsAll && about.length === 0)) continue;
    const falls = about.some((term) => term.kind === 'surrender' && term.by === war.defender.leader);
    const chance = chanceFor(plan, war, role);
    const prize = prizeIn(world, holding(world, war.target));
    sum += prize * (role === 'attacker' ? Number(falls) - chance : 1 - chance - Number(falls));
  }
  return sum;
}

/** Goods and land. The rules see to it that a price for land is there, so that alone is counted in full. */
function exchangeWorth(plan: BotPlan, partner: Warlord, treaty: TreatyText): number {
  const { world, pack, self } = plan;
  if (!treaty.terms.some((term) => 'goods' in term || term.kind === 'cession')) return 0;
  const economy = economyOf(plan);
  const left = Math.min(OWN_TURNS, (pack.settings.lastTurn ?? Number.POSITIVE_INFINITY) - world.turn + 1);
  const given = outlayOf(world, treaty, self.seat, left);
  const got = outlayOf(world, treaty, partner.seat, Math.min(left, TRUSTED_TURNS));
  const landWorth = (ids: string[]): number => ids.reduce((sum, id) => sum + prizeIn(world, holding(world, id)), 0);
  const secured = given.provinces.length > 0 ? gainFrom(economy, outlayOf(world, treaty, partner.seat, 1).goods) : 0;
  const promised = Math.min(MAX_CREDIT, gainFrom(economy, got.goods) - secured) * creditOf(plan, partner);
  const gain = landWorth(got.provinces) + secured + promised;
  return gain - HOMELAND * landWorth(given.provinces) - lossFrom(economy, self.stock, given.goods);
}

/** From 1 down, for each time that it knows the partner to have broken their word. */
function trustIn({ world }: BotPlan, { seat }: Warlord): number {
  return 1 / (1 + world.breaches.filter(({ by }) => by === seat).length);
}

/** Nothing is lent to one who owes it goods already, or has cheated it. */
function creditOf(plan: BotPlan, partner: Warlord): number {
  const { world, self } = plan;
  const hasCheated = world.breaches.some(({ by, against }) => by === partner.seat && against === self.seat);
  const owes = treatiesBetween(world, self.seat, partner.seat).some(
    ({ debts }) => worth(debts[partner.seat] ?? {}) > 0,
  );
  return hasCheated || owes ? 0 : 0.8 * trustIn(plan, partner);
}
