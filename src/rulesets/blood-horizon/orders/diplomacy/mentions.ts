import { cue, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import type { Amounts } from '../../content/values.ts';
import type { TreatyTerm } from '../../order.ts';
import type { Word } from '../prose/words.ts';

// What a sentence about a treaty mentions: the things agreed, and the words that say when and for how long.

/** Its words run from `start` up to `end`. Clauses are counted from 0. */
interface Placed {
  start: number;
  end: number;
  clause: number;
}

export type Topic = Placed &
  (
    | { kind: Exclude<TreatyTerm['kind'], 'payment' | 'tribute' | 'cession' | 'promise'> }
    /** With no goods it is "pay it back", and with a `count` "five back": the goods named before. */
    | { kind: 'goods'; goods?: Amounts; count?: number }
    | { kind: 'land'; province: string }
  );

export type Timing = Placed & {
  turns?: number;
  until?: number;
  on?: number;
  from?: number;
  isRecurring?: boolean;
  isEndless?: boolean;
};

const opening = (source: string): RegExp => new RegExp(`^${cue(source).source}`);

const BONDS: [Topic['kind'], RegExp][] = [
  [
    'end of war',
    opening(`(?:end|stop|halt|cease|finish)\\w* (?:to )?(?:\\w+ ){0,2}(?:war|fighting|hostilities|bloodshed)|white peace|
      call\\w* off (?:\\w+ )?(?:war|attack|siege|assault|invasion)|(?:war|fighting) (?:ends|stops|is over)`),
  ],
  [
    'peace',
    opening(`peace|truce|cease ?fire|armistice|non? ?aggression|nap|(?:guns|weapons|arms|blades) down|stand down|hold (?:\\w+ )?fire|bury the hatchet|
      stop (?:shooting|killing|raiding)|(?:not|never|dont|wont) (?:to )?(?:attack|fight) (?:each|one)|
      neither (?:of us |side )?(?:will |shall )?attacks?|leaves? (?:each other|one another|me|us|you) (?:alone|be|in peace)|no (?:attacks|attacking|war|fighting|hostilities)`),
  ],
  [
    'alliance',
    opening(`alliances?|ally(?:ing)?(?= with| ourselves| against| for|$| \\?)|(?:be|become|as|are) (?:my |our |your )?all(?:ies|y)|allied|allies(?= , then| then| \\?|$)|
      (?:mutual )?defen[cs]\\w+ (?:pact|treaty|agreement)|mutual (?:defen[cs]e|aid|protection)|defend (?:each other|one another)|(?:join forces|team up|band together)`),
  ],
  [
    'vassalage',
    opening('vassal\\w*|fealty|homage|overlord|liege|kneels?|bends? (?:the|my|your|his|her) knee|suzerain\\w*'),
  ],
  [
    'guarantee',
    opening(`guarantee\\w*|guarantor|protect(?:s|ion|or)?|(?:defend|shield)s? (?:you|me|us|him|her|<rival>)|
      comes? to (?:your|my|our|his|her) (?:aid|defen[cs]e)`),
  ],
  [
    'embargo',
    opening(`embargo\\w*|boycott\\w*|blockad\\w+|sanctions?|
      (?:no|not|stop|stops|cease|cut off|neither|never|nobody|wont|dont|refuse) (?:\\w+ ){0,4}?(?:trad\\w+|sell\\w*|deal\\w*)(?= .*<rival>)`),
  ],
  [
    'surrender',
    opening(
      'surrender\\w*(?! <place>| <abroad>)|(?:i|we) give up(?! <)|capitulat\\w+|(?:yield|concede)s?(?! <)|lay down (?:my|our|your) arms',
    ),
  ],
];

const TURNS = 'turns?|rounds?|seasons?';
const REPAYING = cue('back|repa(?:y|ys|id|yment|yable|ying)|return(?:s|ed)?|owes?|due');
const PAYING_IT_BACK = opening(
  'repa(?:y|ys|id|yment|yable)|(?:pay|pays|paid|give|gives|return|returns|due) (?:\\w+ ){0,2}back|returned',
);
const JOINTS = ', ; ? ! : and but plus then while if provided also &';

/** `turn` is the open one. */
export function mentionsIn(words: Word[], turn: number): { topics: Topic[]; timings: Timing[] } {
  const topics: Topic[] = [];
  const timings: Timing[] = [];
  let clause = 0;
  for (let start = 0; start < words.length; ) {
    const ahead = words.slice(start, start + MAX_AHEAD);
    const timing = timingAt(ahead, turn);
    const topic = timing ? undefined : topicAt(words, start);
    const length = (timing ?? topic)?.length ?? 1;
    const placed = { start, end: start + length, clause };
    if (timing) timings.push({ ...timing.found, ...placed });
    else if (topic) topics.push({ ...topic.found, ...placed } as Topic);
    else if (isOneOf(ahead[0], JOINTS)) clause += 1;
    start += length;
  }
  // "Repay me 5 Supplies" is one payment, and "pay it back" is one only where no sum follows.
  const isEcho = (topic: Topic, next: Topic | undefined): boolean =>
    topic.kind === 'goods' && !topic.goods && !topic.count && next?.kind === 'goods' && next.start - topic.end < 6;
  const isSummed = (topic: Topic, last: Topic | undefined): boolean =>
    topic.kind === 'goods' &&
    !topic.goods &&
    !topic.count &&
    last?.kind === 'goods' &&
    last.end === topic.start &&
    last !== topics[0];
  return {
    topics: topics.filter((topic, index) => !isEcho(topic, topics[index + 1]) && !isSummed(topic, topics[index - 1])),
    timings,
  };
}

const MAX_AHEAD = 14;

function topicAt(words: Word[], start: number): { length: number; found: object } | undefined {
  const ahead = words.slice(start, start + MAX_AHEAD);
  const [first] = ahead;
  const text = wordsOf(ahead);
  if (first?.kind === 'place' || first?.kind === 'abroad')
    return { length: 1, found: { kind: 'land', province: first.name } };
  if (first?.kind === 'number') return goodsAt(words, start);
  if (/^an? <resource>/.test(text))
    return { length: 2, found: { kind: 'goods', goods: { [ahead[1]?.name ?? '']: 1 } } };
  for (const [kind, said] of [...BONDS, ['goods', PAYING_IT_BACK] as const]) {
    const [match] = said.exec(text) ?? [];
    if (match) return { length: match.split(' ').length, found: { kind } };
  }
  return undefined;
}

function goodsAt(words: Word[], start: number): { length: number; found: object } | undefined {
  const goods: Amounts = {};
  let end = start;
  for (let at = start; words[at]?.kind === 'number'; at = end + Number(isOneOf(words[end], ', and + & plus'))) {
    const offset = words
      .slice(at + 1, at + 4)
      .findIndex((word) => !isOneOf(word, 'of units more my your extra barrels crates drums cans loads tons'));
    const resource = words[at + 1 + offset];
    if (resource?.kind !== 'resource' || resource.name in goods) break;
    goods[resource.name] = Number(words[at]?.name);
    end = at + offset + 2;
  }
  if (end > start) return { length: end - start, found: { kind: 'goods', goods } };
  const next = words[start + 1];
  const isBare =
    !next || next.kind === 'mark' || isOneOf(next, 'back on by at in next due a per each <turn> when now to');
  const around = wordsOf(words.slice(Math.max(0, start - 4), start + 4));
  const isSum = REPAYING.test(around) || /\b(?:pays?|get|for|it|want|give|gives) /.test(around);
  return isBare && isSum ? { length: 1, found: { kind: 'goods', count: Number(words[start]?.name) } } : undefined;
}

type Times = Omit<Timing, keyof Placed>;

/** Each is given the number in its words, or the turn that they name, and the open turn. */
const TIMINGS: [RegExp, (number: number, turn: number) => Times][] = [
  [opening(`(?:each|every|per|a|/) (?:${TURNS})(?! (?:of|truce|peace))`), () => ({ isRecurring: true })],
  [opening(`(?:each|every \\w+) of the (?:next )?<number> (?:${TURNS})`), (turns) => ({ isRecurring: true, turns })],
  [
    opening('(?:until|till|til|through|thru|up to|to|ending|ends|expir\\w+) (?:\\w+ ){0,3}<turn>'),
    (until) => ({ until }),
  ],
  [opening('(?:from|starting|beginning) (?:\\w+ )?<turn>'), (from) => ({ from })],
  [opening(`(?:from|starting|beginning) next (?:${TURNS})`), (_, turn) => ({ from: turn + 1 })],
  [opening('<turn>'), (on) => ({ on })],
  [opening(`next (?:${TURNS})`), (_, turn) => ({ on: turn + 1 })],
  [
    opening(`(?:in|after|within) <number> (?:${TURNS})|<number> (?:${TURNS}) (?:later|from now|hence)`),
    (turns, turn) => ({ on: turn + turns }),
  ],
  [opening(`<number> (?:more |full )?(?:${TURNS})|<number> times`), (turns) => ({ turns })],
  [opening(`for (?:the )?next <number>(?! <| ${TURNS})`), (turns) => ({ turns })],
  [opening(`for (?:a|this) (?:${TURNS})`), () => ({ turns: 1 })],
  [
    opening('for ?ever|permanent\\w*|perpetu\\w+|eternal|indefinite\\w*|lasting(?! <)|for good|rest of the game'),
    () => ({ isEndless: true }),
  ],
];

function timingAt(ahead: Word[], turn: number): { length: number; found: Times } | undefined {
  const text = wordsOf(ahead);
  for (const [said, times] of TIMINGS) {
    const length = said.exec(text)?.[0].split(' ').length;
    if (!length) continue;
    const figure = ahead.slice(0, length).findLast(({ kind }) => kind === 'number' || kind === 'turn');
    return { length, found: times(Number(figure?.name) + (figure?.kind === 'turn' ? turn : 0), turn) };
  }
  return undefined;
}
