import type { SeatId } from '../../../../engine/people.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { nameAt } from '../../basics/warlords.ts';
import { type OpenTreatyProposal, treatyProposalsOf } from '../../diplomacy/proposals.ts';
import type { Order, OrderOf, Sentence, TreatyTerm, TreatyText } from '../../order.ts';
import type { FiledPost, World } from '../../state.ts';
import { textOf, treatiesBetween } from '../../treaties/schedule.ts';
import { doubted, type Guess } from '../prose/guess.ts';

// Which treaty an order means, where it does not spell out the terms.

export type Answering = 'sign' | 'reject' | 'renounce' | 'withdraw proposal';

/** Words by which people tell one treaty from another. */
const NOUNS: [RegExp, TreatyTerm['kind'][]][] = [
  [/peace|truce|cease|aggression|\bnap\b/, ['peace', 'end of war']],
  [/alliance/, ['alliance']],
  [/guarantee|protection/, ['guarantee']],
  [/vassal|fealty/, ['vassalage']],
  [/embargo/, ['embargo']],
  [/loan|payment/, ['payment']],
  [/cession|\bland\b/, ['cession']],
  [/tribute/, ['tribute']],
];

/** Finding them means going through every filing, and a post may ask in each sentence. Each reading has its own `world`. */
const found = new WeakMap<World, OpenTreatyProposal[]>();

export function proposalsInView(world: World, writer: SeatId): OpenTreatyProposal[] {
  const proposals = found.get(world) ?? treatyProposalsOf(world, writer);
  found.set(world, proposals);
  return proposals;
}

/** All that such an order could be about. */
export function textsFor(world: World, writer: SeatId, type: Answering, partner: SeatId): TreatyText[] {
  if (type === 'renounce') return treatiesBetween(world, writer, partner).map(textOf);
  const [from, to] = type === 'withdraw proposal' ? [writer, partner] : [partner, writer];
  return proposalsInView(world, writer).flatMap((open) => (open.from === from && open.to === to ? [open.treaty] : []));
}

/**
 * An answer takes the terms that are open as it is read, so that a later change cannot pass under it. `words` may tell
 * several apart. With `isStrict`, words that fit none are refused.
 */
export function aboutTreaty(
  world: World,
  writer: SeatId,
  type: Answering,
  partner: SeatId,
  words: string = '',
  isStrict: boolean = false,
): OrderOf<Answering> {
  const all = textsFor(world, writer, type, partner);
  const fitting = all.filter((text) => fits(text, words));
  if (isStrict && all.length > 0 && fitting.length === 0)
    refuse(`There is no ${words} with ${nameAt(world, partner)}.`);
  const [treaty, second] = fitting.length > 0 ? fitting : all;
  const isPlain = all.length === 1 && (type === 'renounce' || type === 'withdraw proposal');
  return treaty && !second && !isPlain ? { type, partner, treaty } : { type, partner };
}

/** The kinds of term that these words name. */
export function kindsIn(words: string): TreatyTerm['kind'][] {
  return NOUNS.flatMap(([noun, meant]) => (noun.test(words) ? meant : []));
}

function fits({ secret, terms }: TreatyText, words: string): boolean {
  if (/\bsecret\b/.test(words) ? !secret : /\bpublic\b/.test(words) && secret) return false;
  const kinds = kindsIn(words);
  return kinds.length === 0 || terms.some(({ kind }) => kinds.includes(kind));
}

function isAnswering(order: Order): order is OrderOf<Answering> {
  return ['sign', 'reject', 'renounce', 'withdraw proposal'].includes(order.type);
}

/** Where there are several, nothing runs until the writer has said which. */
export function askWhich(world: World, writer: SeatId, guess: Guess): Guess {
  const { order } = guess;
  if (!isAnswering(order) || order.treaty) return guess;
  const [first, ...alternatives] = textsFor(world, writer, order.type, order.partner).map((treaty) => ({
    ...order,
    treaty,
  }));
  if (!first || alternatives.length === 0) return guess;
  const doubt = `There are ${alternatives.length + 1} with ${nameAt(world, order.partner)}. Which do you mean?`;
  return doubted({ ...guess, order: first, alternatives }, doubt);
}

/** A post that is saved again is read again. A signature in it stays under the terms that it was first given to. */
export function withSignaturesKept(sentences: Sentence[], replaced: FiledPost[]): Sentence[] {
  const signatures = replaced.flatMap((post) => post.sentences).filter((sentence) => signatureIn(sentence)?.treaty);
  if (signatures.length === 0) return sentences;
  return sentences.map((sentence) => {
    const partner = signatureIn(sentence)?.partner;
    const earlier = signatures.find((other) => other.text === sentence.text && signatureIn(other)?.partner === partner);
    return earlier?.kind === 'order' ? { ...earlier, line: sentence.line } : sentence;
  });
}

function signatureIn(sentence: Sentence): OrderOf<'sign'> | undefined {
  const order = sentence.kind === 'order' ? sentence.order : sentence.kind === 'proposed' && sentence.proposed?.[0];
  return order && order.type === 'sign' ? order : undefined;
}
