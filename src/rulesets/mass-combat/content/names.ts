import { looseSpelling } from '../../../language/names.ts';

/** A name that is all punctuation has no loose spelling, and stands for itself. */
export function spellingOf(name: string): string {
  return looseSpelling(name) || name;
}

/** Whether a typed command could not tell the two apart. */
export function sameName(a: string, b: string): boolean {
  return a === b || spellingOf(a) === spellingOf(b);
}

/** An id that depends on the name alone, unless something that was renamed or disbanded still holds it. */
export function idFor(name: string, taken: readonly { id: string }[], prefix: string = ''): string {
  const stem = prefix + name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  let id = stem;
  for (let copy = 2; taken.some((other) => other.id === id); copy++) id = `${stem}~${copy}`;
  return id;
}
