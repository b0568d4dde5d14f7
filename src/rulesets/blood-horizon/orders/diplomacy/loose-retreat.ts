import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import type { OrderOf, ProvinceId } from '../../order.ts';
import { inPlay } from '../../realm/army.ts';
import { conflictsOf } from '../../war/conflicts.ts';
import { wordsIn } from '../prose/mentions.ts';
import { named } from '../prose/words.ts';
import type { Reader } from '../reader.ts';

const RETREATING = cue(
  'withdraw\\w*|retreat\\w*|(?:fall|pull)\\w* (?:\\w+ ){0,2}(?:back|out)|break\\w* off|bail\\w*|flee\\w*|run|disengag\\w+|bug out|get out|(?:come|go|head|turn)\\w* (?:home|back)|max\\w*|acceptable|abort\\w*|call\\w* it off',
);
const LOSING = cue(
  'los(?:e|es|t|ing|s|ses)|casualt\\w+|dead|dies?|deaths?|killed|falls?(?! back)|fallen|down|costs? (?:us|me)',
);
const OTHER_MEASURE = cue('rounds?|hp|never|not|wont|dont|last turn|<resource>');

const SHARES: [RegExp, number][] = [
  [/\bhalf\b/i, 1 / 2],
  [/\b(?:a|one)[ -]third\b/i, 1 / 3],
  [/\b(?:a|one)[ -]quarter\b/i, 1 / 4],
];

function shareIn(text: string): number | undefined {
  const percent = /\b(\d{1,3}) ?(?:%|per ?cent)/i.exec(text)?.[1];
  return percent ? Number(percent) / 100 : SHARES.find(([said]) => said.test(text))?.[1];
}

/** "Pull back if we lose two units" is a plan, and no condition. `rest` is what the sentence says before it. */
export function takeRetreat(
  { world, writer, names, memory }: Reader,
  text: string,
  place: ProvinceId | undefined,
): { rest: string; retreat?: OrderOf<'withdraw after losses'> } {
  if (!/\b(?:los|casualt|dead|die|death|killed|fall|down|cost)/i.test(text)) return { rest: text };
  const all = wordsIn(names(), text);
  const first = all.findIndex((_, index) =>
    [RETREATING, LOSING].some((said) => said.exec(wordsOf(all.slice(index, index + 4)))?.index === 0),
  );
  const joint = all.slice(0, Math.max(0, first)).findLastIndex((word) => isOneOf(word, ', ; and but ( -'));
  const words = all.slice(joint + 1);
  const said = wordsOf(words);
  if (!RETREATING.test(said) || !LOSING.test(said) || OTHER_MEASURE.test(said)) return { rest: text };

  const ordinal = ['first', 'second', 'third', 'fourth'].findIndex((word) => hasOneOf(words, word)) + 1;
  const sent = all.slice(0, joint + 1).filter((word, at) => word.kind === 'number' && all[at + 1]?.kind === 'unit');
  const army = sent.reduce((sum, { name }) => sum + Number(name), 0) || inPlay(writer).length;
  const share = shareIn(text.slice(words[0]?.start));
  const counted = Number(named(words, 'number')) || ordinal || Number(hasOneOf(words, 'any a anyone'));
  const losses = (share ? Math.ceil(army * share) : counted) + Number(/\bmore than\b/.test(said));
  const held = hasOneOf(all, 'hold holds defend defends') ? named(all, 'place') : undefined;
  const [battle, second] = conflictsOf(world, writer.seat);
  const at =
    named(all, 'abroad') ??
    named(words, 'place') ??
    held ??
    place ??
    memory.battle ??
    (second ? undefined : battle?.target);
  const rest = text.slice(0, all[joint]?.start ?? 0).replace(/[,\s]+$/, '');
  return losses > 0 ? { rest, retreat: { type: 'withdraw after losses', losses, at } } : { rest: text };
}
