import { type Amendment, acceptAll, isOpenProposal } from '../../../../engine/amendments.ts';
import { REFEREE_ONLY } from '../../../../engine/notice.ts';
import type { SeatId } from '../../../../engine/people.ts';
import { refuse } from '../../../../engine/refusal.ts';
import type { CheckedLine } from '../../../../engine/sealed-orders.ts';
import { looseSpelling } from '../../../../language/names.ts';
import { isVetoOf } from '../../basics/order-sheet.ts';
import { playing, warlordAt } from '../../basics/warlords.ts';
import { writeOrder } from '../../basics/write-order.ts';
import { provinceIdSchema } from '../../order.ts';
import { readOrders } from '../../orders/read.ts';
import { vocabularyOf } from '../../orders/vocabulary.ts';
import { amendOrders, rereadPosts } from '../../seats/amending.ts';
import { openProposals } from '../../seats/check.ts';
import type { World } from '../../state.ts';
import type { EditOf } from '../edit.ts';
import { quoted } from './orders.ts';
import { inPrivate, type Ruling } from './ruling.ts';

/** The reader looks for every one of them in every post. */
const MAX_PHRASES = 200;

/** An open proposal, and the orders that have been chosen for it. */
type Choice = Pick<CheckedLine, 'text' | 'proposed'> & { part: string };

export function accept(world: World, { seat, order }: EditOf<'accept'>): Ruling {
  if (seat !== undefined) return inPrivate(warlordAt(world, seat), acceptFor(world, seat, order));
  if (order !== undefined) refuse('Say whose proposal that is.');
  const texts = openProposals(world).map((open) => acceptFor(world, open.seat));
  return { text: texts.join('\n') || refuse('There are no open proposals.'), audience: REFEREE_ONLY };
}

export function dismiss(world: World, { seat, order }: EditOf<'dismiss'>): Ruling {
  const warlord = warlordAt(world, seat);
  const choices = chosen(world, seat, order);
  const removals = choices.map(({ part }): Amendment => ({ type: 'remove', part }));
  amendOrders(world, seat, removals);
  return inPrivate(
    warlord,
    `The referee takes ${warlord.name}'s ${quoted(choices.map(({ text }) => text))} for story.`,
  );
}

function acceptFor(world: World, seat: SeatId, order?: string): string {
  const choices = chosen(world, seat, order);
  amendOrders(world, seat, acceptAll(choices));
  const orders = choices.flatMap(({ proposed }) => proposed);
  return `The referee accepts for ${warlordAt(world, seat).name}: ${quoted(orders)}.`;
}

/** One is named by what the player wrote, by its proposal or by one of its alternatives. */
function chosen(world: World, seat: SeatId, named: string | undefined): Choice[] {
  const { name } = warlordAt(world, seat);
  const open = (openProposals(world).find((each) => each.seat === seat)?.lines ?? []).filter(isOpenProposal);
  if (open.length === 0) refuse(`${name} has no open proposals.`);
  if (named === undefined) return open;

  const written = open.find(({ text }) => wordsOf(text) === wordsOf(named));
  const orders = readOrders(world, seat, named).flatMap((read) =>
    read.kind === 'order' ? [writeOrder(world, read.order)] : [],
  );
  const fits = ({ proposed }: Choice): boolean =>
    proposed.length === orders.length && proposed.every((order, index) => isVetoOf(order, orders[index] ?? ''));
  const others = open.flatMap((line) => line.alternatives.map((proposed) => ({ ...line, proposed })));
  const choice = written ?? [...open, ...others].find(fits);
  if (choice) return [choice];
  const proposals = open.slice(0, 20).map(({ proposed }) => proposed.join('; '));
  return refuse(`Nothing that ${name} wrote is proposed as "${named}", only ${quoted(proposals)}.`);
}

export function teach(world: World, { phrase, means }: EditOf<'teach'>): Ruling {
  if (!/\p{L}/u.test(phrase)) refuse('A phrase needs at least one letter.');
  if (isName(world, phrase))
    refuse(`"${phrase}" is already a name in this game, so it cannot stand for anything else.`);
  const others = phrasesBut(world, phrase);
  if (others.length >= MAX_PHRASES) refuse(`A campaign may have at most ${MAX_PHRASES} phrases. Forget one first.`);
  world.phrases = [...others, { phrase, means }];
  for (const warlord of playing(world)) rereadPosts(world, warlord, phrase);
  return { text: `In orders, "${phrase}" now means "${means}".`, audience: REFEREE_ONLY };
}

/** What is filed keeps its reading. */
export function forgetPhrase(world: World, { phrase }: EditOf<'forget phrase'>): Ruling {
  const taught = (world.phrases ?? []).map((each) => each.phrase);
  const others = phrasesBut(world, phrase);
  if (others.length === taught.length) {
    refuse(`"${phrase}" has not been taught${taught.length > 0 ? `, only ${quoted(taught)}` : ''}.`);
  }
  world.phrases = others;
  return { text: `In orders, "${phrase}" no longer has a meaning of its own.`, audience: REFEREE_ONLY };
}

function phrasesBut({ phrases = [] }: World, phrase: string): NonNullable<World['phrases']> {
  return phrases.filter((other) => wordsOf(other.phrase) !== wordsOf(phrase));
}

function isName(world: World, phrase: string): boolean {
  const { resources, units, buildings, policies, tracks, warlords, provinces } = vocabularyOf(world, null);
  const lexicons = [resources, units, buildings, policies, tracks, warlords, provinces];
  return provinceIdSchema.safeParse(phrase.toUpperCase()).success || lexicons.some((names) => names.find(phrase));
}

function wordsOf(text: string): string {
  return looseSpelling(text).replace(/[^\p{L}\p{N}]/gu, '');
}
