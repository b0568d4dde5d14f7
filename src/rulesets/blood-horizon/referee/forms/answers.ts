import type { SeatId } from '../../../../engine/people.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { readNumber } from '../../../../language/amounts.ts';
import { counted } from '../../../../language/text.ts';
import { nameAt } from '../../basics/warlords.ts';
import { readResources } from '../../orders/slots.ts';
import type { Vocabulary } from '../../orders/vocabulary.ts';
import { follow, precedentNumbered } from '../../rulings/precedents.ts';
import { waitingQuestions } from '../../rulings/queue.ts';
import type { EditOf } from '../edit.ts';
import { REFEREE_SLOTS, readAudience } from '../slots.ts';
import { type CommandForm, commandForms } from './form.ts';

type Answer = EditOf<'answer'>;

const form = commandForms(REFEREE_SLOTS);

export const QUEUE_FORMS: CommandForm[] = [
  form('dismiss {warlord} [question {number}]', ({ warlord, number }, vocabulary) =>
    answer(vocabulary, warlord, number),
  ),
  form(
    'follow precedent {precedent:number} for {warlord} [question {number}]',
    ({ precedent, warlord, number }, vocabulary) => ({
      ...answer(vocabulary, warlord, number),
      ...follow(vocabulary.world, precedentNumbered(vocabulary.world, precedent), warlord),
    }),
  ),
  form('forget precedent {number}', ({ number }) => ({ type: 'forget precedent', number })),
];

export const ANSWER_FORM: CommandForm = form(
  'answer {warlord} [question {number}] : {text}',
  ({ warlord, number, text }, vocabulary) => ({ ...answer(vocabulary, warlord, number), text }),
);

const TERMS = /^(answer [^:]*?) ?\[([^\]]*)\](?= ?:)/i;

/** Takes the terms out of "answer Ash [cost 2 Supplies; roll 2d6 needing 7; then …; tell Brand; keep]: TEXT". */
export function takeTerms(command: string, vocabulary: Vocabulary): { rest: string; terms: Partial<Answer> } {
  const [whole, head, listed] = TERMS.exec(command) ?? [];
  if (whole === undefined || listed === undefined) return { rest: command, terms: {} };
  const terms: Partial<Answer> = {};
  for (const term of listed
    .split(';')
    .map((each) => each.trim())
    .filter(Boolean)) {
    Object.assign(terms, readTerm(term, terms, vocabulary));
  }
  return { rest: `${head}${command.slice(whole.length)}`, terms };
}

function readTerm(term: string, { effects = [] }: Partial<Answer>, vocabulary: Vocabulary): Partial<Answer> {
  const [word = '', ...words] = term.split(' ');
  const rest = words.join(' ');
  switch (word.toLowerCase()) {
    case 'cost':
      return { cost: readResources(rest, vocabulary, 0) };
    case 'roll': {
      const [dice = '', needs] = rest.split(/,? need(?:s|ing) /i);
      return { roll: { dice, needs: needs === undefined ? undefined : readNumber(needs) } };
    }
    case 'then':
      return { effects: [...effects, rest] };
    case 'tell':
      return { audience: readAudience(rest, vocabulary) };
    case 'keep':
      return { precedent: true };
    default:
      return refuse(`"${term}" is not a term of a ruling. Each starts with cost, roll, then, tell or keep.`);
  }
}

/** A warlord's waiting questions are numbered from the oldest. With only one, the number may be left out. */
function answer({ world }: Vocabulary, seat: SeatId, number: number | undefined): Answer {
  const waiting = waitingQuestions(world).filter((question) => question.seat === seat);
  const question = number === undefined && waiting.length > 1 ? undefined : waiting[(number ?? 1) - 1];
  if (question) return { type: 'answer', seat, question: question.text };
  const name = nameAt(world, seat);
  const listed = waiting.map(({ text }, index) => ` Question ${index + 1}: "${text}"`).join('');
  const how = waiting.length > 0 ? ` Say which, as in "${name} question 1".` : '';
  return refuse(`${name} has ${counted(waiting.length, 'question')} waiting.${how}${listed}`);
}
