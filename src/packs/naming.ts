import type { Fault } from '../engine/house-rules.ts';
import { Lexicon } from '../language/names.ts';
import { joinWords, normalise, squeeze } from '../language/text.ts';
import { note, type Path } from './faults.ts';
import { type Fields, inWords } from './shape.ts';

const MAX_CHOICES_LISTED = 25;
const MAX_QUOTED_LENGTH = 60;

export function quoted(value: unknown): string {
  const text = typeof value === 'number' ? `${value}` : JSON.stringify(value);
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

/** A word such as "remove" or "none", however it was capitalised or spaced. */
export function keyword(typed: string): string {
  return squeeze(normalise(typed)).toLowerCase();
}

/** For the schema's own words, which people also write with spaces: "training turns". */
export function keywords(words: readonly string[]): Lexicon<string> {
  return Lexicon.by('word', words, (word) => [word, inWords(word)]);
}

export function unknownName(noun: string, typed: string, known: Lexicon<string>): string {
  const near = known.suggest(typed.slice(0, MAX_QUOTED_LENGTH));
  const all = known.names();
  const choices = all.length > 0 && all.length <= MAX_CHOICES_LISTED ? ` Choose from ${joinWords(all, 'or')}.` : '';
  const hint = near.length > 0 ? ` Did you mean ${joinWords(near, 'or')}?` : choices;
  return `There is no ${noun} called ${quoted(typed)}.${hint}`;
}

/** The given fields under their proper names. An unknown one is a fault, and is left out. */
export function knownFields(given: Fields, names: string[], noun: string, path: Path, faults: Fault[]): Fields {
  const fields: Fields = {};
  let lexicon: Lexicon<string> | undefined;
  for (const [typed, value] of Object.entries(given)) {
    if (!names.includes(typed)) lexicon ??= keywords(names);
    const name = names.includes(typed) ? typed : lexicon?.find(typed);
    const fail = (message: string): void => note(faults, { path: [...path, typed], message });
    if (name === undefined) fail(unknownName(noun, typed, lexicon ?? keywords(names)));
    else if (Object.hasOwn(fields, name)) fail(`${name} is given twice. Keep one.`);
    else fields[name] = value;
  }
  return fields;
}
