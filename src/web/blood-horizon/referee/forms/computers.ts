import { TEMPERAMENTS, type Temperament } from '../../../../rulesets/blood-horizon/client.ts';
import type { Option } from '../../../kit/index.ts';
import { namedOptions } from '../../parts/world.ts';
import { blankable, oneOf, oneOrNone, words } from './fields.tsx';
import type { Forms } from './form.ts';
import { chosenWarlord, seat } from './game-fields.tsx';

const LABELS: Record<Temperament, string> = {
  builder: 'Builder: grows, and starts no war',
  raider: 'Raider: pillages its rivals',
  conqueror: 'Conqueror: takes land when it can',
};

const temperaments = (): Option<Temperament>[] => TEMPERAMENTS.map((value) => ({ value, label: LABELS[value] }));

export const COMPUTER_FORMS = {
  'add computer': {
    group: 'Seats',
    title: 'Add a computer warlord',
    fields: {
      temperament: oneOf('Temperament', temperaments),
      name: blankable(words('Name (optional)'), undefined),
      seat: oneOrNone('Seat', ({ world }) => namedOptions(world.openSeats), { label: 'A new seat', absent: undefined }),
    },
  },
  'set computer': {
    group: 'Seats',
    title: 'Hand a seat to the computer, or back',
    fields: {
      seat,
      temperament: oneOrNone<Temperament, null>('Played by', temperaments, { label: 'A player', absent: null }, (at) =>
        chosenWarlord(at)?.computer ? null : 'builder',
      ),
    },
  },
  cover: {
    group: 'Seats',
    title: 'Cover for an absent player',
    fields: { seat, temperament: oneOf('Play this turn as', temperaments) },
  },
} satisfies Partial<Forms>;
