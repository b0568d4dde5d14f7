import { cue } from '../../../../language/tokens.ts';
import { dilemmasOf } from '../../events/choices.ts';
import { type Guess, labelled, type Setting } from './guess.ts';

const CHOOSING = cue('choose|chooses|choice|pick|picks|go(?:es|ing)? with|opts?|answers?|option|event|decides?');
const NUMBERED = /\b(?:option|choice|answer) #?([1-9a-i])\b/i;
/** A longer sentence may only happen to hold a choice's words. */
const MAX_PLAIN_WORDS = 6;
const FILLERS = new Set(['a', 'an', 'the', 'them', 'it', 'him', 'her', 'our', 'my', 'your', 'their', 'to', 'of']);

/** Enough of each word to match "burns" and "burning" to "Burn". */
function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.filter((word) => !FILLERS.has(word)).map((word) => word.replace(/(?<=...)(?:ing|ed|es|s|e)$/, ''));
}

/** An answer to an event, named by its words or its number. */
export function answerIn(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const dilemmas = dilemmasOf(world, writer);
  if (dilemmas.length === 0) return undefined;
  const typed = clause.words.map(({ text }) => text).join(' ');
  const said = stemsOf(typed);
  const says = (name: string, stems = said): boolean => stemsOf(name).every((stem) => stems.includes(stem));
  const isOwnDeed = /^(?:i|we)\b/i.test(typed) && said.length <= MAX_PLAIN_WORDS;
  const mark = dilemmas.length === 1 ? NUMBERED.exec(typed)?.[1]?.toLowerCase() : undefined;
  const place = mark && Math.max('123456789'.indexOf(mark), 'abcdefghi'.indexOf(mark));

  const [first, second] = dilemmas.flatMap(({ event, choices }) =>
    Object.entries(choices).flatMap(([choice, { aliases }], index): Guess[] => {
      if (index !== place && ![choice, ...aliases].some((name) => says(name))) return [];
      const namesEvent = says(event.type, stemsOf(`${scope.label} ${setting.typed}`));
      const isClear =
        index === place || (says(choice) && (namesEvent || isOwnDeed || CHOOSING.test(labelled(setting))));
      return [{ order: { type: 'answer', event: event.type, choice }, confidence: isClear ? 'sure' : 'likely' }];
    }),
  );
  return first && second ? { ...first, confidence: 'likely', alternatives: [second.order] } : first;
}
