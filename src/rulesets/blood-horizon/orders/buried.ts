import { attempt, Refusal } from '../../../engine/refusal.ts';
import { spansOf } from '../../../language/markup.ts';
import { type Masked, slice } from '../../../language/sentences.ts';
import { STANCES } from '../content/values.ts';
import { type Reader, type Reading, readClauses, verbOf } from './clauses.ts';

const DENIAL = /\b(?:not|never|cannot|no)\b|n't\b/i;
const AFTERTHOUGHT = /,? (?:instead|too|as well|this turn|now)$/i;
/** What comes before the thing wanted: "add a Workshop", or "2 Supplies -> Wells". */
const GETTING = /^(?:(?:get|add|create|establish|place|want|need) |.*(?:->|=>|→) ?)/i;
/** These are as likely in story as in orders, so they are not the language's own. */
const PARAPHRASES: [RegExp, string][] = [
  [/^(?:besiege|(?:lay )?siege(?: to)?|assault|capture|conquer|seize|take) /i, 'attack '],
  [/^go to war (?:with|against) /i, 'declare war on '],
  [/^(?:ally|side) with /i, 'join '],
  [/^(?:destroy|remove|(?:tear|knock|pull) down) /i, 'raze '],
  [/^(?:switch|set|change) (.+) to (\S+)$/i, 'choose $2 in $1'],
];
const BARE_STANCE = new RegExp(`^(?:${STANCES.join('|')})$`, 'i');

/** These bound the work that one sentence of story can ask for. */
const MOST_WORDS = 12;
const MOST_TRIES = 2;
const LONGEST_NAME = 3;

/**
 * The orders that a sentence of story ends with or hints at: "Ash builds Wells", or a bare "2 Militia". They never
 * run, but the writer is warned.
 */
export function buriedOrders(reader: Reader, sentence: Masked): Reading[] {
  if (DENIAL.test(sentence.mask)) return [];
  if (BARE_STANCE.test(sentence.mask)) return firstReading(reader, [withVerb('stance ', sentence)]);
  const words = slice(sentence, 0, AFTERTHOUGHT.exec(sentence.mask)?.index);
  const starts = spansOf(words.mask, /\S+/g).map(({ start }) => start);
  if (!starts.slice(-LONGEST_NAME).some((start) => endsAnOrder(reader, words.mask.slice(start)))) return [];
  // The last word is left out, because "pass" and "storm" end many a sentence.
  const tails = starts.slice(-MOST_WORDS, -1).flatMap((start) => asCommand(reader, slice(words, start)));
  const bare = starts.length <= MOST_WORDS ? [...reworded(words), ...asMove(reader, words), asPurchase(words)] : [];
  return firstReading(reader, [...tails.slice(0, MOST_TRIES), ...bare]);
}

function firstReading(reader: Reader, candidates: Masked[]): Reading[] {
  for (const candidate of candidates) {
    const readings = attempt(() => readClauses({ ...reader, reread: 0 }, candidate));
    if (!(readings instanceof Refusal)) return readings;
  }
  return [];
}

/** Most story ends with none of the game's names, and so is spared the grammar. */
function endsAnOrder({ vocabulary }: Reader, ending: string): boolean {
  const { buildings, units, resources, policies, warlords, provinces } = vocabulary;
  const lexicons = [buildings, units, resources, policies, warlords, provinces];
  return /(?:[\d)]|expedition)$/i.test(ending) || lexicons.some((lexicon) => lexicon.find(ending));
}

/** "builds Wells" and "raising Militia" become commands. Words that start with no verb yield nothing. */
function asCommand({ grammar }: Reader, tail: Masked): Masked[] {
  const typed = verbOf(tail.mask);
  const stem = typed.replace(/(?:s|ing|ed)$/i, '');
  const verb = [typed, stem, `${stem}e`].find((word) => grammar.isVerb(word));
  return verb ? [withVerb(verb, tail, typed.length)] : [];
}

function reworded({ text, mask }: Masked): Masked[] {
  return PARAPHRASES.filter(([said]) => said.test(mask)).map(([said, meant]) => ({
    text: text.replace(said, meant),
    mask: mask.replace(said, meant),
  }));
}

function asMove({ grammar }: Reader, words: Masked): Masked[] {
  return grammar.isVerb('move') && words.mask.includes(' to ') ? [withVerb('move ', words)] : [];
}

/** "build" takes units too, so it serves for whatever is wanted. */
function asPurchase(words: Masked): Masked {
  const { text, mask } = withVerb('build ', words, GETTING.exec(words.mask)?.[0].length);
  const at = mask.lastIndexOf(' to ');
  const placed = (each: string): string => `${each.slice(0, at)} in ${each.slice(at + ' to '.length)}`;
  return at < 0 ? { text, mask } : { text: placed(text), mask: placed(mask) };
}

function withVerb(verb: string, { text, mask }: Masked, from: number = 0): Masked {
  return { text: verb + text.slice(from), mask: verb + mask.slice(from) };
}
