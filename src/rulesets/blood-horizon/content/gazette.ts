import type { Fault } from '../../../engine/house-rules.ts';
import { joinWords } from '../../../language/text.ts';
import battleLines from './battle-lines.yaml';
import news from './gazette.yaml';
import { BLANK, FACTS_OF, type PhraseKind, PLACE_FORMS } from './news-kinds.ts';
import { type Pack, packSchema } from './schema.ts';
import { nameSchema } from './values.ts';

export const STANDARD_GAZETTE: Pack['gazette'] = packSchema.shape.gazette.parse({
  ...Object(news),
  ...Object(battleLines),
});

/** A kind of news that nothing makes, or a blank that nothing would fill. */
export function gazetteFaults({ gazette }: Pack): Fault[] {
  return Object.entries(gazette).flatMap(([kind, entry]): Fault[] => {
    if (!Object.hasOwn(FACTS_OF, kind)) {
      return [{ path: ['gazette', kind], message: 'There is no such news. Change one of the kinds that are listed.' }];
    }
    if (kind === 'place names') return entry.phrases.flatMap(nameFaults);
    const facts: readonly string[] = FACTS_OF[kind as PhraseKind];
    const blanks = [...facts, ...(facts.includes('place') ? PLACE_FORMS : [])];
    const choice = joinWords(blanks.map((blank) => `{${blank}}`)) || 'no blanks';
    return (['headlines', 'phrases'] as const).flatMap((field) =>
      entry[field].flatMap((phrase, index) =>
        [...phrase.matchAll(BLANK)]
          .filter(([, blank = '']) => !blanks.includes(blank) && !blank.includes('|'))
          .map(([blank]) => ({
            path: ['gazette', kind, field, index + 1],
            message: `Nothing would fill ${blank}. This news has ${choice}.`,
          })),
      ),
    );
  });
}

function nameFaults(name: string, index: number): Fault[] {
  const fault = nameSchema.safeParse(name).error?.issues[0]?.message ?? (/^[PW]\d+$/i.test(name) && 'That is an id.');
  return fault ? [{ path: ['gazette', 'place names', 'phrases', index + 1], message: fault }] : [];
}
