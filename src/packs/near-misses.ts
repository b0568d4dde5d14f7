import type { PackFormat } from '../engine/house-rules.ts';
import { Lexicon } from '../language/names.ts';
import { joinWords } from '../language/text.ts';
import { tableNames } from './format.ts';
import { entriesOf, type Fields, nounFor } from './shape.ts';

/** A misspelt name adds an entry where a change was meant. It may be wanted, so it draws a warning and no refusal. */
export function nearMisses(format: PackFormat, before: object, after: object): string[] {
  return tableNames(format).flatMap((table) => {
    const old = entriesOf((before as Fields)[table]);
    const names = [...entriesOf((after as Fields)[table]).keys()];
    const kept = Lexicon.of(
      table,
      names.filter((name) => old.has(name)),
    );
    return names.flatMap((name) => {
      const near = old.has(name) ? [] : kept.suggest(name);
      return near.length > 0 ? [`"${name}" is a new ${nounFor(table)}. Did you mean ${joinWords(near, 'or')}?`] : [];
    });
  });
}
