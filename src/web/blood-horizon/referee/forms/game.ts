import { PRESETS } from '../../../../rulesets/blood-horizon/client.ts';
import type { Option } from '../../../kit/index.ts';
import { homeOptions } from '../../parts/newcomer.ts';
import { namedOptions } from '../../parts/world.ts';
import { blankable, type Context, listed, oneOf, oneOrNone, ticked, words } from './fields.tsx';
import type { Forms } from './form.ts';
import { chosenWarlord, seat, settingName, settingValue, traits, turn } from './game-fields.tsx';

const openSeats = ({ world }: Context): Option[] => namedOptions(world.openSeats);

export const GAME_FORMS = {
  'add warlord': {
    group: 'Seats',
    title: 'Add a warlord',
    fields: {
      name: words('Name'),
      traits,
      terrain: oneOf(
        'Home',
        ({ world }) => homeOptions(world.pack),
        ({ world }) => world.pack.start.terrain,
      ),
      homeName: blankable(words('Home’s name (optional)'), undefined),
      handles: listed('Forum or Discord names (optional)'),
      seat: oneOrNone('Seat', openSeats, { label: 'A new seat', absent: undefined }),
    },
  },
  'set warlord': {
    group: 'Seats',
    title: 'Change a warlord',
    changesOnly: true,
    fields: {
      seat,
      name: words('Name', (at) => chosenWarlord(at)?.name ?? ''),
      traits,
      handles: listed('Forum or Discord names', (at) => chosenWarlord(at)?.handles ?? []),
      kingdom: blankable(
        words('Kingdom', (at) => chosenWarlord(at)?.kingdom ?? ''),
        null,
      ),
    },
  },
  'open seat': { group: 'Seats', title: 'Open a seat', fields: {} },
  'close seat': { group: 'Seats', title: 'Close a seat', fields: { seat: oneOf('Seat', openSeats) } },
  'remove warlord': { group: 'Seats', title: 'Remove a warlord', fields: { seat } },
  retire: { group: 'Seats', title: 'Retire a warlord', fields: { seat } },
  reinstate: { group: 'Seats', title: 'Reinstate a warlord', fields: { seat } },

  narrate: { group: 'The game', title: 'Add narration', fields: { text: words('Narration', undefined, 5) } },
  setting: { group: 'The game', title: 'Change a setting', fields: { name: settingName, value: settingValue } },
  preset: {
    group: 'The game',
    title: 'Apply a preset',
    fields: { name: oneOf('Preset', () => namedOptions(Object.keys(PRESETS))) },
  },
  start: {
    group: 'The game',
    title: 'Start the game',
    fields: { turn: ticked('Take up a game that is already under way', turn('At turn', 1), undefined) },
  },
  'end game': { group: 'The game', title: 'End the game', fields: {} },
} satisfies Partial<Forms>;
