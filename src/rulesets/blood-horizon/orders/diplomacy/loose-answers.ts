import type { SeatId } from '../../../../engine/people.ts';
import { cue, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import type { Order, TreatyTerm } from '../../order.ts';
import { otherParty, treatiesOf } from '../../treaties/schedule.ts';
import type { Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import { HUSH, proposal, tidied, withSpan } from './drafting.ts';
import { looseSpan, looseTerms } from './loose-terms.ts';
import { type Answering, aboutTreaty, proposalsInView, textsFor } from './which-treaty.ts';

// Signing, rejecting, countering and renouncing, in the writer's own words.

export const TREATY = `treaty|treaties|pact|accord|agreement|alliance|truce|peace|cease ?fire|armistice|nap|loan|vassalage|fealty|oath|
  guarantee|embargo|tribute|arrangement`;
const OFFER = `${TREATY}|proposals?|offers?|terms|deal|counter\\w*`;
export const NEAR = '(?:\\S+ ){0,6}';
export const DENIED = '(?:not|never|wont|dont|cant|cannot|no way|refuse to|decline to)';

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
      (?:pacts|treatys|alliances|deals) (?:dead|over|off|void)|consider ${NEAR}(?:${TREATY}) ${NEAR}(?:over|void|ended|broken|dead)|no longer (?:\\S+ )?(?:vassal|all(?:y|ies|ied)|bound)|no more tribute`),
  ],
  [
    'reject',
    cue(`(?:reject\\w*|declin\\w+|refus\\w+|spurn\\w*|turn\\w* down|pass on|no to|${DENIED} (?:be )?(?:sign|accept|agree|tak)\\w*) ${NEAR}(?:${OFFER}|<rival>|it|that)|
      (?:${OFFER}) ${NEAR}(?:rejected|declined|refused)|no (?:deal|thanks|thank you)|(?:${OFFER}) .*(?:refusal|hard pass|nope|: no|: pass)|^<rival> [:-] (?:no|nope|pass|declin\\w+|reject\\w*)|not interested|answer (?:\\S+ ){0,2}is no|(?:i|we) (?:reject|decline|refuse)$|turn\\w* <rival> down|${DENIED} sign\\w*`),
  ],
  [
    'sign',
    cue(`(?:accept\\w*|sign(?:s|ed|ing)?(?! up)|ratif\\w+|agree\\w*|tak(?:e|es|ing)|yes to|seal\\w*|consent\\w*) ${NEAR}(?:${OFFER})|^(?:sign|accept) <rival>$|
      (?:${OFFER}) ${NEAR}(?:accepted|signed|agreed|acceptable|fine|good)|(?:i|we|ill) (?:\\w+ )?(?:accept|agree|sign)(?! (?:<number>|up))|(?:its|have|got|yourself) a deal|^(?:<rival> \\S )?(?:deal|agreed|accepted|signed)|(?:name|seal|mark|signature|wax|ink|thumb) (?:to|on)|shak\\w+ (?:on it|<rival> hand)|^<rival> [:-] (?:yes|ok|okay|accept|sign)`),
  ],
];

const COUNTERING = cue('counter\\w*|instead|make (?:it|that)|rather|too (?:long|much|steep|high|short|low)|but only');

/** Only where there is something to answer. With nobody named, it is whoever is the only one that it could be. */
export function answerIn(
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
      ...proposalsInView(world, seat).map(({ from, to }) => (from === seat ? to : from)),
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
export function counterIn({ world, writer }: Reader, partner: SeatId, words: Word[], typed: string): Order[] {
  const [open, second] = textsFor(world, writer.seat, 'reject', partner);
  if (!open || second || !COUNTERING.test(wordsOf(words))) return [];
  const cut = words.findIndex((_, index) =>
    /^(?:instead of|rather than|, not)\b/.test(wordsOf(words.slice(index, index + 2))),
  );
  const from = Math.max(
    0,
    words.findLastIndex(
      (word, index) => index < (cut < 0 ? Infinity : cut) && isOneOf(word, 'make counter but how take'),
    ),
  );
  const wanted = words.slice(from, cut > from ? cut : undefined);
  const given = looseTerms({ world, writer: writer.seat, partner, terms: open.terms }, wanted, typed);
  const isTimed = given.some((term) => 'turns' in term || 'until' in term);
  const span = isTimed ? undefined : looseSpan(world, wanted);
  if (given.length === 0 && !span && (open.secret || !HUSH.test(wordsOf(words)))) return [];
  const isWhole = given.some(({ kind }) => !['payment', 'tribute', 'promise', 'cession'].includes(kind));
  const sum = given.length === 1 ? given.find((term) => 'goods' in term) : undefined;
  const priced = open.terms.findLast((term) => 'goods' in term);
  const isSwapped = (term: TreatyTerm): boolean =>
    term.kind === 'cession' && given.some(({ kind }) => kind === 'cession');
  const kept = open.terms
    .filter((term) => !isSwapped(term))
    .map((term) => (term === priced && sum ? { ...term, goods: sum.goods } : withSpan(term, span, true)));
  const terms = isWhole || given.length > 1 ? tidied(given) : priced && sum ? kept : [...kept, ...given];
  return [{ type: 'reject', partner, treaty: open }, proposal(partner, terms, wordsOf(words), open.secret)];
}
