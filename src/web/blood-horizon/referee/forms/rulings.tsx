import { type Terms, waitingQuestions } from '../../../../rulesets/blood-horizon/client.ts';
import { type Option, TextArea } from '../../../kit/index.ts';
import { namedOptions } from '../../parts/world.ts';
import { amounts, blankable, type Context, count, type EditField, flag, oneOf, ticked, words } from './fields.tsx';
import type { Forms } from './form.ts';
import { chosenWarlord, namesIn, seat } from './game-fields.tsx';

type Roll = NonNullable<Terms['roll']>;

function questions({ world, values }: Context): Option[] {
  const own = waitingQuestions(world).filter((question) => question.seat === values.seat);
  return namedOptions([...new Set(own.map(({ text }) => text))]);
}

const DICE = words('Dice');
const NEEDS = ticked(
  'It can fail',
  count('It needs at least', () => 7),
  undefined,
);

const roll: EditField<Roll> = {
  initial: () => ({ dice: '2d6', needs: 7 }),
  draw: ({ value, onChange, ...control }) => (
    <>
      {DICE.draw({ ...control, value: value.dice, onChange: (dice) => onChange({ ...value, dice }) })}
      {NEEDS.draw({ ...control, value: value.needs, onChange: (needs) => onChange({ ...value, needs }) })}
    </>
  ),
};

const effects: EditField<string[] | undefined> = {
  initial: () => undefined,
  draw: ({ value = [], onChange, error, ...context }) => (
    <TextArea
      label="Effects (optional)"
      hint={`Referee commands, one to a line, such as “give ${chosenWarlord(context)?.name} 2 ${namesIn('resources')(context)[0]}”. A failed roll skips them.`}
      rows={2}
      value={value.join('\n')}
      onChange={(text) => onChange(text.split('\n'))}
      error={error}
    />
  ),
};

export const RULING_FORMS = {
  answer: {
    group: 'Orders',
    title: 'Answer a question',
    fields: {
      seat,
      question: oneOf('Question', questions),
      text: blankable(words('Your answer, or nothing to let it pass', undefined, 3), undefined),
      roll: ticked('Roll for it', roll, undefined),
      cost: ticked('It has a cost', amounts('Cost', namesIn('resources')), undefined),
      effects,
      precedent: flag('Keep as a precedent', () => false),
    },
  },
  'forget precedent': {
    group: 'Orders',
    title: 'Forget a precedent',
    fields: { number: count('Its number', () => 1, 1) },
  },
} satisfies Partial<Forms>;
