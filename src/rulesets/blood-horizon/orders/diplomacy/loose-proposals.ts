import type { SeatId } from '../../../../engine/people.ts';
import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { partnersFor } from '../../basics/solo.ts';
import type { Order, TreatyTerm } from '../../order.ts';
import type { Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import { isBond, proposal } from './drafting.ts';
import { looseSpan, looseTerms } from './loose-terms.ts';
import { type Remark, wordsWith } from './stance.ts';
import type { Stretch } from './stretches.ts';
import { textsFor } from './which-treaty.ts';

// A proposal is terms, a rival, and some sign that the one is being put to the other.

export const OFFERING =
  cue(`propos\\w+|proposition|offer\\w*|suggest\\w*|lets?|(?:how|what) about|what (?:do you )?say|shall we|(?:would|will|could|can|might) (?:you|we|u)|
  wan(?:t|ts|na)|(?:would|id|wed) (?:\\w+ )?like|wish\\w*|desir\\w+|seek\\w*|su(?:e|es|ing) for|ask\\w*|request\\w*|demand\\w*|invit\\w+|extend\\w*|lend\\w*|spot me|give up|tender\\w*|loan|borrow\\w*|
  swear\\w*|pledg\\w+|beg\\w?|petition\\w*|calls? for|pitch\\w*|draft\\w*|draw\\w* up|hereby|grant\\w*|signature|
  (?:i|we|ill|<self>) (?:\\w+ ){0,2}(?:guarantee|surrender|cede|kneel|bend|become|be|protect|submit|yield|capitulate)s?|become my|be my|kneel|open to|willing|interested|fancy|
  in (?:exchange|return)|counter\\w*|terms|deal|mak(?:e|es|ing)|form\\w*|enter\\w*|sign|renew\\w*|swap\\w*|puts?`);
const DIPLOMACY = cue('diplo\\w*|treaty|treaties|proposal|offer|terms|counter\\w*');
const DECLINING = cue(`(?:not|never|wont|dont|cant|cannot|no way|refuse to|decline to) (?:\\w+ ){0,2}
  (?:propos|offer|want|seek|pay|sign|accept|surrender|kneel|lend|renounc|break|be(?= ))\\w*(?! (?:to )?(?:attack|fight|war|trad))|^no (?:peace|truce|alliance)|
  (?:kneel|bow|yield|submit|surrender|tribute|treaty|peace)\\w* (?:to|with|before) (?:no <number>|no man|nobody|none)`);
const TO_ALL = cue('(?:offers?|to|with) (?:everyone|everybody|all(?: of you| warlords|$| [,:;]))');
const PROMISING =
  /\b(?:proposal|propose|treaty|pact|accord|agreement|terms)\b(?: \w+){0,2} (?:the )?<rival>(?: \w+)?? (?:, )?(?::|-|,(?! (?:if|and|but|as|so|which|who|please|for|i|we)\b)|that|where|whereby|(?:under|in) which|saying) /;
/** A note this short that names a rival and a term is an order, as "alliance w/ Brand" is. */
const MAX_TERSE = 7;

export function proposalsIn(reader: Reader, stretch: Stretch, partner: SeatId | undefined): Order[] {
  const { world, writer } = reader;
  const { remarks, typed, scope } = stretch;
  const meant = remarks.filter(({ words }) => !DECLINING.test(wordsOf(words)));
  // What is told of a rival before the writer has put anything forward is the occasion, and no term.
  const opening = meant.findIndex(({ stance, words }) => stance === 'own' && words.length > 0);
  const isTerm = ({ words }: Remark, at: number): boolean =>
    at >= opening || hasOneOf(words, '<number> <place> <abroad>');
  const words = wordsWith(meant.filter(isTerm), 'own', 'theirs');
  const text = wordsOf(words);
  if (!isPut(stretch, wordsWith(meant, 'own'), words, looseSpan(world, words) !== undefined)) return [];

  return partnersIn(reader, words, partner).flatMap((each) => {
    const found = looseTerms({ world, writer: writer.seat, partner: each, terms: [] }, words, typed);
    const terms = found.length > 0 ? found : promiseIn(words, typed);
    // A bare term that is in force, or that the rival has put forward, is only being spoken of.
    const known = (['renounce', 'sign'] as const)
      .flatMap((type) => textsFor(world, writer.seat, type, each))
      .flatMap((treaty) => treaty.terms);
    const isOld = (term: TreatyTerm): boolean =>
      Object.keys(term).every((key) => key === 'kind' || key === 'by') && known.some(({ kind }) => kind === term.kind);
    const isMeant = found.length > 0 ? isTreaty(terms, stretch, text) && !terms.every(isOld) : terms.length > 0;
    return isMeant ? [proposal(each, terms, `${scope.label} ${text}`, scope.isSecret)] : [];
  });
}

/** By a word or a label that offers. Where the rival is named, also by a length, a question, a price or sheer brevity. */
function isPut({ scope, named, parts }: Stretch, own: Word[], words: Word[], isTimed: boolean): boolean {
  const text = wordsOf(own);
  if (own.length === 0) return parts.some(({ sentence }) => sentence.fault) || /^<rival> gets /.test(wordsOf(words));
  if (OFFERING.test(text) || DIPLOMACY.test(scope.label)) return true;
  const isTerse =
    own.filter(({ kind }) => kind !== 'mark').length <= MAX_TERSE && !hasOneOf(own, 'is was were has had my our');
  const isPriced = /<number> (?:\w+ ){0,2}<resource>/.test(text) && hasOneOf(own, 'i ill we me you');
  const isAddressed = /^(?:\S+ ){0,3}(?:to|for) (?:the )?<rival> :/.test(text);
  return (
    named !== undefined &&
    (isTimed || isTerse || isPriced || isAddressed || hasOneOf(own, '?') || /(?:^|; )allies/.test(text))
  );
}

/** A treaty is between two, so "Brand and Cinder" each get their own, and so does each of "everyone". */
function partnersIn({ world, writer }: Reader, words: Word[], partner: SeatId | undefined): SeatId[] {
  const isToAll = TO_ALL.test(wordsOf(words));
  if (isToAll && !hasOneOf(words, '<rival>')) return partnersFor(world, writer).map(({ seat }) => seat);
  if (!partner) return [];
  const first = words.findIndex(({ name }) => name === partner);
  const second = words[first + 2];
  return first >= 0 && isOneOf(words[first + 1], 'and &') && second?.kind === 'rival'
    ? [partner, second.name]
    : [partner];
}

/** "Proposal for Cinder: neither of us shelters deserters" has only a promise to keep. */
function promiseIn(words: Word[], typed: string): TreatyTerm[] {
  const said = wordsOf(words);
  const lead = PROMISING.exec(said);
  const promised = lead ? words.slice(said.slice(0, lead.index + lead[0].length).split(' ').length - 1) : [];
  const text = typed.slice(promised[0]?.start, promised.at(-1)?.end).replace(/[;.!\s]+$/, '');
  return promised.length > 1 && !hasOneOf(promised, '<resource>') ? [{ kind: 'promise', text }] : [];
}

/** What changes hands at once is a trade, and a sum that is simply sent is a gift, whatever is said beside it. */
function isTreaty(terms: TreatyTerm[], { parts, remarks }: Stretch, text: string): boolean {
  const sentences = parts.map(({ sentence }) => sentence);
  const isSent = sentences
    .flatMap(({ guesses }) => guesses)
    .some(({ order, confidence }) => confidence === 'sure' && ['trade', 'every turn'].includes(order.type));
  // A payment beside talk of a bargain that is already struck only carries it out.
  if (isSent && remarks.some(({ stance }) => stance === 'talk')) return false;
  if (terms.some(isBond)) return true;
  if (isSent && !/\b(?:propos|lend|borrow|treaty|offer)|(?:^|(?:i|ill|to) )loan/.test(text)) return false;
  const isLasting = terms.some((term) => term.kind === 'tribute' || (term.kind === 'payment' && term.on !== undefined));
  const isNamed =
    /\b(?:treaty|pact|lend\w*|borrow\w*|spot me)\b|^propose to/.test(text) ||
    terms.some(({ kind }) => kind === 'cession');
  return isLasting || (isNamed && (!isSent || sentences.some(({ fault }) => fault !== undefined)));
}
