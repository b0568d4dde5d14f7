import { hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { PREPOSITIONS } from '../../../../language/verbs.ts';
import { AUXILIARIES, FIRST_PERSON, isDeed, isPadding, isThing, means, THIRD_PERSON, type Word } from './words.ts';

export type Person = 'self' | 'rival';

/**
 * Who does a clause's deed. `someone` may be the writer's people, as in "the engineers". `staff` is a "you" who is asked
 * or told to do it, such as the referee or a steward. `none` is a command or a note.
 */
export type Subject = Person | 'someone' | 'staff' | 'none';

const OTHERS = 'you u youre youll youd youve your ur yall anyone anybody someone somebody whoever';
const BIDDING = /^(?:(?:\w+ )*(?:can|could|would|will) (?:you|u)|you (?:will|shall|are to))\b/;
const BEGGING = /\b(?:me|us) <number> <resource>|\b(?:send me|spare|lend)\b/;

export function subjectOf(words: Word[], person: Person): Subject {
  const text = wordsOf(words);
  if (BIDDING.test(text) && !BEGGING.test(text)) return 'staff';
  if (/\bi meant? (?:an? |the |<number> )?<(?:unit|building)>/.test(text)) return 'none';
  const deed = words.findIndex(isDeed);
  // "Watch me hire four Militia."
  if (words[deed - 1]?.word === 'me' && !means(words[deed - 2], 'give')) return 'self';

  const verb = words.findIndex((word) => isDeed(word) || isOneOf(word, AUXILIARIES));
  const thing = words.findIndex(isThing);
  const isVerbFirst = verb >= 0 && (thing < 0 || verb < thing);
  const opening = words.slice(0, isVerbFirst ? verb : thing < 0 ? undefined : thing);
  const doers = opening.filter((_, index) => mayBeDoer(opening, index));
  const doer = doers.findLast((word) => isOneOf(word, '<self> <rival>', FIRST_PERSON, THIRD_PERSON, OTHERS));
  if (doer) return isOneOf(doer, THIRD_PERSON) ? person : isOneOf(doer, '<self>', FIRST_PERSON) ? 'self' : 'rival';
  // "Only fools build Wells."
  if (isVerbFirst && verb === deed && hasOneOf(opening.slice(0, -1), 'only')) return 'rival';
  if (isVerbFirst && hasOneOf(doers, 'my our')) return 'self';
  const isNamed = (word: Word): boolean =>
    isThing(word) || (word.kind === 'word' && isPadding(word) && !word.word.endsWith('ly'));
  return words.slice(0, Math.max(0, verb)).some(isNamed) ? 'someone' : 'none';
}

/** Not "to Brand", "thank you", "you know", or the Brand of "on Brand's advice I". */
function mayBeDoer(opening: Word[], index: number): boolean {
  const [earlier, previous, word, next] = [-2, -1, 0, 1].map((step) => opening[index + step]);
  const isObject =
    isOneOf(previous, PREPOSITIONS, 'thank') || (previous?.word === 'the' && isOneOf(earlier, PREPOSITIONS));
  const isOwner = word?.kind === 'rival' && /'s?$/.test(word.text) && hasOneOf(opening, FIRST_PERSON);
  return !isObject && !isOwner && next?.word !== 'know';
}
