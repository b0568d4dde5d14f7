import { cue, wordsOf } from '../../../../language/tokens.ts';
import { buildingType } from '../../content/lookup.ts';
import type { Order } from '../../order.ts';
import { type Guess, named, placeOf, type Setting } from './guess.ts';
import { means, type Word } from './mentions.ts';
import { amountsIn, phraseAt, totalOf } from './phrases.ts';

// No list of verbs and shapes covers what people write. So a name that nothing else has explained, and that nothing
// plainly rules out, is still put to the writer as a faint guess.

const COMPARING = /^(?:behind|inside|against|than|like|about|without|from)$/;
const THEIRS = cue(`(?:<rival>|you|your|ur|their|nobody|anyone|only) (?:\\w+ |<number> |<unit> |<building> |, ){0,4}$`);
const MINE = cue('me|my|i|im|ill');
const SMALL_COUNT = /^[1-9]$/;

export function looseEndsIn(setting: Setting): Guess[] {
  const { clause, scope } = setting;
  const isAside = clause.mood === 'unreal' && clause.joint === 'because';
  if ((clause.mood !== 'plain' && clause.mood !== 'hedged' && !isAside) || scope.isStatus) return [];
  const things = clause.words.flatMap((word, index) => thing(setting, word, index, isAside) ?? []);
  return [...things, ...(isAside ? [] : gift(setting))].map((guess) => ({ ...guess, mood: 'plain' }));
}

function thing(setting: Setting, word: Word, index: number, isAside: boolean): Guess | undefined {
  const { world, writer, clause, clauses, scope } = setting;
  if (word.kind !== 'building' && word.kind !== 'unit') return undefined;
  const before = `${wordsOf(clause.words.slice(0, index))} `;
  const { article, count, link, verb, isExtra } = phraseAt(clause, index);
  const isTheirs =
    (THEIRS.test(before) ||
      scope.rival !== undefined ||
      (clause.subject === 'rival' && clause.text.includes('<rival>'))) &&
    !MINE.test(before.slice(-24));
  if (isTheirs || article === 'owned' || COMPARING.test(link ?? '') || means(verb, 'pillage', 'remove'))
    return undefined;
  const isAdvice =
    clauses.some(({ text }) => /^(?:\w+ |@ )?<rival> ,|\byou (?:should|could|need)/.test(text)) && !MINE.test(before);
  if (isAdvice || (isAside && (article !== 'new' || verb?.verb?.form === 'base'))) return undefined;
  const guess = (order: Order, hint?: string): Guess => ({ order, confidence: 'faint', at: word.start, hint });

  if (word.kind === 'unit') {
    const owned = writer.units.filter(({ type }) => type === word.name).length;
    const isMore =
      owned === 0
        ? article === 'new'
        : isExtra || (count !== undefined && Number(count) !== owned) || means(verb, 'acquire');
    return isMore && SMALL_COUNT.test(count ?? '1')
      ? guess({ type: 'train', unit: word.name, count: Number(count ?? 1) })
      : undefined;
  }
  const { place, hint } = placeOf(setting, index);
  const isHeld = writer.provinces.some(
    ({ id, buildings }) =>
      id === (place ?? id) && buildings.some(({ type, builtOn }) => [type, ...builtOn].includes(word.name)),
  );
  const parent = buildingType(world.pack, word.name).upgrades?.from;
  const site = writer.provinces.find(({ buildings }) => buildings.some(({ type }) => type === parent))?.id;
  const isWanted = article !== 'known' || site !== undefined || place !== undefined;
  return !isHeld && isWanted
    ? guess({ type: 'build', building: word.name, count: 1, place: site ?? place }, hint)
    : undefined;
}

function gift({ clause, clauses, scope, memory }: Setting): Guess[] {
  const amounts = amountsIn(clause.words).filter(({ count, sign }) => SMALL_COUNT.test(count) && sign !== '+');
  const sentence = clauses.flatMap(({ words }) => words);
  const isToYou = /\b(?:you|your|her|him|here)\b/.test(wordsOf(sentence));
  const partner =
    named(clause.words, 'rival') ?? (isToYou ? (named(sentence, 'rival') ?? scope.rival ?? memory.rival) : undefined);
  const isTheirs = /\b(?:me|us) <number>|<resource> from <rival>|\b(?:has|have|got|owes?) <number>/.test(clause.text);
  if (
    !partner ||
    amounts.length === 0 ||
    isTheirs ||
    clause.text.includes('<building>') ||
    clause.words.some((word) => means(word, 'sell', 'buy') && !means(word, 'give'))
  )
    return [];
  const [give, get] = [totalOf(amounts), {}].map((resources) => ({ resources, units: {}, provinces: [] }));
  return give && get
    ? [{ order: { type: 'trade', partner, give, get }, confidence: 'faint', at: clause.words[0]?.start ?? 0 }]
    : [];
}
