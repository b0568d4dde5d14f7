import { cue, hasOneOf, isOneOf } from '../../../../language/tokens.ts';
import { type Confidence, type Setting, trustIn } from './guess.ts';
import { amountsIn, type Phrase, phraseAt } from './phrases.ts';
import { isDeed, isThing, means, type Word } from './words.ts';

/** A building or a unit where a clause names it. */
export interface Naming extends Phrase {
  word: Word;
  index: number;
}

const BEFORE_A_PARTICIPLE = 'is are be being get gets getting was were been will shall to now ,';
const LINKS = 'in at for beside with from to by near';
const WILL_HAVE = cue('(?:will|shall|ill|to) have');

/** Its verb is its own, or one after it as in "Wells are to be dug", or its heading's. */
export function namingAt({ clause, scope }: Setting, index: number): Naming {
  const phrase = phraseAt(clause, index);
  const naming = { ...phrase, index, word: clause.words[index] as Word };
  if (phrase.link) return { ...naming, verb: undefined };
  if (means(phrase.verb, 'acquire', 'remove', 'upgrade', 'repair') && phrase.verb !== clause.carried) return naming;
  const isNote = !clause.words.some(isDeed) && clause.padding <= 3;
  const isHeaded =
    isNote && means(scope.verb, 'acquire', 'get', 'remove', 'upgrade', 'repair', 'commit', 'pillage', 'attack');
  return {
    ...naming,
    verb: verbAfter(clause.words.slice(index + 1), phrase) ?? phrase.verb ?? (isHeaded ? scope.verb : undefined),
  };
}

function verbAfter(rest: Word[], phrase: Phrase): Word | undefined {
  const isHelper = (word: Word, at: number): boolean =>
    isOneOf(word, 'ordered set get gets getting') || (word.word === 'going' && !isOneOf(rest[at + 1], 'up in'));
  const at = rest.findIndex((word, index) => word.verb && !isHelper(word, index));
  const verb = rest[at];
  const following = rest.slice(at + 1);
  const object = following.find(
    (word) => isThing(word) || word.kind === 'resource' || word.kind === 'mark' || isOneOf(word, LINKS),
  );
  const hasObject = object !== undefined && (isThing(object) || object.kind === 'resource');
  const isNear = at < 6 || (at < 12 && isOneOf(rest[at - 1], BEFORE_A_PARTICIPLE));
  if (verb?.verb && isNear && !hasObject) {
    const { form } = verb.verb;
    const isPassive = form === 'past' || form === 'noun' || (form === 'gerund' && at < 3) || rest[at - 1]?.text === '(';
    if (isPassive && means(verb, 'acquire', 'remove', 'upgrade', 'repair', 'get')) return verb;
    const rises =
      hasOneOf(following.slice(0, 3), 'up in into <place>') || (verb.word.startsWith('r') && following.length > 0);
    if (means(verb, 'appear') && rises && phrase.article !== 'owned') return verb;
  }
  return phrase.verb ? undefined : rest.slice(0, 5).find(({ word }) => word === 'ordered');
}

/**
 * How likely it is that the thing is wanted this turn, or undefined where it is only spoken of. `isHeld` is true where
 * the realm has just what the words name, so that they may be about that one.
 */
export function wanting(setting: Setting, naming: Naming, isHeld: boolean): Confidence | undefined {
  const { verb, link } = naming;
  if (link) return afterPreposition(setting, naming, isHeld);
  if (!verb) return withNoVerb(setting, naming, isHeld);
  const trust = trustIn(setting, verb);
  const isTold = verb.verb?.form === 'past' && verb !== setting.scope.verb && !means(verb, 'acquire');
  if (isHeld && (trust === 'sure' ? isTold : naming.article !== 'new')) return undefined;
  if (means(verb, 'acquire')) return withPlainVerb(setting, naming, isHeld, trust);
  return setting.scope.isStatus ? undefined : withLooseVerb(setting, naming, isHeld, trust);
}

function isPlaced({ clause, scope }: Setting): boolean {
  return clause.text.includes('<place>') || scope.place !== undefined;
}

/** "The savings go toward Wells". */
function afterPreposition(
  { clause, scope }: Setting,
  { article, link, word }: Naming,
  isHeld: boolean,
): Confidence | undefined {
  const isCompared = isOneOf({ word: link ?? '' }, 'behind inside against than like about without of from');
  const isFresh = word.kind === 'building' && article !== 'owned' && !isCompared && !scope.isStatus;
  return !isHeld && (article === 'new' || isFresh) && clause.words.filter(isThing).length === 1 ? 'faint' : undefined;
}

/** "Build", "train" and their like. What the realm lacks cannot be a recap, so a story may tell it in the past. */
function withPlainVerb(
  { clause, scope }: Setting,
  { article, gap, verb }: Naming,
  isHeld: boolean,
  trust: Confidence,
): Confidence {
  const [isClose, isNew] = [gap <= 2, article === 'new'];
  if (trust === 'faint' || (trust === 'likely' && isHeld)) return 'faint';
  if (trust === 'likely') return isClose && isNew && !scope.isStatus ? 'sure' : 'likely';
  if (scope.isStatus && verb !== scope.verb && verb?.verb?.form !== 'base') return 'likely';
  const mayBeOld = isHeld && (article === 'known' || article === 'owned') && clause.subject === 'someone';
  return (isClose || isNew) && !mayBeOld ? 'sure' : 'likely';
}

/** "Put", "want", "have" and the rest, which need an article, a count or a place to make an order of them. */
function withLooseVerb(setting: Setting, naming: Naming, isHeld: boolean, trust: Confidence): Confidence | undefined {
  const { clause, scope } = setting;
  const { verb, article, gap, count, isPriced, isExtra, word } = naming;
  const isNew = article === 'new';
  const isSpecific = isPlaced(setting) || count !== undefined;
  if (means(verb, 'get', 'appear', 'want') && isHeld && !isNew) return undefined;
  if (means(verb, 'get', 'appear')) {
    if (article === 'owned') return 'faint';
    const isPlain = gap <= 2 && (article !== 'known' || isPlaced(setting) || isPriced) && verb?.word !== 'use';
    if (isPlain && trust === 'sure' && (clause.subject !== 'someone' || isSpecific)) return 'sure';
    return isHeld ? 'faint' : 'likely';
  }
  if (means(verb, 'want')) return verb?.word !== 'need' && clause.subject === 'self' && isSpecific ? 'sure' : 'likely';
  if (isHeld || article === 'owned') return undefined;
  if (!means(verb, 'own') || isExtra) return article === 'known' ? undefined : 'faint';
  if (isNew && WILL_HAVE.test(clause.text)) return 'likely';
  return word.kind === 'building' && verb !== scope.verb && !/^(?:keep|kept|stay|remain)/.test(verb?.word ?? '')
    ? 'faint'
    : undefined;
}

/** "3 fanatics pls" is sure because it is nothing else. The same words in a long sentence are only a hint. */
function withNoVerb(setting: Setting, naming: Naming, isHeld: boolean): Confidence | undefined {
  const { clause, scope } = setting;
  const { article, count, gap, isExtra, word } = naming;
  const [isNew, hasPlace] = [article === 'new', isPlaced(setting)];
  const amounts = amountsIn(clause.words);
  const isPriced = amounts.length > 0 ? amounts.some(({ sign }) => sign !== '+') : naming.isPriced;
  const isIncome = amounts.length > 0 && !isPriced && !isExtra;
  if (article === 'owned' || isIncome) return undefined;
  if (scope.isStatus && !isExtra)
    return !isHeld &&
      hasPlace &&
      clause.padding === 0 &&
      !setting.clauses.some(({ joint }) => joint === '(' || joint === ')')
      ? 'faint'
      : undefined;

  const isSpecific = hasPlace || isPriced || scope.isAction || count !== undefined || isExtra;
  const allowed = isPriced || scope.isAction || isExtra || (hasPlace && !isHeld) ? 2 : Number(count !== undefined);
  if (clause.padding <= allowed && !clause.words.some(isDeed) && !hasOneOf(clause.words, 'is are was were')) {
    if (article === 'known' && (isHeld || (clause.padding > 0 && !isSpecific))) return undefined;
    const isClean = gap <= Number(isExtra) || isPriced;
    const isAside = clause.joint === '(' && !isPriced;
    const isNote = isSpecific || (isNew && clause.padding === 0);
    return isNote && isClean && !isAside && !scope.isEither && !scope.isStatus ? 'sure' : 'likely';
  }
  if (isHeld && !(isNew && count === undefined)) return undefined;
  if (isExtra || (isNew && hasPlace)) return 'likely';
  return isNew || (word.kind === 'building' && (hasPlace || article === 'none')) ? 'faint' : undefined;
}
