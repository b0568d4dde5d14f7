import type { SeatId } from '../../../engine/people.ts';
import { callsOff, denies, type Mood, OPENS_CONDITION, timeOf } from '../../../language/moods.ts';
import { cue, isOneOf, wordsOf } from '../../../language/tokens.ts';
import type { ProvinceId } from '../order.ts';
import { isName, isThing, means, named, paddingOf, turnsIn, type Word } from './prose/words.ts';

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
  /** The nearest label itself, and not only one above it, says that the words are deeds. */
  isActionLabel?: boolean;
  /** The words are what the warlord does, or what they have, or could be either. */
  isAction?: boolean;
  isStatus?: boolean;
  isEither?: boolean;
  isStanding?: boolean;
  /** Some label above them asks for secrecy. */
  isSecret?: boolean;
  /** They sum up the story. */
  isSummary?: boolean;
  /** They correct what is above. */
  isEdit?: boolean;
  /** The label may be the name of someone who speaks. */
  isSpeech?: boolean;
}

export const OPEN_SCOPE: Scope = { label: '', things: [], mood: 'plain' };

const SUMMARY = cue(
  'ooc|out of character|tl|tldr|dr|summary|mechanics|mechanically|crunch|in short|game terms|translation',
);
const EDIT = cue('edit|edited|eta|update|updated|correction|amendment|amended|revised|revision|errata|addendum');
const ACTION = cue(`orders?|actions?|moves?|spend\\w*|spent|expenses?|expenditures?|purchases?|outgoings?|outlays?|out|
  debits?|new|this turn|decrees?|directives?|military|economy|economic|projects?|queue|to ?do|shopping|works|step|
  infrastructure|development|costs?|changes?`);
const STATUS = cue(`current|currently|existing|have|has|owned|holdings?|stats|status|stock\\w*|treasury|income|revenue|
  upkeep|maintenance|starting|start|opening|ending|end|closing|balance|totals?|net|resources|provinces|territor\\w+|
  inventory|assets|order of battle|running|reserved|turf|gang|active|likes|dislikes|roster|garrison|on hand|remaining|left|intel\\w*|situation|faction|traits?|enemy|result\\w*|after|
  before|overview|keeping|staying|owns|lands?|credits?|^in$`);
const NO_STATUS = cue('new|orders?(?! of battle)|actions?|approved|ordered');
const EITHER = cue('men|army|armies|units|troops|forces|buildings|structures');
const STANDING = cue('standing orders?$|(?:every|each) turn|recurring');
const SECRET = cue('(?<!not )(?:secrets?|private|confidential)');
const REQUEST = cue(`ask|asks|request|requests|question|questions|q|query|gm|qm|ref|referee|diplomacy|diplomatic|
  espionage|intrigue|spy|spying|covert|secret|special|message|letter|conditional|contingency|offer|proposal`);
/** These say only that the label is no speaker's name. */
const TOPIC = cue(`morning|afternoon|evening|night|dawn|dusk|day|week|item|first|second|third|other|misc|notes?|plans?|
  battle|war|general|ps|p s|publicly|public|privately|policy|policies|stance|tactics|name|research|resolved|also`);
const PLANNED = cue('planned|projected|upcoming|future|goals?|ideas?|options|to decide|maybe');
const LOOKING_ON = cue('recap|plans?|planned|results?|report|summary|projected|review');
const ORDERS = cue('orders|actions');
/** In a label these are nouns. */
const NO_VERBS =
  'order orders turn turns spend spending start starting opening end ending income do go name like want need war work works';
const SPEAKER = /^(?:\p{Lu}\p{Ll}+ ){1,2}\p{Lu}\p{Ll}+:$/u;
const MAX_LABEL_WORDS = 7;

export function isRequestLabel(label: string): boolean {
  return REQUEST.test(label) && !/\b(?:orders?|only|eyes|actions|ooc)\b/.test(label);
}

/** The scope inside a label or a heading, or undefined if the words are too many to be one. */
export function within(outer: Scope, words: Word[], typed: string, isHeading: boolean = false): Scope | undefined {
  const label = wordsOf(words.filter(({ kind }) => kind !== 'mark'));
  const padding = paddingOf(words);
  const timing = timingOf(outer, words, label, typed, isHeading);
  const verb = words.findLast((word) => word.verb && !means(word, 'own') && !isOneOf(word, NO_VERBS));
  const isAction =
    ACTION.test(label) || SUMMARY.test(label) || timing.isDated === true || means(verb, 'acquire', 'get');
  if (padding > MAX_LABEL_WORDS && timing.mood === outer.mood && !verb && !isAction) return undefined;

  const isStatus = STATUS.test(label) && padding <= 4 && !NO_STATUS.test(label) && !means(verb, 'acquire');
  const isEither = EITHER.test(label);
  const isKnown =
    isAction ||
    isStatus ||
    isEither ||
    verb !== undefined ||
    words.some(isName) ||
    isRequestLabel(label) ||
    [EDIT, TOPIC, STANDING].some((kind) => kind.test(label));
  const place = named(words, 'place') ?? (padding === 0 ? named(words, 'abroad') : undefined);
  return {
    ...timing,
    label: isKnown ? label : outer.label,
    isOwnLabel: isKnown || outer.isOwnLabel,
    verb: verb ?? (place || !isKnown ? outer.verb : undefined),
    things: words.filter((word) => isThing(word) || word.kind === 'trait'),
    place: place ?? outer.place,
    rival: named(words, 'rival') ?? outer.rival,
    isAction: !isStatus && (isAction || (outer.isAction && !isEither)),
    isActionLabel: !isStatus && isAction && label !== '<turn>',
    isStatus: isStatus || (outer.isStatus && !isAction && !verb),
    isEither: !isAction && (isEither ? !outer.isActionLabel : outer.isEither && !verb),
    isStanding: STANDING.test(label) || (outer.isStanding && !startsAnew(label)),
    isSecret: SECRET.test(label) || (outer.isSecret && !/\bpublic/.test(label)),
    isSummary: SUMMARY.test(label) || outer.isSummary,
    isEdit: EDIT.test(label) || outer.isEdit,
    isSpeech: !isKnown && !isHeading && SPEAKER.test(typed),
  };
}

function startsAnew(label: string): boolean {
  return /^(?:\w+ )?(?:orders|actions)$|this turn/.test(label) || SUMMARY.test(label) || EDIT.test(label);
}

type Timing = Pick<Scope, 'mood' | 'proviso' | 'isMisdated' | 'isDated'>;

function timingOf(outer: Scope, words: Word[], label: string, typed: string, isHeading: boolean): Timing {
  const turns = turnsIn(words);
  // "I have a Barracks already, so:" leads up to this turn's orders.
  const time = timeOf(label.replace(/(?<=\S) already\b/, ''), turns) ?? (PLANNED.test(label) ? 'later' : undefined);
  const isRefusal = denies(label) && paddingOf(words) <= 4 && /:\W*$/.test(typed) && !/\bno\b/.test(label);
  if (OPENS_CONDITION.exec(label)?.index === 0 || /^(?:when|once|in case|should)\b/.test(label))
    return { mood: 'conditional', proviso: typed };
  if (isRefusal || callsOff(label)) return { mood: 'denied', proviso: typed };
  if (time === 'now') return { mood: 'plain', isDated: true };
  if (time) {
    const isNumbered = turns.length > 0 && (isHeading || time === 'earlier' || ORDERS.test(label));
    const isMisdated = (isNumbered && !LOOKING_ON.test(label)) || label === 'orders for next turn';
    return { mood: time, proviso: typed, isMisdated };
  }
  const { mood, proviso, isMisdated } = outer;
  return startsAnew(label) && !isMisdated ? { mood: 'plain' } : { mood, proviso, isMisdated };
}
