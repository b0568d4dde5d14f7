import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { buildingType } from '../../content/lookup.ts';
import type { Bundle } from '../../order.ts';
import type { Guess, Setting } from './guess.ts';
import { amountsIn, type Phrase, phraseAt, totalOf } from './phrases.ts';
import { isBuilt, placeOf, sitesOf } from './places.ts';
import { ownedCount } from './units.ts';
import { means, named, type Word } from './words.ts';

// No list of verbs and shapes covers what people write. So a name that nothing else has explained, and that nothing
// plainly rules out, is still put to the writer as a faint guess.

const COMPARING = 'behind inside against than like about without from';
const THEIRS = /(?<![^ ])(?:<rival>|you|your|ur|their|nobody|anyone|only)(?: \S+){0,4}$/;
const ADVICE = cue('^(?:\\w+ |@ )?<rival> ,|you (?:should|could|need)');
const NOT_GIVEN = cue('(?:me|us) <number>|<resource> from <rival>|(?:has|have|got|owes?) <number>|<building>');
const MINE = 'me my i im ill';
const SMALL_COUNT = /^[1-9]$/;

export function looseEndsIn(setting: Setting): Guess[] {
  const { clause, scope } = setting;
  const isReason = clause.mood === 'unreal' && clause.joint === 'because';
  if (
    (clause.mood !== 'plain' && clause.mood !== 'hedged' && !isReason) ||
    scope.isStatus ||
    clause.text.startsWith('+')
  )
    return [];
  const things = clause.words.flatMap((word, index) => {
    if (word.kind !== 'building' && word.kind !== 'unit') return [];
    const phrase = phraseAt(clause, index);
    const isRuledOut =
      phrase.article === 'owned' ||
      isOneOf({ word: phrase.link ?? '' }, COMPARING) ||
      means(phrase.verb, 'pillage', 'remove');
    const isPurpose = isReason && (phrase.article !== 'new' || phrase.verb?.verb?.form === 'base');
    if (isRuledOut || isPurpose || isSomeoneElses(setting, index)) return [];
    const guess = word.kind === 'unit' ? unit(setting, word, phrase) : building(setting, word, phrase, index);
    return guess ? [{ ...guess, at: word.start }] : [];
  });
  return [...things, ...(isReason ? [] : gift(setting))].map((guess) => ({ ...guess, mood: 'plain' }));
}

function isSomeoneElses({ clause, clauses, scope }: Setting, index: number): boolean {
  const before = clause.words.slice(0, index);
  const isAboutRival =
    scope.rival !== undefined ||
    (clause.subject === 'rival' &&
      clauses.some(({ text }) => text.includes('<rival>') && (text === clause.text || text.startsWith('<rival>'))));
  if ((isAboutRival || THEIRS.test(wordsOf(before))) && !hasOneOf(before.slice(-5), MINE)) return true;
  return !hasOneOf(before, MINE) && clauses.some(({ text }) => ADVICE.test(text));
}

/** "2 Militia for me" may ask for more, even from a warlord who has just two. */
function mayBeAsked({ clause, clauses, scope }: Setting, { article, count, link }: Phrase): boolean {
  if (scope.isEdit && link === 'for') return true;
  const isAtWar = clauses.some(({ words }) => hasOneOf(words, '<abroad> <rival> have has got only just'));
  const isPlain = clause.padding > 0 && clause.words.filter(({ kind }) => kind === 'unit').length === 1;
  return count !== undefined && article === 'new' && link === undefined && isPlain && !isAtWar && !scope.isEither;
}

function unit(setting: Setting, { name }: Word, phrase: Phrase): Guess | undefined {
  const { article, count, verb, isExtra } = phrase;
  const owned = ownedCount(setting.writer, name);
  const isMore =
    owned === 0
      ? article === 'new'
      : isExtra || Number(count ?? owned) !== owned || means(verb, 'acquire') || mayBeAsked(setting, phrase);
  if (!isMore || !SMALL_COUNT.test(count ?? '1')) return undefined;
  return { order: { type: 'train', unit: name, count: Number(count ?? 1) }, confidence: 'faint' };
}

function building(setting: Setting, { name }: Word, { article }: Phrase, index: number): Guess | undefined {
  const { world, writer } = setting;
  const { place, hint } = placeOf(setting, index);
  const [site = place] = sitesOf(writer, buildingType(world.pack, name).upgrades?.from ?? '');
  if (isBuilt(writer, name, place) || (article === 'known' && !site)) return undefined;
  return { order: { type: 'build', building: name, count: 1, place: site }, confidence: 'faint', hint };
}

function gift({ clause, clauses, scope, memory }: Setting): Guess[] {
  const { words, text } = clause;
  const amounts = amountsIn(words).filter(({ count, sign }) => SMALL_COUNT.test(count) && sign !== '+');
  const isBargain = words.some((word) => means(word, 'sell', 'buy') && !means(word, 'give'));
  if (amounts.length === 0 || isBargain || NOT_GIVEN.test(text)) return [];
  const sentence = clauses.flatMap((each) => each.words);
  const addressee = hasOneOf(sentence, 'you your her him here')
    ? (named(sentence, 'rival') ?? scope.rival ?? memory.rival)
    : undefined;
  const partner = named(words, 'rival') ?? addressee;
  const nothing: Bundle = { resources: {}, units: {}, provinces: [] };
  const give = { ...nothing, resources: totalOf(amounts) };
  return partner
    ? [{ order: { type: 'trade', partner, give, get: nothing }, confidence: 'faint', at: words[0]?.start }]
    : [];
}
