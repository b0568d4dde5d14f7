import { DAYS_IN, players } from '../../../../rulesets/blood-horizon/client.ts';
import type { Option } from '../../../kit/index.ts';
import { namedOptions, provinceOptions, warlordOptions } from '../../parts/world.ts';
import { type Context, count, type EditField, leading, oneOf, oneOrNone, ticked } from './fields.tsx';
import type { Forms } from './form.ts';
import { chosenWarlord, seat, turn } from './game-fields.tsx';

function chosenEvent({ world, values }: Context): Context['world']['pack']['events'][string] | undefined {
  return world.pack.events[String(values.event)];
}

function land(context: Context): Option[] {
  return provinceOptions(chosenWarlord(context)?.provinces ?? []);
}

/** It is asked for only where the event strikes one province. */
function provinceStruck(): EditField<string | undefined> {
  const choice = oneOf('Province', land);
  const applies = (context: Context): boolean => chosenEvent(context)?.strikes === 'province';
  return {
    initial: (context) => (applies(context) && choice.initial(context)) || undefined,
    draw: (control) => applies(control) && choice.draw({ ...control, value: control.value ?? '' }),
  };
}

export const EVENT_FORMS = {
  'play event': {
    group: 'Events',
    title: 'Play an event',
    fields: {
      event: leading(oneOf('Event', ({ world }) => namedOptions(Object.keys(world.pack.events)))),
      seat: leading(
        oneOrNone(
          'Strikes',
          ({ world }) => warlordOptions(players(world)),
          { label: 'Everyone', absent: undefined },
          ({ world }) => players(world)[0]?.seat,
        ),
      ),
      province: provinceStruck(),
      turns: count('Lasts, in turns', (context) => chosenEvent(context)?.turns ?? 1, 1),
      turn: ticked('Schedule it, and keep it secret until then', turn('Begins on turn', 2), undefined),
    },
  },
  'cancel event': {
    group: 'Events',
    title: 'End an event',
    fields: {
      seat,
      event: oneOf('Event', (context) =>
        namedOptions([...new Set(chosenWarlord(context)?.events.map(({ type }) => type))]),
      ),
      province: oneOrNone('Province', land, { label: 'Wherever it is', absent: undefined }),
    },
  },
  'turn length': {
    group: 'Events',
    title: 'Set the length of a turn',
    fields: {
      days: ticked(
        'Turns are not of the usual length',
        count('Days in a turn', () => DAYS_IN.week, 1),
        null,
        ({ world }) => world.calendar?.days ?? DAYS_IN.week,
      ),
    },
  },
} satisfies Partial<Forms>;
