import type { SeatId } from '../../../../engine/people.ts';
import { hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { nameAt, warlordAt } from '../../basics/warlords.ts';
import type { Order, OrderOf } from '../../order.ts';
import { type Guess, isMeant } from '../prose/guess.ts';
import type { Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import type { PostSentence } from '../revising/given.ts';
import { HUSH, tidied, withSpan } from './drafting.ts';
import { answerIn, answersMeant, OFFER, TREATY } from './loose-answers.ts';
import { counterIn } from './loose-counters.ts';
import { OFFERING, proposalsIn } from './loose-proposals.ts';
import { looseSpan, looseTerms } from './loose-terms.ts';
import { mentionsIn } from './mentions.ts';
import { wordsWith } from './stance.ts';
import { partnerIn, type Stretch, stretchesOf } from './stretches.ts';
import { proposalsInView, textsFor } from './which-treaty.ts';

// Treaties in the writer's own words. They bind for many turns, so nothing found here runs until it is accepted.

/** Spares most posts the search. */
const MAY_TREAT =
  /treat|pact|accord|agree|arrang|al+(?:y|ie|ia)|truce|peace|cease|armist|\bnap\b|ag+res|loan|lend|borrow|vassal|fealty|homage|knee|oath|guarant|protect|defen|embargo|boycott|blockad|sanction|tribute|surrender|yield|capitul|submit|ced[ei]|propos|offer|terms|deal|counter|debt|call|ac+ept|sign|reject|declin|refus|war\b|attack|hostil|fight|give up|spot me|trad(?:es?|ing) with|overlord|liege|exchange|return|repa[yi]|back|swap|turns\b/i;
const THEN_ATTACKING = /\b(?:and|then) (?:attack|invade|march on|declare war on)s? (?:her|him|them)\b/i;
/** So many stretches after a proposal may add to its terms. */
const MAX_FOLLOWING = 4;

interface Draft {
  order: OrderOf<'propose'>;
  paragraph: number;
  following: number;
}

/** Goes through a post that has been read, and proposes the treaty orders that its prose seems to give. */
export function findTreaties(reader: Reader, post: PostSentence[]): void {
  const { world, writer } = reader;
  if (!world.pack.settings.treaties) return;
  const isCourted = proposalsInView(world, writer.seat).some(({ to }) => to === writer.seat);
  if (!isCourted && !post.some(({ text }) => MAY_TREAT.test(text))) return;

  let draft: Draft | undefined;
  let rival: SeatId | undefined;
  const given: Order[] = [];
  for (const stretch of stretchesOf(reader, post)) {
    const { paragraph, scope } = stretch;
    if (draft && (draft.following >= MAX_FOLLOWING || draft.paragraph !== paragraph)) draft = undefined;
    const isFollowing = (stretch.named ?? draft?.order.partner) === draft?.order.partner;
    if (draft && isFollowing && extend(reader, draft, stretch)) continue;
    rival = stretch.named ?? rival;
    if (scope.isStatus) continue;
    const orders = ordersIn(reader, stretch, rival);
    if (orders.length === 0) {
      askWhatWasMeant(reader, stretch);
      continue;
    }
    give(stretch, orders);
    const [first] = orders;
    const attack = stretch.parts.find(({ sentence }) => THEN_ATTACKING.test(sentence.text));
    if (first?.type === 'renounce' && attack) addAttack(reader, attack.sentence, first.partner);
    if (first?.type === 'propose') given.push(...orders);
    draft = first?.type === 'propose' ? { order: first, paragraph, following: 0 } : undefined;
  }
  for (const order of given) if (order.type === 'propose') order.treaty.terms = tidied(order.treaty.terms);
}

function ordersIn(reader: Reader, stretch: Stretch, recalled: SeatId | undefined): Order[] {
  const { world, writer } = reader;
  const { remarks, typed, named } = stretch;
  const own = wordsWith(remarks, 'own');
  const [suitor, second] = proposalsInView(world, writer.seat).filter(({ to }) => to === writer.seat);
  const partner = recalled ?? (second || !OFFER.test(wordsOf(own)) ? undefined : suitor?.from);
  if (own.length === 0) return proposalsIn(reader, stretch, named);
  const counter =
    partner && counterIn({ world, writer: writer.seat, partner }, wordsWith(remarks, 'own', 'theirs'), typed);
  if (counter && counter.length > 0) return counter;
  const answers = answersIn(reader, stretch, recalled);
  return answers.length > 0 ? answers : proposalsIn(reader, stretch, recalled);
}

/** "Sign Brand's and turn down Cinder's" is an answer to each, and so is "decline Brand's and Cinder's". */
function answersIn(reader: Reader, { remarks, named }: Stretch, recalled: SeatId | undefined): Order[] {
  // A question answers nothing, though it may say what the answer after it is about.
  const spoken = remarks.filter(({ stance }) => stance !== 'talk');
  if (spoken.every(({ words, stance }) => stance === 'theirs' || hasOneOf(words, '?'))) return [];
  const words = spoken.flatMap(({ words: said, stance }) =>
    stance === 'own' && !hasOneOf(said, '?') ? said : said.filter(isSubjectMatter),
  );
  const joint = words.findIndex(
    (word, index) =>
      isOneOf(word, 'and but & ; ,') &&
      new Set([words.slice(0, index), words.slice(index)].flatMap((half) => partnerIn(half) ?? [])).size === 2,
  );
  const halves = joint < 0 ? [] : [words.slice(0, joint), words.slice(joint + 1)];
  const apart = halves.flatMap((half) => {
    const partner = partnerIn(half);
    return answerIn(reader, half, partner, undefined) ?? answerIn(reader, words, partner, undefined) ?? [];
  });
  return apart.length > 0 ? apart : [answerIn(reader, words, named, recalled) ?? []].flat();
}

function isSubjectMatter({ kind, word }: Word): boolean {
  return kind === 'rival' || kind === 'mark' || TREATY.test(word) || OFFER.test(word);
}

/** An attempt at a treaty, or at an answer, from which no order can be made is never passed over as story. */
function askWhatWasMeant(reader: Reader, { parts, remarks, named }: Stretch): void {
  const words = wordsWith(remarks, 'own');
  const text = wordsOf(words);
  if (hasOneOf(words, 'was were lol') || remarks.some(({ words: said }) => hasOneOf(said, 'yet'))) return;
  const sentence = parts.find((part) => wordsWith(part.remarks, 'own').length > 0)?.sentence;
  const isHeard = ({ guesses, isRequest, fault }: PostSentence): boolean =>
    guesses.some(isMeant) || isRequest === true || fault !== undefined;
  if (!sentence || parts.some((part) => isHeard(part.sentence))) return;

  const { world, writer } = reader;
  const name = named ? nameAt(world, named) : 'NAME';
  const isOpen = named !== undefined && textsFor(world, writer.seat, 'sign', named).length > 0;
  const isOfTreaty = TREATY.test(text) && (named !== undefined || /\b(?:treaty|pact|alliance|truce)\b/.test(text));
  const [answer] = isOfTreaty || (named && OFFER.test(text)) ? answersMeant(reader, words, named) : [];
  if (isOpen && (isOfTreaty || OFFER.test(text))) {
    sentence.fault = `If this answers ${name}, write "sign treaty with ${name}", "reject treaty with ${name}" or "counter ${name}: TERMS".`;
  } else if (answer && !named) {
    sentence.fault = 'This may be about a treaty. Say with whom.';
  } else if (answer) {
    sentence.fault = `This may be about a treaty, but you have no such treaty or proposal with ${name}.`;
  } else if ((isOfTreaty || looseSpan(world, words)) && named && OFFERING.test(text)) {
    sentence.fault = `If this proposes a treaty, give its terms, as in "propose to ${name}: peace for 5 turns".`;
  }
}

/** "I'll pay 2 Supplies a turn.", "Five turns." and "Keep it quiet." go on with the proposal before them. */
function extend({ world, writer }: Reader, draft: Draft, { parts, remarks, typed }: Stretch): boolean {
  const { partner, treaty } = draft.order;
  draft.following += 1;
  const words = wordsWith(remarks, 'own', 'theirs');
  const text = wordsOf(words);
  const isOther = parts.some(({ sentence }) => sentence.guesses.some(({ order }) => !isTransfer(order, partner)));
  if (isOther || /<building>|<unit>|\b(?:stock|left|total|income|upkeep|have <number>)\b/.test(text)) return false;
  const terms = looseTerms({ world, writer: writer.seat, partner, terms: treaty.terms }, words, typed);
  const span = terms.length === 0 ? looseSpan(world, words) : undefined;
  const isHushed = HUSH.test(text);
  if (terms.length === 0 && !span && !isHushed) return false;
  treaty.terms = [...treaty.terms.map((term) => withSpan(term, span)), ...terms];
  treaty.secret ||= isHushed;
  for (const { sentence } of parts) absorb(sentence);
  return true;
}

function absorb(sentence: PostSentence): void {
  Object.assign(sentence, { guesses: [], isRequest: false, isPuzzling: false, fault: undefined, isContinuation: true });
}

function isTransfer(order: Order, partner: SeatId): boolean {
  if (order.type === 'every turn') return isTransfer(order.order, partner);
  return (order.type === 'trade' && order.partner === partner) || (order.type === 'join' && order.leader === partner);
}

/** The orders are shown beside the first sentence that speaks of the treaty. */
function give({ parts }: Stretch, orders: Order[]): void {
  const speaking = parts.filter(({ remarks }) => {
    const words = wordsWith(remarks, 'own', 'theirs');
    const { topics, timings } = mentionsIn(words, 0);
    return (
      topics.some(({ kind }) => kind !== 'land') ||
      timings.length > 0 ||
      [TREATY, OFFER, HUSH].some((said) => said.test(wordsOf(words)))
    );
  });
  const [sentence, ...others] = (speaking.length > 0 ? speaking : parts.slice(-1)).map((part) => part.sentence);
  if (!sentence) return;
  for (const other of others) absorb(other);

  const partner = orders.flatMap((order) => ('partner' in order ? [order.partner] : []))[0] ?? '';
  const isProposal = orders.some(({ type }) => type === 'propose');
  const isWarlike = !isProposal && /\b(?:war|attack|invad|march|assault|strik|seiz|storm)/i.test(sentence.text);
  const isOfIt = (order: Order): boolean =>
    order.type === 'declare war' ? !isWarlike : isProposal && isTransfer(order, partner);
  const kept = sentence.guesses.filter(({ order, confidence }) => confidence !== 'faint' && !isOfIt(order));
  const doubt = isProposal ? 'This may propose a treaty. Check its terms.' : 'This may be about a treaty.';
  sentence.guesses = [...orders.map((order): Guess => ({ order, confidence: 'likely', doubt })), ...kept];
  Object.assign(sentence, { isRequest: false, isPuzzling: false, misreading: undefined });
  if (sentence.clauses.length > 0) sentence.fault = undefined;
}

/** In "I break with Cinder and attack her", only the first half names the victim. */
function addAttack({ world }: Reader, sentence: PostSentence, defender: SeatId): void {
  const [order, ...alternatives] = warlordAt(world, defender).provinces.map(
    ({ id }): Order => ({ type: 'declare war', defender, target: id }),
  );
  const isRead = sentence.guesses.some((guess) => guess.order.type === 'declare war');
  if (order && !isRead) sentence.guesses.push({ order, alternatives, confidence: 'likely' });
}
