import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import type { Word } from '../prose/words.ts';

// Players talk about treaties far more than they make them. This tells the talk from the deed.

/** `own`: the writer does it now. `theirs`: it tells what a rival does, which may be a term. `talk`: nothing is done. */
export type Stance = 'own' | 'theirs' | 'talk';

export interface Remark {
  words: Word[];
  stance: Stance;
}

const PAST =
  cue(`last (?:turn|week|month|year|time|season|winter|spring|summer|autumn)|ago|yesterday|remember\\w*|used to|back when|
  as (?:agreed|promised)|already|nearly|almost|^had|(?:would|could|might|should) have|wouldve|recap|history|
  (?:deal|trade) .*is (?:done|settled)`);
const UNSURE =
  cue(`maybe|perhaps|might(?! (?:you|we|i))|may (?:just|well|yet|even|have to)|some ?day|<number> day|eventually|sooner or later|
  wonder\\w*|thinking|think (?:about|it over|on)|ponder\\w*|mull\\w*|muses?|debat\\w+|argu\\w+|whether|tempt\\w+|toy\\w* with|undecided|
  consider(?:s|ing)|wish(?! (?:to|for))|dream\\w*|imagine|depends|(?:not|havent|no) .*yet|(?:i|we) could|any day|
  ^next turn|(?:answer|decide|reply|respond|sign|offer|propose) (?:\\S+ ){0,5}(?:next turn|later|tomorrow)$`);
const HEARD = cue(
  `rumou?r\\w*|heard?(?! me)|gossip|word (?:is|on|has)|they say|apparently|reportedly|supposedly|i bet`,
);
const STANDING =
  cue(`current\\w*|notes|reminder|catching up|still (?:has|have|holds?|stands?|runs?|in|on|open)|remains? in|
  (?:im|am|are|is) (?:\\w+ )?(?:allied|at peace|bound)`);
const THREAT = cue('(?:be|are) wise|^(?!.*<number>).* or (?:else|i|we|ill)|^keep \\w+ing .* and (?:i|we|ill)');
const INQUIRY = cue(`^(?:(?:ooc|gm|ref|question|quick|so|also|btw|and|but|[,:(]) )*
  (?:(?:what|why|who|when|how)(?! about| say| do you| does .* sound| would you)|(?:do|does|did|is|are|can|should) (?!you|u |we |<rival> (?:lend|spare))\\S+)`);
const OF_ANYONE = cue('^(?:\\S+ ){0,2}(?:anyone|anybody|whoever)');
const TALK = [PAST, UNSURE, HEARD, STANDING, THREAT, OF_ANYONE];

const IF = 'if unless should once when provided assuming';
const ON_ATTACK = /^\w+ (?!you |u |either )(?:[^\s,]+ ){1,5}(?:attack|invad|declar|march|hit)/;
const ON_ANSWER =
  /^\w+ (?!you |u )(?:[^\s,]+ ){1,6}(?:sign|accept|agree|ratif|refus|reject|declin|through|turns? down|says)/;
/** After a rival's name, these speak to them or put something to them, and do not tell of them. */
const NOT_TELLING = `i we ill you u lets let how what want wanna would can may shall be become surrender pay lend spot my our and if
  kneel swear give take sign join accept decline reject yes no`;

/** A passage's remarks, which end at a full stop, a semicolon or a question mark. */
export function remarksIn(words: Word[]): Remark[] {
  const pieces: Word[][] = [[]];
  for (const word of words) {
    pieces.at(-1)?.push(word);
    if (isOneOf(word, '; ? !')) pieces.push([]);
  }
  return pieces.filter((piece) => piece.length > 0).flatMap(remarksOf);
}

function remarksOf(words: Word[]): Remark[] {
  const text = wordsOf(words).replace(/ [;!]$/, '');
  const isPast = words.some(({ kind, name }) => kind === 'turn' && Number(name) < 0);
  const isInquiry = INQUIRY.test(text) && (text.endsWith('?') || /^(?:what|why)/.test(text));
  if (isPast || isInquiry || TALK.some((said) => said.test(text))) return [{ words, stance: 'talk' }];

  const opens = (said: RegExp): number =>
    words.findIndex((word, index) => isOneOf(word, IF) && said.test(wordsOf(words.slice(index, index + 9))));
  if (opens(ON_ATTACK) >= 0) return [{ words, stance: 'talk' }];
  const condition = opens(ON_ANSWER);
  if (condition >= 0) return cutAt(words, condition, 'own', 'talk');
  if (!isAboutRival(words)) return [{ words, stance: 'own' }];
  const turn = words.findIndex(
    (word, at) => isOneOf(word, 'i we ill im <self>') && isOneOf(words[at - 1], ', - and but so'),
  );
  return cutAt(words, turn < 0 ? words.length : turn, 'theirs', 'own');
}

function cutAt(words: Word[], at: number, first: Stance, second: Stance): Remark[] {
  return [
    { words: words.slice(0, at), stance: first },
    { words: words.slice(at), stance: second },
  ];
}

function isAboutRival(words: Word[]): boolean {
  const [subject, next, third] = words.slice(
    words.findIndex((word) => !isOneOf(word, 'and but so then now the ha lol well oh ,')),
  );
  if (!subject || !isOneOf(subject, '<rival> he she they') || next?.kind !== 'word') return false;
  // A story may call its own warlord "she", and then names the rival that she deals with.
  if (subject.kind !== 'rival' && hasOneOf(words, '<rival>') && !hasOneOf(words, 'i me my we us our')) return false;
  const isPossessive = /'s$/.test(subject.text) || (/s$/.test(subject.text) && !subject.spelt?.endsWith('s'));
  if (isOneOf(next, 'and')) return !isOneOf(third, 'i me we <self>') && !words.some((word) => isOneOf(word, 'you i'));
  return !isPossessive && !isOneOf(next, NOT_TELLING) && !(isOneOf(next, 'will') && isOneOf(third, 'you'));
}

export function wordsWith(remarks: Remark[], ...stances: Stance[]): Word[] {
  return remarks.flatMap(({ words, stance }) => (stances.includes(stance) ? words : []));
}
