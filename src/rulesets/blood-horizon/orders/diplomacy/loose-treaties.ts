import type { SeatId } from '../../../../engine/people.ts';
import { cue, isOneOf, slips, wordsOf } from '../../../../language/tokens.ts';
import { partnersFor } from '../../basics/solo.ts';
import { warlordAt } from '../../basics/warlords.ts';
import type { Order, OrderOf, TreatyTerm } from '../../order.ts';
import type { Guess } from '../prose/guess.ts';
import { wordsIn } from '../prose/mentions.ts';
import type { Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import type { PostSentence } from '../revising/given.ts';
import { HUSH, proposal, tidied, withSpan } from './drafting.ts';
import { answerIn, counterIn, DENIED, NEAR, TREATY } from './loose-answers.ts';
import { looseSpan, looseTerms } from './loose-terms.ts';
import { proposalsInView } from './which-treaty.ts';

// Treaties in the writer's own words. They bind for many turns, so nothing found here runs until it is accepted.

const OFFERING =
  cue(`propos\\w+|offer\\w*|suggest\\w*|lets|let us|(?:how|what) about|what (?:do you )?say|shall we|(?:would|will|could|can|might) (?:you|we|u)|
  wan(?:t|ts|na)|like|seek\\w*|su(?:e|es|ing) for|ask\\w*|request\\w*|demand\\w*|invit\\w+|extend\\w*|lend\\w*|spot me|give up|tender\\w*|loan|borrow\\w*|swear\\w*|pledg\\w+|
  (?:i|we|ill|<self>) (?:\\w+ ){0,2}(?:guarantee|surrender|cede|kneel|bend|become|be|protect|submit|yield)s?|become my|be my|kneel|open to|willing|interested|fancy|
  ^allies|in (?:exchange|return)|counter\\w*|terms|deal|(?:make|form|enter|sign) ${NEAR}(?:${TREATY})|^(?:\\w+ )?(?:${TREATY}|ally|non ?aggression(?: pact)?) (?:with|to|w)`);
const NOT_NOW =
  cue(`last turn|ago|not .* yet|is done|as (?:agreed|promised)|nearly|almost|remember|^(?:what|why|had)(?! about| say| do you)|(?:i|we) could|current|notes|any day|already|next turn (?:, )?(?:i|we|ill)|maybe|perhaps|someday|eventually|thinking|consider(?:ing)?(?! (?:our|the))|
  wish|rumou?rs?|heard|(?:gm|ref|referee)|(?:can|do|does|how do) (?:i|a|an|treaties)|anyone|anybody|
  ^(?:if|unless|should) (?!you |u )(?:\\S+ ){1,5}(?:attack|invad|declar|sign|accept|refus|reject|through)\\w*`);
const HEARSAY =
  /^(?:(?:and|but|so|then|now|the) )?(?:<rival>|he|she|they) (?!,|(?:can|may) have|gets |spot |:|-|if|i |we |you|lets|how|what|want |would|will you|shall|be |become |surrender |pay |lend |my )\w+/;
const ADDRESSED = /^(?:\S+ ){0,3}(?:to|for) (?:the )?<rival> :/;
const DIPLOMACY = cue('diplomacy|diplomatic|treaty|treaties|proposal|offer|terms|counter\\w*');
/** Spares most sentences the search. */
const MAY_TREAT =
  /treat|pact|accord|agree|al+(?:y|ie|ia)|truce|peace|cease|armist|\bnap\b|aggress|loan|lend|borrow|vassal|fealty|knee|oath|guarant|protect|defen|embargo|boycott|blockad|tribute|surrender|cede|propos|offer|terms|deal|counter|debt|call|ac+ept|sign|reject|declin|refus|thanks|war\b|attack|give up|spot me|trades? with|trad(?:e|ing) with|make (?:it|that)|overlord|in (?:return|exchange)/i;
/** Where a sentence has no other reading of them, words one letter from these are taken for them. */
const KEYWORDS = 'accept alliance treaty propose proposal renounce guarantee embargo vassal surrender tribute'.split(
  ' ',
);
const PROMISING =
  /^(?:\w+ ){0,3}(?:proposal|propose|treaty|pact) (?:for|to|with) (?:the )?<rival> (?:pls |please )?(?::|that) /;
const DECLINING = cue(
  `${DENIED} (?:\\w+ ){0,2}(?:propos|offer|want|seek|pay|sign|accept|surrender|kneel|lend)\\w*|${DENIED} be|^no|
  (?:to|with|before) (?:no one|no <number>|no man|nobody|none)`,
);
const TO_ALL = cue('(?:offers?|to|with) (?:everyone|everybody|all(?: of you| warlords|$| [,:.]))');
const THEN_ATTACKING = /\b(?:and|then) (?:attack|invade|march on|declare war on)s? (?:her|him|them)\b/i;
const MAX_LENGTH = 1000;
/** So many sentences after a proposal may add to its terms. */
const MAX_FOLLOWING = 4;

interface Draft {
  order: OrderOf<'propose'>;
  sentence: PostSentence;
  following: number;
}

/** Goes through a post that has been read, and proposes the treaty orders that its prose seems to give. */
export function findTreaties(reader: Reader, post: PostSentence[]): void {
  if (!reader.world.pack.settings.treaties) return;
  let draft: Draft | undefined;
  let rival: SeatId | undefined;
  const drafted: OrderOf<'propose'>[] = [];
  const isCourted = proposalsInView(reader.world, reader.writer.seat).some(({ to }) => to === reader.writer.seat);
  const mayTreat = (text: string): boolean => isCourted || MAY_TREAT.test(text);
  for (const sentence of post.some(({ text }) => mayTreat(text)) ? post : []) {
    const { text, scope, isOwn, guesses } = sentence;
    const isProse = isOwn && !guesses.some(({ isExact }) => isExact) && text.length <= MAX_LENGTH;
    if (!isProse || scope.mood !== 'plain') continue;
    if (draft && (draft.following >= MAX_FOLLOWING || sentence.paragraph !== draft.sentence.paragraph))
      draft = undefined;
    const typed = text
      .replaceAll('"', ' ')
      .replace(/(?<!\S)\d\)/g, ' ;')
      .replace(/(?<=\p{Ll}{3})[.!](?= +\p{Lu})/gu, ';');
    const words = wordsIn(reader.names(), typed).map(respelt);
    const named = partnerIn(words);
    const isFollowing = draft && (named ?? draft.order.partner) === draft.order.partner;
    if (draft && isFollowing && extend(reader, draft, sentence, words, typed)) continue;
    rival = named ?? scope.rival ?? rival;
    const orders = mayTreat(text) && !scope.isStatus ? ordersIn(reader, sentence, words, typed, named, rival) : [];
    if (orders.length === 0) continue;
    give(sentence, orders);
    const [first] = orders;
    if (first?.type === 'renounce' && THEN_ATTACKING.test(text)) addAttack(reader, sentence, first.partner);
    if (first?.type === 'propose')
      drafted.push(...orders.flatMap((order) => (order.type === 'propose' ? [order] : [])));
    draft = first?.type === 'propose' ? { order: first, sentence, following: 0 } : undefined;
  }
  for (const { treaty } of drafted) treaty.terms = tidied(treaty.terms);
}

function respelt(word: Word): Word {
  const isSlip = (keyword: string): boolean => !word.word.startsWith(keyword) && slips(word.word, keyword) === 1;
  const meant =
    word.kind === 'word' &&
    word.word.length > 4 &&
    !/^(?:treats?|accent|purpose)$/.test(word.word) &&
    KEYWORDS.find(isSlip);
  return meant ? { ...word, word: meant } : word;
}

/** The first rival who is not what the treaty is against. */
function partnerIn(words: Word[]): SeatId | undefined {
  const isFoe = (index: number): boolean =>
    /(?:against|embargo\w*(?: on| of)?|boycott\w*|blockad\w+|trad\w+ with|sell\w* to|from|if)$/.test(
      wordsOf(words.slice(Math.max(0, index - 2), index)),
    );
  const rivals = words.flatMap((word, index) => (word.kind === 'rival' ? [{ word, isFoe: isFoe(index), index }] : []));
  const isSource = ({ index }: { index: number }): boolean => isOneOf(words[index - 1], 'from');
  return (rivals.find(({ isFoe }) => !isFoe) ?? rivals.find(isSource))?.word.name;
}

function ordersIn(
  reader: Reader,
  sentence: PostSentence,
  words: Word[],
  typed: string,
  named: SeatId | undefined,
  recalled: SeatId | undefined,
): Order[] {
  const text = wordsOf(words);
  const isOwnAnswer = /\b(?:i|we|ill|im) (?:\w+ )?(?:accept|agree|sign|reject|decline|refuse|renounce)/.test(text);
  const isPassive = /^<rival> (?:\w+ ){1,2}(?:is|are|:|-) /.test(text) && /'s$|s$/.test(words[0]?.text ?? '');
  if (NOT_NOW.test(text) || (HEARSAY.test(text) && !isOwnAnswer && !isPassive && !sentence.fault)) return [];
  const counter = recalled ? counterIn(reader, recalled, words, typed) : [];
  if (counter.length > 0) return counter;
  const answers = /\?\W*$/.test(typed) ? [] : answersIn(reader, words, named, recalled);
  if (answers.length > 0) return answers;
  const isOffer =
    OFFERING.test(text) ||
    DIPLOMACY.test(sentence.scope.label) ||
    (named !== undefined &&
      (typed.includes('?') || ADDRESSED.test(text) || looseSpan(reader.world, words) !== undefined));
  if (!isOffer || DECLINING.test(text)) return [];
  return partnersIn(reader, words, named, recalled).flatMap((partner) => {
    const found = looseTerms({ world: reader.world, writer: reader.writer.seat, partner, terms: [] }, words, typed);
    const terms = found.length > 0 ? found : promiseIn(words, typed);
    const isMeant = found.length > 0 ? isTreaty(terms, sentence, text) : terms.length > 0;
    return isMeant ? [proposal(partner, terms, `${sentence.scope.label} ${text}`)] : [];
  });
}

/** A treaty is between two, so "Brand and Cinder" each get their own, and so does each of "everyone". */
function partnersIn(reader: Reader, words: Word[], named: SeatId | undefined, recalled: SeatId | undefined): SeatId[] {
  if (!named && TO_ALL.test(wordsOf(words))) return partnersFor(reader.world, reader.writer).map(({ seat }) => seat);
  const first = words.findIndex(({ name }) => name === named);
  const second = named && isOneOf(words[first + 1], 'and &') ? words[first + 2] : undefined;
  return [...(recalled ? [recalled] : []), ...(second?.kind === 'rival' ? [second.name] : [])];
}

/** "Proposal for Cinder: neither of us shelters deserters" has only a promise to keep. */
function promiseIn(words: Word[], typed: string): TreatyTerm[] {
  const lead = PROMISING.exec(wordsOf(words))?.[0].split(' ').length;
  const text = lead && typed.slice(words[lead - 1]?.start).replace(/[.!\s]+$/, '');
  return text && !wordsOf(words).includes('<number>') ? [{ kind: 'promise', text }] : [];
}

/** "Sign Brand's and turn down Cinder's" is an answer to each. */
function answersIn(reader: Reader, words: Word[], named: SeatId | undefined, recalled: SeatId | undefined): Order[] {
  const joint = words.findIndex(
    (word, index) => isOneOf(word, 'and but ; ,') && [words.slice(0, index), words.slice(index)].every(partnerIn),
  );
  const halves = joint < 0 ? [] : [words.slice(0, joint), words.slice(joint + 1)];
  const apart = halves.flatMap((half) => answerIn(reader, wordsOf(half), partnerIn(half), undefined) ?? []);
  return apart.length > 1 ? apart : [answerIn(reader, wordsOf(words), named, recalled) ?? []].flat();
}

/** What changes hands at once is a trade, and a sum that is simply sent is a gift, whatever is said beside it. */
function isTreaty(terms: TreatyTerm[], { guesses, fault }: PostSentence, text: string): boolean {
  if (terms.length === 0) return false;
  const isBond = ({ kind }: TreatyTerm): boolean => !['payment', 'tribute', 'cession', 'promise'].includes(kind);
  if (terms.some(isBond)) return true;
  const isSent = guesses.some(
    ({ order, confidence }) => confidence === 'sure' && ['trade', 'every turn'].includes(order.type),
  );
  if (isSent && !/\b(?:propos|lend|borrow|treaty|offer)|(?:^|(?:i|ill|to) )loan/.test(text)) return false;
  const isLasting = terms.some((term) => term.kind === 'tribute' || (term.kind === 'payment' && term.on !== undefined));
  const isNamed =
    (/\b(?:treaty|pact|lend\w*|borrow\w*|spot me)\b|^propose to/.test(text) ||
      terms.some(({ kind }) => kind === 'cession')) &&
    (!isSent || fault !== undefined);
  return isLasting || isNamed;
}

/** "I'll pay 2 Supplies a turn.", "Five turns." and "Keep it quiet." go on with the proposal before them. */
function extend(
  { world, writer }: Reader,
  draft: Draft,
  sentence: PostSentence,
  words: Word[],
  typed: string,
): boolean {
  const { partner, treaty } = draft.order;
  draft.following += 1;
  const text = wordsOf(words);
  const isOther = ({ order }: Guess): boolean => !isTransfer(order, partner);
  if (
    sentence.guesses.some(isOther) ||
    /<building>|<unit>|\b(?:stock|left|total|income|upkeep|have <number>)\b/.test(text)
  )
    return false;
  const terms = looseTerms({ world, writer: writer.seat, partner, terms: treaty.terms }, words, typed);
  const span = terms.length === 0 ? looseSpan(world, words) : undefined;
  const isHushed = HUSH.test(text);
  if (terms.length === 0 && !span && !isHushed) return false;
  treaty.terms = [...treaty.terms.map((term) => withSpan(term, span)), ...terms];
  treaty.secret ||= isHushed;
  Object.assign(sentence, { guesses: [], isRequest: false, isPuzzling: false, fault: undefined, isContinuation: true });
  return true;
}

function isTransfer(order: Order, partner: SeatId): boolean {
  if (order.type === 'every turn') return isTransfer(order.order, partner);
  return (order.type === 'trade' && order.partner === partner) || (order.type === 'join' && order.leader === partner);
}

function give(sentence: PostSentence, orders: Order[]): void {
  const partner = orders.flatMap((order) => ('partner' in order ? [order.partner] : []))[0] ?? '';
  const isProposal = orders.some(({ type }) => type === 'propose');
  const isOfIt = (order: Order): boolean => isProposal && (isTransfer(order, partner) || order.type === 'declare war');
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
