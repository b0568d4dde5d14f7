import { type Amendment, acceptAll, isOpenProposal } from '../../../engine/amendments.ts';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { CheckedLine } from '../../../engine/sealed-orders.ts';
import { looseSpelling } from '../../../language/names.ts';
import { unquote } from '../../../language/text.ts';
import { isVetoOf } from '../basics/order-sheet.ts';
import { playing, warlordAt } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { provinceIdSchema } from '../order.ts';
import { readNamedOrders } from '../orders/read.ts';
import { vocabularyOf } from '../orders/vocabulary.ts';
import { amendOrders, rereadPosts } from '../seats/amending.ts';
import { openProposals } from '../seats/check.ts';
import { phraseSchema, type World } from '../state.ts';
import { editsIn, inPrivate, seated } from './edit.ts';
import { field, seat, text } from './fields.ts';
import { quoted } from './orders.ts';
import { REFEREE_SLOTS } from './slots.ts';

/** The reader looks for every one of them in every post. */
const MAX_PHRASES = 200;

/** An open proposal, and the orders that have been chosen for it. */
type Choice = Pick<CheckedLine, 'text' | 'proposed'> & { part: string };

const edit = editsIn('Orders', { ...REFEREE_SLOTS, phrase: unquote });

const proposal = field(text, { label: 'The proposal or what was written, or nothing for all' }).optional();
const { phrase, means } = phraseSchema.shape;

export const PROPOSAL_EDITS = [
  edit({
    type: 'accept',
    title: 'Accept proposals',
    help: "Turns a proposal into orders. Without an order it is all of the warlord's, and without a warlord everyone's.",
    fields: { seat: field(seat, { none: 'Everyone' }).optional(), order: proposal },
    sweeping: false,
    typed: (say) => [say('accept all [proposals]'), say('accept {warlord} [: {order:text}]', seated)],
    apply({ game: world }, { seat, order }) {
      if (seat !== undefined) return inPrivate(warlordAt(world, seat), acceptFor(world, seat, order));
      if (order !== undefined) refuse('Say whose proposal that is.');
      const texts = openProposals(world).map((open) => acceptFor(world, open.seat));
      return { text: texts.join('\n') || refuse('There are no open proposals.'), audience: REFEREE_ONLY };
    },
  }),
  edit({
    type: 'dismiss',
    title: 'Dismiss proposals',
    help: "Takes a proposal for story, or without an order all of the warlord's.",
    fields: { seat, order: proposal },
    sweeping: false,
    typed: (say) => [say('dismiss {warlord} [: {order:text}]', seated)],
    apply({ game: world }, { seat, order }) {
      const warlord = warlordAt(world, seat);
      const choices = chosen(world, seat, order);
      const removals = choices.map(({ part }): Amendment => ({ type: 'remove', part }));
      amendOrders(world, seat, removals);
      return inPrivate(
        warlord,
        `The referee takes ${warlord.name}'s ${quoted(choices.map(({ text }) => text))} for story.`,
      );
    },
  }),
  edit({
    type: 'teach',
    title: 'Teach a phrase',
    help: 'Has a phrase read as a name or an order, in every player\'s posts. Typed, the lesson is "PHRASE means MEANING".',
    fields: {
      phrase: field(phrase, { label: 'When any player writes' }),
      means: field(means, { label: 'Read it as this name or order' }),
    },
    sweeping: false,
    typed: (say) => [
      say('teach {lesson:text}', ({ lesson }) => {
        const [, phrase, means] = /^("[^"]*"|.+?)(?: means | ?(?:=>|->|→|=) ?)(.+)$/i.exec(lesson) ?? [];
        if (!phrase || !means) refuse('Write "teach PHRASE means NAME OR ORDER".');
        return { phrase: unquote(phrase), means: unquote(means) };
      }),
    ],
    apply({ game: world }, { phrase, means }) {
      if (!/\p{L}/u.test(phrase)) refuse('A phrase needs at least one letter.');
      if (isName(world, phrase))
        refuse(`"${phrase}" is already a name in this game, so it cannot stand for anything else.`);
      const others = phrasesBut(world, phrase);
      if (others.length >= MAX_PHRASES) refuse(`A campaign may have at most ${MAX_PHRASES} phrases. Forget one first.`);
      world.phrases = [...others, { phrase, means }];
      for (const warlord of playing(world)) rereadPosts(world, warlord, phrase);
      return { text: `In orders, "${phrase}" now means "${means}".`, audience: REFEREE_ONLY };
    },
  }),
  edit({
    type: 'forget phrase',
    title: 'Forget a phrase',
    help: 'Takes back a phrase that was taught. What is already filed keeps its reading.',
    fields: {
      phrase: field(phrase, {
        options: ({ view }) =>
          view.world.phrases?.map(({ phrase, means }) => ({ value: phrase, label: `${phrase}: ${means}` })) ?? [],
      }),
    },
    sweeping: false,
    typed: (say) => [say('forget [the] phrase|nickname {phrase}')],
    apply({ game: world }, { phrase }) {
      const taught = (world.phrases ?? []).map((each) => each.phrase);
      const others = phrasesBut(world, phrase);
      if (others.length === taught.length) {
        refuse(`"${phrase}" has not been taught${taught.length > 0 ? `, only ${quoted(taught)}` : ''}.`);
      }
      world.phrases = others;
      return { text: `In orders, "${phrase}" no longer has a meaning of its own.`, audience: REFEREE_ONLY };
    },
  }),
];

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
  const orders = readNamedOrders(world, seat, named).flatMap((read) =>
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
