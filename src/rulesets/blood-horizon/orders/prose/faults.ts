import type { Refusal } from '../../../../engine/refusal.ts';
import { joinWords } from '../../../../language/text.ts';
import { cue, hasOneOf, isOneOf } from '../../../../language/tokens.ts';
import { Unclear } from '../exact.ts';
import type { Clause } from './clauses.ts';
import { isMeant, type Statement } from './guess.ts';
import { isDeed, isThing, means, paddingOf, type Word } from './words.ts';

// When a sentence is an error, and not story.

/** No story opens with one of these in a few words. */
const COMMANDS =
  'build construct erect train recruit upgrade raze demolish disband repair declare raid attack invade pillage assign sell buy';
const GAME_NAMES = '<building> <unit> <resource> <policy> <track> <terrain> <trait> <place> <abroad>';
const UNKNOWN_ITEM = /^(?:an?|<number>) \w+(?: \w+)?(?: in <place>)?$/;
const UNKNOWN_NOTE =
  /^(?!(?:dear|to|for|from|of|the|my)\b)(?:<number> )?\w+ (?:<number> )?(?:@ |in |at )?<place>(?: ,|$)/;
const AN_AMOUNT = cue('<number> (?:of |\\w+ of )?<resource>');

/** A slip of the pen voids its sentence. So does a plain command of which nothing, or only a part, could be made. */
export function faultIn(
  { guesses, clauses, scope }: Statement,
  words: Word[],
  refusal: Refusal | undefined,
): string | undefined {
  const isOrdering = guesses.some((guess) => isMeant(guess) && guess.confidence !== 'faint');
  const slip = words.find(({ isMisspelt }) => isMisspelt);
  if (slip && isOrdering) return `"${slip.text}" is not a word that Muster knows. Did you mean ${meaningsOf(slip)}?`;
  if (refusal instanceof Unclear) return refusal.message;
  const [first] = clauses;
  if (!refusal || first?.mood !== 'plain' || clauses.some(({ mood }) => mood === 'conditional')) return undefined;
  if (isOrdering) return clauses.some(isUnknownItem) ? refusal.message : undefined;
  if (guesses.length > 0 || scope.isStatus) return undefined;

  const [padding, isCommand] = [paddingOf(words), first.subject === 'none'];
  const isOrderly =
    isOneOf(words.find(({ verb }) => verb) ?? scope.verb, COMMANDS) || (isCommand && hasOneOf(words, GAME_NAMES));
  const isNearMiss = padding <= 3 && refusal.message.includes('Did you mean');
  return (isOrderly && padding <= (isCommand ? 5 : 3)) || isNearMiss || isOneOf(words[0], 'stance policy')
    ? refusal.message
    : undefined;
}

function meaningsOf({ kind, name, word, others = [], spelt }: Word): string {
  return joinWords(kind === 'word' ? [word] : [spelt ?? name, ...others], 'or');
}

/** "Build Wells and a Catapult" must not lose the Catapult in silence. */
function isUnknownItem({ joint, carried, words, text }: Clause): boolean {
  return joint === 'and' && means(carried, 'acquire') && UNKNOWN_ITEM.test(text) && !words.some(isThing);
}

/** It has the makings of an order, such as "sending my 2 Fuel now" or "rax in P5". */
export function isPuzzling({ scope, guesses, clauses }: Statement): boolean {
  if (guesses.length > 0 || scope.isStatus || scope.mood !== 'plain') return false;
  return clauses.some(({ words, text, mood, subject, padding }) => {
    if (mood !== 'plain' || (subject !== 'self' && subject !== 'none')) return false;
    const deed = words.find((word) => isDeed(word) && word.verb?.form !== 'past');
    if (!deed) return padding === 1 && clauses.length < 5 && UNKNOWN_NOTE.test(text);
    if (means(deed, 'give', 'trade', 'sell', 'convert') && AN_AMOUNT.test(text))
      return words.indexOf(deed) < words.length - 1;
    return means(deed, 'acquire') && /<place>|<number> \w/.test(text) && !words.some(isThing) && padding <= 5;
  });
}
