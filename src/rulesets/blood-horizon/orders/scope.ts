import type { SeatId } from '../../../engine/people.ts';
import { callsOff, denies, type Mood, OPENS_CONDITION, timeOf } from '../../../language/moods.ts';
import { cue, wordsOf } from '../../../language/tokens.ts';
import type { ProvinceId } from '../order.ts';
import { isThing, paddingOf, turnsIn } from './prose/clauses.ts';
import { named } from './prose/guess.ts';
import { means, type Word } from './prose/mentions.ts';
import { isRequestLabel } from './prose/requests.ts';

/** What headings and labels say of the words under them. */
export interface Scope {
  /** The nearest label's words, for testing with cues. */
  label: string;
  /** That label is on the sentence's own line, or is a short heading just for this. */
  isOwnLabel?: boolean;
  /** The label's verb, as in "Recruit:", and the things that it names, as in "Marketplace output:". */
  verb?: Word | undefined;
  things: Word[];
  place?: ProvinceId | undefined;
  /** Whom the words are to or about. */
  rival?: SeatId | undefined;
  mood: Mood;
  /** The heading that sets a condition or another turn, as typed. */
  proviso?: string | undefined;
  /** It heads a set of orders with the number of a turn that is not the open one. */
  isMisdated?: boolean;
  /** It names the open turn. */
  isDated?: boolean;
  /** The words are what the warlord does, or what they have, or could be either. */
  isAction?: boolean;
  isActionLabel?: boolean;
  isStatus?: boolean;
  isEither?: boolean;
  isStanding?: boolean;
  /** They sum up the story. */
  isSummary?: boolean;
  /** They correct what is above. */
  isEdit?: boolean;
  /** The label may be the name of someone who speaks. */
  isSpeech?: boolean;
}

export const OPEN_SCOPE: Scope = { label: '', things: [], mood: 'plain' };

const SUMMARY = cue(
  'ooc|tl|tldr|dr|summary|mechanics|mechanically|crunch|in short|in game terms|game terms|translation',
);
const EDIT = cue('edit|edited|eta|update|updated|correction|amendment|amended|revised|revision|errata|addendum');
const ACTION = cue(`orders?|actions?|moves?|spend\\w*|spent|expenses?|expenditures?|purchases?|outgoings?|outlays?|out|
  debits?|new|this turn|decrees?|directives?|military|economy|economic|projects?|queue|to ?do|shopping|works|step|
  infrastructure|development|costs?|changes?`);
const STATUS =
  cue(`current|currently|existing|have|has|owned|holdings?|stats|status|stock\\w*|treasury|income|revenue|upkeep|
  maintenance|starting|start|opening|ending|end|closing|balance|totals?|net|resources|provinces|territor\\w+|inventory|assets|
  roster|garrison|on hand|remaining|left|intel\\w*|situation|faction|traits?|enemy|result\\w*|after|before|overview|keeping|staying|credits?|^in$`);
const EITHER = cue('army|armies|units|troops|forces|buildings|structures');
const STANDING = cue('standing orders?$|(?:every|each) turn|recurring');
const TOPIC = cue(`morning|afternoon|evening|night|dawn|dusk|day|week|item|first|second|third|other|misc|notes?|plans?|
  battle|war|general|ps|p s|publicly|public|privately|policy|policies|stance|tactics|name|research|resolved|also|<number>`);
const MAX_LABEL_WORDS = 7;

/** The scope inside a label or a heading, or undefined if the words are too many to be one. */
export function within(outer: Scope, words: Word[], typed: string, isHeading: boolean = false): Scope | undefined {
  const label = wordsOf(words.filter(({ kind }) => kind !== 'mark'));
  const isCondition = OPENS_CONDITION.exec(label)?.index === 0 || /^(?:when|once|in case|should)\b/.test(label);
  const turns = turnsIn(words);
  const time =
    timeOf(label.replace(/\balready\b(?=.{12})|(?<=<building>.*|\w+ )already/, ''), turns) ??
    (/\b(?:planned|projected|upcoming|future|goals?|ideas?|options?|maybe)\b/.test(label) ? 'later' : undefined);
  const verb = words.findLast(
    (word) =>
      word.verb &&
      !means(word, 'own') &&
      !/^(?:orders?|turns?|spend|spending|start|starting|opening|end|ending|income|do|go|name|like|want|need|war|work|works)$/.test(
        word.word,
      ),
  );
  const isAction = ACTION.test(label) || SUMMARY.test(label) || time === 'now' || means(verb, 'acquire', 'get');
  const isStatus =
    STATUS.test(label) &&
    paddingOf(words) <= 4 &&
    !/\b(?:approved|ordered)\b/.test(label) &&
    !means(verb, 'acquire') &&
    !/\b(?:new|orders?|actions?)\b/.test(label);
  if (paddingOf(words) > MAX_LABEL_WORDS && !isCondition && !time && !verb && !isAction) return undefined;

  const place = named(words, 'place') ?? (paddingOf(words) === 0 ? named(words, 'abroad') : undefined);
  const rival = named(words, 'rival');
  const isTopic =
    isAction ||
    isStatus ||
    verb !== undefined ||
    EITHER.test(label) ||
    EDIT.test(label) ||
    TOPIC.test(label) ||
    STANDING.test(label) ||
    isRequestLabel(label) ||
    words.some(({ kind }) => kind !== 'word' && kind !== 'mark');
  const isDenial =
    callsOff(label) ||
    (denies(label) && paddingOf(words) <= 4 && /:\W*$/.test(typed) && !/^(?:\w+ )?no <number>|^no\b/.test(label));
  const isAnew =
    time === 'now' || /^(?:\w+ )?(?:orders|actions)$/.test(label) || SUMMARY.test(label) || EDIT.test(label);
  const mood = isCondition
    ? 'conditional'
    : isDenial
      ? 'denied'
      : time && time !== 'now'
        ? time
        : (isAnew && !outer.isMisdated) || time === 'now'
          ? 'plain'
          : outer.mood;
  const isMisdated =
    (turns.length > 0 || /^orders for next turn$/.test(label)) && mood !== 'plain'
      ? (isHeading || mood === 'earlier' || /\b(?:orders|actions)\b/.test(label)) &&
        !/\b(?:recap|plans?|planned|results?|report|summary|projected|review)\b/.test(label)
      : mood === outer.mood && outer.isMisdated;
  return {
    label: isTopic ? label : outer.label,
    isOwnLabel: isTopic || outer.isOwnLabel === true,
    verb: verb ?? (place || !isTopic ? outer.verb : undefined),
    things: words.filter((word) => isThing(word) || word.kind === 'trait'),
    place: place ?? outer.place,
    rival: rival ?? outer.rival,
    mood,
    proviso: mood === outer.mood ? outer.proviso : typed,
    isMisdated: isMisdated === true,
    isDated: time === 'now',
    isAction: !isStatus && (isAction || (outer.isAction === true && !EITHER.test(label))),
    isActionLabel: !isStatus && isAction && label !== '<turn>',
    isStatus: isStatus || (outer.isStatus === true && !isAction && !verb),
    isEither:
      !isAction &&
      (EITHER.test(label) ? outer.isAction !== true || outer.label === '<turn>' : outer.isEither === true && !verb),
    isStanding: STANDING.test(label) || (outer.isStanding === true && !isAnew),
    isSummary: SUMMARY.test(label) || outer.isSummary === true,
    isEdit: EDIT.test(label) || outer.isEdit === true,
    isSpeech: !isTopic && /^(?:\p{Lu}\p{Ll}+ ){1,2}\p{Lu}\p{Ll}+:$/u.test(typed) && !isHeading,
  };
}
