import { countUnits, inTraining } from '../../../../rulesets/blood-horizon/client.ts';
import type { Option } from '../../../kit/index.ts';
import { namedOptions } from '../../parts/world.ts';
import { amounts, type Context, oneOrNone, ticked } from './fields.tsx';
import type { Forms } from './form.ts';
import { chosenWarlord, namesIn, optionsIn, seat, turn } from './game-fields.tsx';

function awaitedThings(context: Context): Option[] {
  const warlord = chosenWarlord(context);
  const coming =
    warlord?.arrivals.flatMap((arrival) => (arrival.kind === 'goods' ? Object.keys(arrival.goods) : [])) ?? [];
  return namedOptions([...new Set([...Object.keys(countUnits(warlord ? inTraining(warlord) : [])), ...coming])]);
}

export const TIMER_FORMS = {
  schedule: {
    group: 'Timers',
    title: 'Schedule an arrival',
    fields: {
      seat,
      turn: turn('As this turn opens', 1),
      resources: amounts('Resources', namesIn('resources')),
      units: amounts('Units', namesIn('units')),
    },
  },
  'schedule discovery': {
    group: 'Timers',
    title: 'Schedule a discovery',
    fields: { seat, turn: turn('As this turn opens', 1) },
  },
  'set timer': {
    group: 'Timers',
    title: 'Move or cancel a timer',
    fields: {
      seat,
      what: oneOrNone('What is awaited', awaitedThings, { label: 'A discovery', absent: null }),
      due: ticked('Only those due on one turn', turn('Due on turn', 1), undefined),
      turn: ticked('Move it, instead of cancelling it', turn('To turn', 1), null, ({ world }) => world.turn + 1),
    },
  },
  'next discovery': {
    group: 'Timers',
    title: 'Choose the next discovery',
    fields: {
      seat,
      terrain: oneOrNone(
        'Land',
        optionsIn('terrains'),
        { label: 'As the dice have it', absent: null },
        (at) => chosenWarlord(at)?.nextDiscovery ?? null,
      ),
    },
  },
} satisfies Partial<Forms>;
