import { z } from 'zod';
import type { ReadCommand } from '../../../commands/command.ts';
import { readAudience } from '../../../commands/read.ts';
import { type Audience, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import { explain } from '../../../engine/total.ts';
import { readNumber } from '../../../language/amounts.ts';
import { makeDice, parseDice, rollDice } from '../../../language/dice.ts';
import { withoutBlanks } from '../../../language/grammar.ts';
import { counted, normalise, squeeze } from '../../../language/text.ts';
import { covers, worth, writeResources } from '../basics/amounts.ts';
import { nameAt, warlordAt } from '../basics/warlords.ts';
import { resourceType } from '../content/lookup.ts';
import { type Amounts, countSchema } from '../content/values.ts';
import { readResources } from '../orders/slots.ts';
import type { Vocabulary } from '../orders/vocabulary.ts';
import { pay } from '../realm/ledger.ts';
import { follow, precedentNumbered } from '../rulings/precedents.ts';
import { takeQuestion, waitingQuestions } from '../rulings/queue.ts';
import { type Terms, termsSchema, type Warlord, type World } from '../state.ts';
import { editsIn, inPrivate } from './edit.ts';
import { chosenWarlord, field, namesIn, resources, seat } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

type Asked = { seat: SeatId; question: string };
type TypedTerms = Terms & { audience?: Audience; precedent?: boolean };

/** Enough of a question to tell its dice from another's. */
const KEY_LENGTH = 60;
const WITH_TERMS = /^answer ([^:]{1,200}?)(?: question (\S+))? ?\[([^\]]*)\] ?: ?(.+)$/i;
const NEVER_EFFECTS = ['answer', 'start', 'resolve', 'end game', 'house rules'];

const edit = editsIn('Orders', REFEREE_SLOTS);

const terms = termsSchema.shape;
const { dice, needs } = terms.roll.unwrap().shape;

export const ANSWER_EDITS = [
  edit({
    type: 'answer',
    title: 'Answer a question',
    help: 'Rules on a request. Typed, any cost, roll and effects go in square brackets before the colon. With nothing to say, it lets the request pass.',
    fields: {
      seat,
      // The question is named by its text, so that an answer cannot land on another one.
      question: field(z.string(), {
        options: ({ view, values }) => [...new Set(questionsOf(view.world, values.seat))],
      }),
      text: field(terms.text, { label: 'Your answer, or nothing to let it pass', rows: 3 }),
      roll: field(
        z.object({ dice, needs: field(needs, { label: 'It needs at least', tick: 'It can fail', initial: () => 7 }) }),
        {
          tick: 'Roll for it',
          initial: () => ({ dice: '2d6', needs: 7 }),
        },
      ).optional(),
      cost: field(resources, { tick: 'It has a cost' }).optional(),
      effects: field(terms.effects, {
        label: 'Effects (optional)',
        hint: (at) =>
          `Referee commands, one to a line, such as “give ${chosenWarlord(at)?.name} 2 ${namesIn('resources')(at)[0]}”. A failed roll skips them.`,
        rows: 2,
      }),
      precedent: field(z.boolean(), { label: 'Keep as a precedent' }).optional(),
    },
    typed: (say) => [
      say(
        'answer {warlord} [question {number}] : {text}',
        ({ warlord, number, text }, { world }) => ({ ...asked(world, warlord, number), text }),
        { verbatim: true },
      ),
      say('dismiss {warlord} [question {number}]', ({ warlord, number }, { world }) => asked(world, warlord, number)),
      say(
        'follow precedent {precedent:number} for {warlord} [question {number}]',
        ({ precedent, warlord, number }, { world }) => ({
          ...asked(world, warlord, number),
          ...follow(world, precedentNumbered(world, precedent), warlord),
        }),
      ),
    ],
    readWhole: readWithTerms,
    apply({ game: world, context }, edit, read) {
      const { seat, text, roll, cost = {} } = edit;
      const effects = edit.effects?.filter(Boolean) ?? [];
      // Read before any roll, so that a slip in one shows whichever way the dice fall.
      for (const effect of effects) checkEffect(effect, read);
      const warlord = warlordAt(world, seat);
      const question = takeQuestion(world, warlord, edit.question);
      const opening = question.asked ? `${warlord.name} asked: ${question.text}` : question.text;
      if (edit.precedent) {
        const terms = withoutBlanks(termsSchema.parse({ ...edit, effects }));
        world.precedents.push({ turn: world.turn, asker: warlord.name, question: question.text, terms });
      }
      if (text === undefined && !roll && worth(cost) + effects.length === 0) {
        return { text: `${opening}\nThe referee lets it pass.`, audience: question.asked ? [seat] : REFEREE_ONLY };
      }
      const charge = chargeFor(world, warlord, cost);
      const key = `turn ${world.turn} ruling for ${seat} on "${question.text.slice(0, KEY_LENGTH)}"`;
      const luck = roll && tryLuck(roll, (sides) => context.roll(sides, key));
      const said = [opening, text && `The referee answers: ${text}`, charge, luck?.text].filter(Boolean);
      return { ...inPrivate(warlord, said.join('\n')), sequel: luck?.succeeds === false ? [] : effects };
    },
  }),
  edit({
    type: 'forget precedent',
    title: 'Forget a precedent',
    help: 'Takes a ruling out of your precedents. Those after it move up.',
    fields: { number: field(countSchema.positive(), { label: 'Its number' }) },
    typed: (say) => [say('forget precedent {number}')],
    apply({ game: world }, { number }) {
      const { question } = precedentNumbered(world, number);
      world.precedents.splice(number - 1, 1);
      return { text: `The ruling on "${question}" is no longer a precedent.`, audience: REFEREE_ONLY };
    },
  }),
];

function checkEffect(text: string, read: ReadCommand): void {
  const command = attempt(() => read(text));
  if (command instanceof Refusal) refuse(`The effect "${text}" cannot be read. ${command.message}`);
  if (NEVER_EFFECTS.includes(command.type)) refuse(`"${text}" cannot be the effect of a ruling.`);
}

function chargeFor({ pack }: World, warlord: Warlord, cost: Amounts): string | null {
  if (worth(cost) === 0) return null;
  for (const resource of Object.keys(cost)) resourceType(pack, resource);
  const price = writeResources(pack, cost);
  if (!covers(warlord.stock, cost))
    refuse(`${warlord.name} cannot pay ${price}, and has ${writeResources(pack, warlord.stock)}.`);
  pay(pack, warlord, cost, "The referee's ruling");
  return `It costs ${price}.`;
}

function tryLuck(
  { dice, needs }: NonNullable<Terms['roll']>,
  roll: (sides: number) => number,
): { text: string; succeeds: boolean } {
  const thrown = parseDice(dice);
  const total = rollDice(thrown, roll);
  const succeeds = total.value >= (needs ?? total.value);
  const verdict = needs === undefined ? '' : ` It needed ${needs}, and ${succeeds ? 'succeeds' : 'fails'}.`;
  return { text: `The roll of ${makeDice(thrown)} is ${explain(total)}.${verdict}`, succeeds };
}

function questionsOf(world: World, seat: unknown): string[] {
  return waitingQuestions(world).flatMap((question) => (question.seat === seat ? question.text : []));
}

/** A warlord's waiting questions are numbered from the oldest. With only one, the number may be left out. */
function asked(world: World, seat: SeatId, number: number | undefined): Asked {
  const waiting = questionsOf(world, seat);
  const question = number === undefined && waiting.length > 1 ? undefined : waiting[(number ?? 1) - 1];
  if (question !== undefined) return { seat, question };
  const name = nameAt(world, seat);
  const listed = waiting.map((text, index) => ` Question ${index + 1}: "${text}"`).join('');
  const how = waiting.length > 0 ? ` Say which, as in "${name} question 1".` : '';
  return refuse(`${name} has ${counted(waiting.length, 'question')} waiting.${how}${listed}`);
}

/** "answer Ash [cost 2 Supplies; roll 2d6 needing 7; then …; tell Brand; keep]: TEXT" */
function readWithTerms(typed: string, vocabulary: Vocabulary): (Asked & TypedTerms) | undefined {
  const [, name, number, listed = '', text] = WITH_TERMS.exec(squeeze(normalise(typed))) ?? [];
  if (name === undefined) return undefined;
  const given: TypedTerms = { text };
  for (const term of listed.split(';').filter((each) => each.trim())) {
    Object.assign(given, readTerm(term.trim(), given, vocabulary));
  }
  const place = number === undefined ? undefined : readNumber(number, 1);
  return { ...asked(vocabulary.world, vocabulary.warlords.read(name), place), ...given };
}

function readTerm(term: string, { effects = [] }: TypedTerms, vocabulary: Vocabulary): TypedTerms {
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
      return { audience: readAudience(rest, vocabulary.warlords) };
    case 'keep':
      return { precedent: true };
    default:
      return refuse(`"${term}" is not a term of a ruling. Each starts with cost, roll, then, tell or keep.`);
  }
}
