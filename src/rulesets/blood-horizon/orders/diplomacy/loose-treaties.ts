import type { SeatId } from '../../../../engine/people.ts';
import { cue, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { treatyProposalsTo } from '../../diplomacy/proposals.ts';
import { MAX_TERMS, type Order, type OrderOf, type TreatyTerm } from '../../order.ts';
import { otherParty, treatiesOf } from '../../treaties/schedule.ts';
import type { Guess } from '../prose/guess.ts';
import { wordsIn } from '../prose/mentions.ts';
import type { Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import type { PostSentence } from '../revising/given.ts';
import { HUSH, looseSpan, looseTerms } from './loose-terms.ts';
import { type Answering, aboutTreaty, textsFor } from './which-treaty.ts';

// Treaties in the writer's own words. They bind for many turns, so nothing found here runs until it is accepted.

const TREATY = `treaty|treaties|pact|accord|agreement|alliance|truce|peace|cease ?fire|armistice|nap|loan|vassalage|fealty|oath|
  guarantee|embargo|tribute|arrangement`;
const OFFER = `${TREATY}|proposals?|offers?|terms|deal|counter\\w*`;
const NEAR = '(?:\\S+ ){0,6}';
const DENIED = '(?:not|never|wont|dont|cant|cannot|no way|refuse to|decline to)';

/** The first that fits decides, so that "I will not sign" is no signature. */
const ANSWERS: [Answering | 'forgive' | 'refuse call', RegExp][] = [
  ['forgive', cue(`(?:forgiv\\w+|waiv\\w+|writ\\w+ off|cancel\\w*) ${NEAR}(?:debts?|arrears)|debt is forgiven`)],
  ['refuse call', cue(`(?:refus\\w+|declin\\w+|ignor\\w+|${DENIED} (?:be )?(?:answer|honou?r|heed)\\w*) ${NEAR}call`)],
  [
    'withdraw proposal',
    cue(`(?:withdraw\\w*|retract\\w*|rescind\\w*|tak\\w+ back|cancel\\w*) ${NEAR}(?:offer|proposal)|off the table`),
  ],
  [
    'renounce',
    cue(`(?:renounc\\w+|repudiat\\w+|(?:tear|rip)\\w*|break\\w*|dissolv\\w+|cancel\\w*|terminat\\w+|end|ends|ending|void\\w*|annul\\w*|
      abrogat\\w+|revok\\w+|scrap\\w*|burns?|leav\\w+|abandon\\w*|(?:withdraw|pull|back|walk)\\w* (?:from|out|away)|throw\\w* off|done with) ${NEAR}(?:${TREATY}|deal)|
      (?:${TREATY}|deal) ${NEAR}(?:is|are) (?:\\w+ )?(?:over|off|dead|void|ended|finished|done|broken|cancell?ed|dissolved|null|no more|at an end)|
      consider ${NEAR}(?:${TREATY}) ${NEAR}(?:over|void|ended|broken|dead)|no longer (?:\\S+ )?(?:vassal|all(?:y|ies|ied)|bound)|no more tribute`),
  ],
  [
    'reject',
    cue(`(?:reject\\w*|declin\\w+|refus\\w+|spurn\\w*|turn\\w* down|pass on|no to|${DENIED} (?:be )?(?:sign|accept|agree|tak)\\w*) ${NEAR}(?:${OFFER}|<rival>|it|that)|
      (?:${OFFER}) ${NEAR}(?:rejected|declined|refused)|no (?:deal|thanks|thank you)|not interested|answer (?:\\S+ ){0,2}is no|(?:i|we) (?:reject|decline|refuse)$|turn\\w* <rival> down|${DENIED} sign\\w*`),
  ],
  [
    'sign',
    cue(`(?:accept\\w*|sign(?:s|ed|ing)?(?! up)|ratif\\w+|agree\\w*|tak(?:e|es|ing)|yes to|seal\\w*|consent\\w*) ${NEAR}(?:${OFFER})|
      (?:${OFFER}) ${NEAR}(?:accepted|signed|agreed|acceptable|fine|good)|(?:i|we|ill) (?:\\w+ )?(?:accept|agree|sign)(?! (?:<number>|up))|(?:its|have|got|yourself) a deal|^(?:<rival> \\S )?(?:deal|agreed|accepted|signed)|(?:name|seal|mark|signature) (?:to|on)`),
  ],
];

const OFFERING =
  cue(`propos\\w+|offer\\w*|suggest\\w*|lets|let us|(?:how|what) about|what (?:do you )?say|shall we|(?:would|will|could|can|might) (?:you|we|u)|
  wan(?:t|ts|na)|like|seek\\w*|su(?:e|es|ing) for|ask\\w*|request\\w*|demand\\w*|invit\\w+|extend\\w*|lend\\w*|loan|borrow\\w*|swear\\w*|pledg\\w+|
  (?:i|we|ill|<self>) (?:\\w+ ){0,2}(?:guarantee|surrender|cede|kneel|bend|become|be|protect|submit|yield)s?|become my|be my|kneel|open to|willing|interested|fancy|
  in (?:exchange|return)|counter\\w*|terms|deal|(?:make|form|enter|sign) ${NEAR}(?:${TREATY})|^(?:\\w+ )?(?:${TREATY}|ally|non ?aggression(?: pact)?) (?:with|to|w)`);
const COUNTERING = cue('counter\\w*|instead|make (?:it|that)|rather|too (?:long|much|steep|high|short|low)|but only');
const NOT_NOW =
  cue(`last turn|ago|already|next turn (?:, )?(?:i|we|ill)|maybe|perhaps|someday|eventually|thinking|consider(?:ing)?(?! (?:our|the))|
  wish|rumou?rs?|heard|(?:gm|ref|referee)|(?:can|do|does|how do) (?:i|a|an|treaties)|anyone|anybody|
  ^(?:if|unless|should) (?!you |u )(?:\\S+ ){1,5}(?:attack|invad|declar|sign|accept|refus|reject|through)\\w*`);
const HEARSAY =
  /^(?:\w+ )?(?:<rival>|he|she|they) (?!,|:|-|if|i |we |you|lets|how|what|want |would|will you|shall|be |become |surrender |pay |lend |my )\w+/;
const DIPLOMACY = cue('diplomacy|diplomatic|treaty|treaties|proposal|offer|terms|counter\\w*');
/** Spares most sentences the search. */
const MAY_TREAT =
  /treat|pact|accord|agree|all(?:y|ie|ia)|truce|peace|cease|armist|\bnap\b|aggress|loan|lend|borrow|vassal|fealty|knee|oath|guarant|protect|defen|embargo|boycott|blockad|tribute|surrender|cede|propos|offer|terms|deal|counter|debt|call|accept|sign|reject|declin|refus|thanks|war\b|attack|trad(?:e|ing) with|make (?:it|that)|overlord|in (?:return|exchange)/i;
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
  const isOpen = post.some(({ text }) => MAY_TREAT.test(text));
  for (const sentence of isOpen ? post : []) {
    const { text, scope, clauses, fault, guesses } = sentence;
    const isProse = (clauses.length > 0 || fault !== undefined) && text.length <= MAX_LENGTH;
    if (!isProse || scope.mood !== 'plain' || guesses.some(({ order }) => order.type === 'if')) continue;
    if (draft && (draft.following >= MAX_FOLLOWING || sentence.paragraph !== draft.sentence.paragraph))
      draft = undefined;
    const typed = text.replaceAll('"', ' ');
    const words = wordsIn(reader.names(), typed);
    const named = partnerIn(words);
    const isFollowing = draft && (named ?? draft.order.partner) === draft.order.partner;
    if (draft && isFollowing && extend(reader, draft, sentence, words, typed)) continue;
    rival = named ?? scope.rival ?? rival;
    const orders =
      MAY_TREAT.test(text) && !scope.isStatus ? ordersIn(reader, sentence, words, typed, named, rival) : [];
    if (orders.length === 0) continue;
    give(sentence, orders);
    const last = orders.at(-1);
    draft = last?.type === 'propose' ? { order: last, sentence, following: 0 } : undefined;
  }
  for (const { order } of post.flatMap(({ guesses }) => guesses.filter(({ isExact }) => !isExact))) {
    if (order.type === 'propose') order.treaty.terms = tidied(order.treaty.terms);
  }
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
  const isPassive = /^<rival> (?:\w+ ){1,2}(?:is|are) /.test(text) && /'s$/.test(words[0]?.text ?? '');
  if (NOT_NOW.test(text) || (HEARSAY.test(text) && !isOwnAnswer && !isPassive && !sentence.fault)) return [];
  const counter = recalled && COUNTERING.test(text) ? counterIn(reader, recalled, words, typed) : [];
  if (counter.length > 0) return counter;
  const answer = /\?\W*$/.test(typed) ? undefined : answerIn(reader, text, named, recalled);
  if (answer) return [answer];
  const isOffer =
    OFFERING.test(text) || DIPLOMACY.test(sentence.scope.label) || (named !== undefined && typed.includes('?'));
  const isDenied = new RegExp(
    `(?<![^ ])${DENIED} (?:\\w+ ){0,2}(?:propos|offer|want|seek|pay|sign|accept|surrender|kneel|lend|be )|^no `,
  ).test(text);
  if (!recalled || !isOffer || isDenied) return [];
  const terms = looseTerms(
    { world: reader.world, writer: reader.writer.seat, partner: recalled, terms: [] },
    words,
    typed,
  );
  return isTreaty(terms, sentence, text) ? [proposal(recalled, terms, `${sentence.scope.label} ${text}`)] : [];
}

/** What changes hands at once is a trade, and a sum that is simply sent is a gift, whatever is said beside it. */
function isTreaty(terms: TreatyTerm[], { guesses, fault }: PostSentence, text: string): boolean {
  const isBond = ({ kind }: TreatyTerm): boolean => !['payment', 'tribute', 'cession', 'promise'].includes(kind);
  if (terms.some(isBond)) return true;
  const isSent = guesses.some(
    ({ order, confidence }) => confidence === 'sure' && ['trade', 'every turn'].includes(order.type),
  );
  if (isSent && !/\b(?:propos|lend|borrow|treaty|offer)|(?:^|(?:i|ill|to) )loan/.test(text)) return false;
  const isLasting = terms.some((term) => term.kind === 'tribute' || (term.kind === 'payment' && term.on !== undefined));
  const isNamed =
    /\b(?:treaty|pact|ced\w+|lend\w*|borrow\w*)\b|^propose to/.test(text) && (!isSent || fault !== undefined);
  return isLasting || (terms.length > 0 && isNamed);
}

function proposal(partner: SeatId, terms: TreatyTerm[], text: string, isSecret: boolean = false): Order {
  return { type: 'propose', partner, treaty: { secret: isSecret || HUSH.test(text), terms } };
}

/** Only where there is something to answer. With nobody named, it is whoever is the only one that it could be. */
function answerIn(
  reader: Reader,
  text: string,
  named: SeatId | undefined,
  recalled: SeatId | undefined,
): Order | undefined {
  const { world, writer } = reader;
  const { seat } = writer;
  for (const [type, said] of ANSWERS) {
    const at = said.exec(text)?.index;
    if (at === undefined) continue;
    const lead = text.slice(0, at);
    if (new RegExp(`\\b(?:${DENIED}|if|unless|you|or|would|id) (?:\\S+ ){0,2}$`).test(lead)) return undefined;
    const isAnswerable = (partner: SeatId): boolean => {
      if (type === 'refuse call') return world.calls.some(({ ally, friend }) => ally === seat && friend === partner);
      return textsFor(world, seat, type === 'forgive' ? 'renounce' : type, partner).length > 0;
    };
    const others = [
      ...treatyProposalsTo(world, seat).map(({ from }) => from),
      ...treatiesOf(world, seat).map((treaty) => otherParty(treaty, seat)),
    ];
    const [only, second] = [...new Set(others)].filter(isAnswerable);
    const partner = named ?? (recalled && isAnswerable(recalled) ? recalled : second ? undefined : only);
    if (!partner || !isAnswerable(partner)) continue;
    return type === 'forgive' || type === 'refuse call'
      ? { type, partner }
      : aboutTreaty(world, seat, type, partner, text);
  }
  return undefined;
}

/** "Make it three turns" changes what is on the table. New terms of a kind take the place of the old. */
function counterIn({ world, writer }: Reader, partner: SeatId, words: Word[], typed: string): Order[] {
  const [open, second] = textsFor(world, writer.seat, 'reject', partner);
  if (!open || second) return [];
  const cut = words.findIndex((_, index) =>
    /^(?:instead of|rather than|, not)\b/.test(wordsOf(words.slice(index, index + 2))),
  );
  const from = Math.max(
    0,
    words.findLastIndex((word, index) => index < (cut < 0 ? Infinity : cut) && isOneOf(word, 'make counter but how')),
  );
  const wanted = words.slice(from, cut > from ? cut : undefined);
  const given = looseTerms({ world, writer: writer.seat, partner, terms: open.terms }, wanted, typed);
  const span = given.length === 0 ? looseSpan(world, wanted) : undefined;
  if (given.length === 0 && !span) return [];
  const isWhole = given.some(({ kind }) => !['payment', 'tribute', 'promise'].includes(kind));
  const sum = given.length === 1 ? given.find((term) => 'goods' in term) : undefined;
  const priced = open.terms.findLast((term) => 'goods' in term);
  const kept = open.terms.map((term) =>
    term === priced && sum ? { ...term, goods: sum.goods } : withSpan(term, span, true),
  );
  const terms = isWhole || given.length > 1 ? given : priced && sum ? kept : [...kept, ...given];
  return [{ type: 'reject', partner, treaty: open }, proposal(partner, terms, wordsOf(words), open.secret)];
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
  const kept = sentence.guesses.filter(
    ({ order }) => !isProposal || !(isTransfer(order, partner) || order.type === 'declare war'),
  );
  const doubt = isProposal ? 'This may propose a treaty. Check its terms.' : 'This may be about a treaty.';
  sentence.guesses = [...orders.map((order): Guess => ({ order, confidence: 'likely', doubt })), ...kept];
  Object.assign(sentence, { isRequest: false, isPuzzling: false, misreading: undefined });
  if (sentence.clauses.length > 0) sentence.fault = undefined;
}

function withSpan(term: TreatyTerm, span: object | undefined, replaces: boolean = false): TreatyTerm {
  if (!span || ['payment', 'cession', 'end of war', 'surrender', 'promise'].includes(term.kind)) return term;
  const { turns, until, ...rest } = term as TreatyTerm & { turns?: number; until?: number };
  return (turns ?? until) && !replaces ? term : ({ ...rest, ...span } as TreatyTerm);
}

/** A bond that is named twice is one term, and a length that is given once is for the whole treaty. */
function tidied(terms: TreatyTerm[]): TreatyTerm[] {
  const timed = terms.flatMap((term): object[] =>
    'turns' in term ? [{ turns: term.turns }] : 'until' in term ? [{ until: term.until }] : [],
  );
  const isBond = (term: TreatyTerm): boolean =>
    ['peace', 'alliance', 'guarantee', 'vassalage', 'end of war'].includes(term.kind);
  return terms
    .filter((term, index) => !isBond(term) || terms.findIndex(({ kind }) => kind === term.kind) === index)
    .map((term) => withSpan(term, timed.length === 1 ? timed[0] : undefined))
    .slice(0, MAX_TERMS);
}
