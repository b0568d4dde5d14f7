import type { SeatId } from '../../../../engine/people.ts';
import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import type { Order } from '../../order.ts';
import { otherParty, treatiesOf } from '../../treaties/schedule.ts';
import type { Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import { type Answering, aboutTreaty, kindsIn, proposalsInView, textsFor } from './which-treaty.ts';

// Signing, rejecting and renouncing, in the writer's own words. There are few things that a writer could be answering, so
// it is enough to know which of them the words are about, and which way they lean.

export const TREATY =
  cue(`treaty|treatys|treaties|pacts?|accords?|agreement|alliances?|truce|peace|cease ?fire|armistice|nap|loan|
  vassal\\w*|fealty|oath|guarantee|embargo|tribute|arrangement|compact|covenant|non ?aggression`);
export const OFFER = cue('proposals?|proposition|offers?|terms|deals?|counter\\w*|draft|demands?|overture|ultimatum');
const PAPER = cue('papers?|parchment|document|scroll|letter|contract|envoy|messenger|emissary|answer|hand');

const YES =
  cue(`accept(?:s|ed|ing|able|ance)?|(?:counter)?sign(?:s|ed|ing)?(?! of)|ratif\\w+|agree(?:s|d|ing|able)?|consent\\w*|
  assent\\w*|approv\\w+|(?:a|^|[;,:]) ?deal(?= [;!,]|$)|(?:im|count (?:me|us)) in`);
const NO =
  cue(`reject\\w*|declin\\w+|refus\\w+|spurn\\w*|rebuff\\w*|turn\\w* (?:\\S+ ){0,4}down|unacceptable|unsigned|denied|veto\\w*|
  no (?:deal|thanks|thank you|way|chance|dice)|not (?:interested|a chance|happening)|(?:is|says?|a) no(?= [;!,]|$| to| from| on)`);
/** These lean one way only beside a mention of the offer. */
const WARM =
  cue(`yes|aye|yep|yeah|yup|ok|okay|sure|fine|good|fair|works|suits?|done|gladly|happily|welcome\\w*|very well|so be it|tak(?:e|es|ing)|
  seal\\w*|shak\\w+|handshake|clasp\\w*|nods?|ink\\w*|pen|quill|signature|(?:my|his|her|our) (?:name|mark)|thumb\\w*|wax|stamp\\w*`);
const COLD =
  cue(`no(?= [;!,]|$| to)|nope|nah|nay|never|pass|shove|stuff|stick|burn\\w*|fire|flames?|brazier|tears?|tore|rip\\w*|shred\\w*|crumpl\\w+|
  toss\\w*|bin|trash|latrine|spits? (?:on|at)|insult\\w*|joke|hell|get (?:lost|bent|out)|forget|dismiss\\w*|scorn\\w*|rather die|dead body|can keep|empty handed`);
const BREAKING =
  cue(`renounc\\w+|pull\\w* (?:my|our|out)|repudiat\\w+|denounc\\w+|tear\\w*|tore|torn|rip\\w*|shred\\w*|burn\\w*|break\\w*|broken|dissol\\w+|cancel\\w*|terminat\\w+|
  end(?:s|ed|ing)?(?! (?:\\w+ ){0,2}(?:war|date|of|<turn>))|void\\w*|null\\w*|annul\\w*|abrogat\\w+|revok\\w+|rescind\\w*|scrap(?:s|ped|ping)?|sever\\w*(?<!several)|
  quit\\w*(?<!quite)|exit\\w*|ditch\\w*|drop\\w*|leav(?:e|es|ing)(?! (?:me|us|you|each|to))|abandon\\w*|withdr[ae]w\\w*|(?:pull|back|walk|im|are|want)\\w* (?:out|away)|
  (?:throw|cast|call)\\w* (?:\\S+ ){0,3}off|(?:is|are|im|\\w+s) (?:\\w+ )?(?:over|off|dead|finished|done|through|ash|dust)|no (?:longer|more)(?! (?:war|fight|attack))`);
const TAKING_BACK = cue(
  'withdr[ae]w\\w*|retract\\w*|rescind\\w*|revok\\w+|tak\\w+ (?:\\S+ )?back|cancel\\w*|off the table',
);
const FORGIVING = cue('forgiv\\w+|waiv\\w+|writ\\w+ off|cancel\\w*|wip\\w+');
const SHIRKING = cue('refus\\w+|declin\\w+|ignor\\w+|(?:not|wont|dont) (?:be )?(?:answer|honou?r|heed)\\w*');

const DENIALS = 'not never wont dont cant cannot isnt arent doesnt nobody neither nor';
/** After one of these, the deed is someone else's or only supposed. */
const SUPPOSING = 'if unless until you u or would id';
/** "No intention of signing" is a denial too. */
const DISOWNED = 'to way intention intent plan plans wish desire need reason interest';
const MAX_TERSE = 6;

/** How often the words say it, and how often they deny it. */
function tally(said: RegExp, words: Word[]): { said: number; denied: number } {
  const text = wordsOf(words);
  const leads = [...text.matchAll(new RegExp(said, 'g'))]
    .map(({ index }) =>
      (
        text
          .slice(0, index)
          .split(/[,;:?!] /)
          .at(-1) ?? ''
      )
        .split(' ')
        .slice(-5),
    )
    .map((lead) => lead.map((word) => ({ word })))
    .filter(
      (lead) =>
        !lead.slice(-3).some((word) => isOneOf(word, SUPPOSING)) ||
        /you (?:have|got) $/.test(lead.map(({ word }) => word).join(' ')),
    );
  const isDenied = (lead: { word: string }[]): boolean =>
    lead.some(
      (word, at) =>
        isOneOf(word, DENIALS) ||
        (isOneOf(word, 'refuse refuses decline declines no') && isOneOf(lead[at + 1], DISOWNED)),
    );
  const denied = leads.filter(isDenied).length;
  return { said: leads.length - denied, denied };
}

/** Above 0 for yes and below it for no. Plain words outweigh gestures, which count only with `isAboutOffer`. */
export function leaningOf(words: Word[], isAboutOffer: boolean): number {
  const yes = tally(YES, words);
  const plain = yes.said - yes.denied - tally(NO, words).said;
  if (plain !== 0 || !isAboutOffer) return plain;
  const warm = tally(WARM, words);
  return warm.said - warm.denied - 2 * tally(COLD, words).said;
}

type Answer = Answering | 'forgive' | 'refuse call';

/** What the words would do to this partner, whether or not there is anything to do it to. The first is the likeliest. */
export function answersMeant({ world, writer }: Reader, words: Word[], partner: SeatId | undefined): Answer[] {
  const text = wordsOf(words);
  const says = (said: RegExp): boolean => tally(said, words).said > 0;
  const offers = partner ? textsFor(world, writer.seat, 'sign', partner) : [];
  const kinds = kindsIn(text);
  const isOfOthers = kinds.length > 0 && !offers.some(({ terms }) => terms.some(({ kind }) => kinds.includes(kind)));
  const isTerse = words.filter(({ kind }) => kind !== 'mark').length <= MAX_TERSE && hasOneOf(words, '<rival>');
  const isOfBond = TREATY.test(text) || /\b(?:deals?|all(?:y|ies|ied)|bound|overlord)\b/.test(text);
  const isOfOffer = OFFER.test(text) || TREATY.test(text) || (PAPER.test(text) && hasOneOf(words, '<rival>'));
  const isOwnOffer = /\b(?:my|our) (?:\S+ ){0,2}(?:offer|proposal)/.test(text);
  const leaning = isOwnOffer ? 0 : leaningOf(words, offers.length > 0 && !isOfOthers && (isOfOffer || isTerse));
  const isRenouncing = isOfBond && says(BREAKING) && !/\b(?:offers?|proposals?|propose)\b/.test(text);
  const meant: [Answer, boolean][] = [
    ['forgive', /\b(?:debts?|arrears|owes?)\b/.test(text) && says(FORGIVING)],
    ['refuse call', hasOneOf(words, 'call summons') && SHIRKING.test(text)],
    ['withdraw proposal', OFFER.test(text) && says(TAKING_BACK)],
    ['renounce', isRenouncing && (isOfOthers || leaning <= 0)],
    ['reject', leaning < 0],
    ['sign', leaning > 0],
  ];
  return meant.flatMap(([answer, isMeant]) => (isMeant ? answer : []));
}

/** Only where there is something to answer. With nobody named, it is whoever is the only one that it could be. */
export function answerIn(
  reader: Reader,
  words: Word[],
  named: SeatId | undefined,
  recalled: SeatId | undefined,
): Order | undefined {
  const { world, writer } = reader;
  const { seat } = writer;
  const answerTo = (partner: SeatId): Order[] => {
    const type = answersMeant(reader, words, partner).find((answer) =>
      answer === 'refuse call'
        ? world.calls.some(({ ally, friend }) => ally === seat && friend === partner)
        : textsFor(world, seat, answer === 'forgive' ? 'renounce' : answer, partner).length > 0,
    );
    if (type === 'forgive' || type === 'refuse call') return [{ type, partner }];
    return type ? [aboutTreaty(world, seat, type, partner, wordsOf(words))] : [];
  };
  if (named) return answerTo(named)[0];
  const others = new Set([
    ...proposalsInView(world, seat).map(({ from, to }) => (from === seat ? to : from)),
    ...treatiesOf(world, seat).map((treaty) => otherParty(treaty, seat)),
  ]);
  const [only, second] = [...others].flatMap(answerTo);
  return (recalled && answerTo(recalled)[0]) || (second ? undefined : only);
}
