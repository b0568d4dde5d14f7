import { attempt, Refusal } from '../../../../engine/refusal.ts';
import { cue, hasOneOf, isCapitalised, isOneOf } from '../../../../language/tokens.ts';
import { POSSESSIVES } from '../../../../language/verbs.ts';
import { readGivenName } from '../../basics/given-names.ts';
import { type Guess, labelled, type Setting } from './guess.ts';
import { placeOf } from './places.ts';
import { isDeed, isThing, named, type Word } from './words.ts';

// What is done to a province, or to the realm, as a whole.

const NAMING = cue(`nam(?:e|es|ed|ing)|renam\\w+|christen\\w*|call(?:s|ed|ing)?|dub\\w*|redesignat\\w+|
  designated(?! <place>)|known (?:\\w+ )?as|bapti[sz]\\w+`);
const BECOMING = cue('<place> (?:is now|becomes|is hereby|→)');
const LAND = 'province land lands territory region place it them <terrain>';
const BEFORE_A_NAME = `it as to is be now hereby henceforth hereafter officially shall will called named known my our
  province place this that them i`;
const PASSIVE = cue('passive|inactive|deactivat\\w+|dormant|mothball\\w*');
const ACTIVE = cue('(?:re)?activat\\w+|(?:make|set|switch|turn|go|goes|becomes?) .*active');
const FOUNDING = cue('(?:found|proclaim|declar|establish)\\w* .*kingdom');
const MAX_NAME_WORDS = 5;

export function namingIn(setting: Setting): Guess | undefined {
  const { writer, clause, scope } = setting;
  const { words, text } = clause;
  const all = labelled(setting);
  if (!(NAMING.test(all) || (BECOMING.test(text) && !words.some(isThing))) || all.includes('kingdom')) return undefined;
  const verbAt = words.findLastIndex(({ word }) => NAMING.test(word) || word === 'known');
  const placeAt = words.findIndex(({ kind }) => kind === 'place');
  const verb = words[verbAt]?.word ?? scope.label;
  // "A Marketplace called the Tin Bazaar" names the building.
  if (words.slice(0, Math.max(0, verbAt)).some(isThing) || (verbAt < 0 && placeAt < 0)) return undefined;

  const [unnamed, second] = writer.provinces.filter(({ name }) => name === null);
  const { place, hint } = placeOf(setting, 0);
  const isLand = hasOneOf(words, LAND) || scope.label.includes('province');
  const province = place ?? (isLand ? ((second ? undefined : unnamed?.id) ?? hint) : undefined);
  const linkAt = verb.startsWith('renam') ? words.findLastIndex((word) => isOneOf(word, 'to as')) : -1;
  const name = nameAfter(setting, Math.max(verbAt, linkAt, placeAt > verbAt + 4 ? -1 : placeAt));
  if (!province || !name || writer.provinces.some((own) => own.name === name)) return undefined;
  const isVerb =
    /^(?:re)?nam/.test(verb) && words[verbAt]?.verb?.form !== 'noun' && !isOneOf(words[verbAt - 1], POSSESSIVES);
  if (!/^\p{Lu}/u.test(name) && !isVerb) return undefined;
  const isClear = verb.startsWith('call')
    ? place && hasOneOf(words, 'it be now is')
    : (place ?? /\b(?:province|land)\b/.test(all));
  return { order: { type: 'name', province, name }, confidence: isClear ? 'sure' : 'likely' };
}

/** The next quotation, or the next run of capitalised words, or else the last few words of the clause. */
function nameAfter({ clause, typed }: Setting, index: number): string | undefined {
  const rest = clause.words.slice(index + 1);
  const quoted = rest.find(({ kind }) => kind === 'speech')?.name.replace(/[.,!]$/, '');
  const isFiller = (word: Word): boolean =>
    word.kind === 'mark' || (isOneOf(word, BEFORE_A_NAME) && !/^\p{Lu}\p{Ll}/u.test(word.text));
  const hasCapitals = rest.some((word) => isCapitalised(word) && !isFiller(word));
  const start = rest.findIndex(
    (word) => !isFiller(word) && word.word !== 'province' && (isCapitalised(word) || !hasCapitals),
  );
  const isPart = (word: Word, next: Word | undefined): boolean => {
    if (!hasCapitals) return word.kind !== 'mark' && !isOneOf(word, 'pls please lol now btw');
    return (isCapitalised(word) && word.word !== 'i') || (isOneOf(word, 'of the') && isCapitalised(next));
  };
  const end = rest.findIndex((word, at) => at > start && !isPart(word, rest[at + 1]));
  const parts = start < 0 ? [] : rest.slice(start, end < 0 ? undefined : end);
  const isName = parts.length > 0 && parts.length <= MAX_NAME_WORDS && !(parts.length === 1 && parts.some(isThing));
  const given = quoted ?? (isName ? titled(typed.slice(parts[0]?.start, parts.at(-1)?.end), typed) : undefined);
  const name = given === undefined ? undefined : attempt(() => readGivenName(given));
  return name instanceof Refusal ? undefined : name;
}

/** Someone who types all in one case does not mean the name to be so. */
function titled(name: string, sentence: string): string {
  if (sentence !== sentence.toUpperCase() && sentence !== sentence.toLowerCase()) return name;
  return name.toLowerCase().replace(/(?<!\S)\p{L}/gu, (letter) => letter.toUpperCase());
}

export function switchIn(setting: Setting): Guess | undefined {
  const { words, text } = setting.clause;
  const type = PASSIVE.test(text) ? 'deactivate' : ACTIVE.test(text) ? 'activate' : undefined;
  if (!type || words.some(isThing)) return undefined;
  const { place, hint } = placeOf(setting, 0);
  const province = setting.writer.provinces.find(({ id }) => id === (place ?? hint));
  if (!province || province.active === (type === 'activate')) return undefined;
  return { order: { type, province: province.id }, confidence: place ? 'sure' : 'likely' };
}

export function decreeIn(setting: Setting): Guess | undefined {
  const { words, text, padding } = setting.clause;
  if (hasOneOf(words, 'census')) {
    const isHeld = words.some(isDeed) || /\b(?:hold|conduct)/.test(text) || padding <= 1;
    return { order: { type: 'census' }, confidence: isHeld ? 'sure' : 'faint' };
  }
  const place = named(words, 'place');
  if (place && hasOneOf(words, 'drain drains draining drained'))
    return { order: { type: 'drain', place }, confidence: 'likely' };
  const name =
    FOUNDING.test(text) &&
    nameAfter(
      setting,
      words.findIndex(({ word }) => word === 'kingdom'),
    );
  return name ? { order: { type: 'found kingdom', name }, confidence: 'likely' } : undefined;
}
