import { MAX_AMOUNT } from '../../../language/amounts.ts';
import { PRESETS } from '../../../rulesets/blood-horizon/content/pack.ts';
import type { Edit, EditOf } from '../../../rulesets/blood-horizon/referee/edit.ts';
import { countUnits, inPlay, inTraining } from '../../../rulesets/blood-horizon/rules/army.ts';
import type { Result, Role } from '../../../rulesets/blood-horizon/state.ts';
import type { Option } from '../../kit/index.ts';
import { homeOptions } from '../parts/newcomer.ts';
import { holdingOptions, namedOptions } from '../parts/world.ts';
import {
  amounts,
  blankable,
  type Context,
  count,
  type EditField,
  flag,
  leading,
  listed,
  oneOf,
  oneOrNone,
  repeated,
  ticked,
  words,
} from './fields.tsx';
import {
  battleKind,
  chosenProvince,
  chosenWarlord,
  contested,
  goods,
  namesIn,
  optionsIn,
  province,
  seat,
  settingName,
  settingValue,
  standingBuilding,
  traits,
  turn,
} from './game-fields.tsx';

type Parts<Type extends Edit['type']> = Omit<EditOf<Type>, 'type' | 'reason' | 'audience'>;

export const GROUPS = ['Stocks and armies', 'Land', 'Wars', 'Timers', 'Orders', 'Seats', 'The game'] as const;

export interface EditForm<Fields = Record<string, EditField<unknown>>> {
  group: (typeof GROUPS)[number];
  title: string;
  fields: Fields;
  /** Besides what it is about, it sends only what the referee has changed. */
  changesOnly?: boolean;
}

const RESULTS: Option<Result>[] = [
  { value: 'attacker', label: 'The attackers win' },
  { value: 'defender', label: 'The defenders win' },
  { value: 'draw', label: 'A draw' },
];
const SIDES: Option<Role>[] = [
  { value: 'attacker', label: 'The attackers' },
  { value: 'defender', label: 'The defenders' },
];

const track = leading(oneOf('Track', optionsIn('tracks')));
const order = words('The order, as a player would type it');
const openSeats = ({ world }: Context): Option[] => namedOptions(world.openSeats);

function awaitedThings(context: Context): Option[] {
  const warlord = chosenWarlord(context);
  const coming =
    warlord?.arrivals.flatMap((arrival) => (arrival.kind === 'goods' ? Object.keys(arrival.goods) : [])) ?? [];
  return namedOptions([...new Set([...Object.keys(countUnits(warlord ? inTraining(warlord) : [])), ...coming])]);
}

function questions({ world, values }: Context): Option[] {
  return namedOptions([
    ...new Set(world.questions.filter((question) => question.seat === values.seat).map(({ text }) => text)),
  ]);
}

function armyOf(context: Context): Record<string, number> {
  const warlord = chosenWarlord(context);
  return warlord ? countUnits(inPlay(warlord)) : {};
}

/** The compiler sees to it that every edit has a form, and every part of an edit a field. */
export const FORMS: {
  [Type in Edit['type']]: EditForm<{ [Part in keyof Parts<Type>]-?: EditField<Parts<Type>[Part]> }>;
} = {
  give: { group: 'Stocks and armies', title: 'Give', fields: { seat, goods: goods(false) } },
  take: { group: 'Stocks and armies', title: 'Take away', fields: { seat, goods: goods(true) } },
  'set stock': {
    group: 'Stocks and armies',
    title: 'Set a stock',
    fields: { seat, stock: amounts('Stock', namesIn('resources'), (at) => chosenWarlord(at)?.stock ?? {}) },
  },
  'set resource': {
    group: 'Stocks and armies',
    title: 'Set one resource',
    fields: {
      seat,
      resource: leading(oneOf('Resource', optionsIn('resources'))),
      amount: count('Amount', (at) => chosenWarlord(at)?.stock[String(at.values.resource)] ?? 0),
    },
  },
  'set units': {
    group: 'Stocks and armies',
    title: 'Set an army',
    fields: { seat, units: amounts('Units in play', namesIn('units'), armyOf) },
  },
  'set points': {
    group: 'Stocks and armies',
    title: 'Set points',
    fields: { seat, track, points: count('Points', (at) => chosenWarlord(at)?.points[String(at.values.track)] ?? 0) },
  },
  'add points': {
    group: 'Stocks and armies',
    title: 'Add points',
    fields: { seat, track, points: count('Points, or fewer with a minus', () => 1, -MAX_AMOUNT) },
  },

  'give province': {
    group: 'Land',
    title: 'Give a new province',
    fields: {
      seat,
      terrain: oneOf('Land', optionsIn('terrains')),
      name: blankable(words('Name (optional)'), undefined),
    },
  },
  'set province': {
    group: 'Land',
    title: 'Change a province',
    changesOnly: true,
    fields: {
      province,
      name: blankable(
        words('Name', (at) => chosenProvince(at)?.name ?? ''),
        null,
      ),
      terrain: oneOf('Land', optionsIn('terrains'), (at) => chosenProvince(at)?.terrain),
      active: flag('Active', (at) => chosenProvince(at)?.active ?? true),
      approved: flag('May be traded', (at) => chosenProvince(at)?.approved ?? false),
      explored: count('Turns of exploring so far', (at) => chosenProvince(at)?.explored ?? 0),
    },
  },
  place: {
    group: 'Land',
    title: 'Place buildings',
    fields: { province, buildings: repeated(oneOf('Building', optionsIn('buildings')), 'Another building') },
  },
  'remove building': { group: 'Land', title: 'Remove a building', fields: { province, building: standingBuilding } },
  'set pillaged': {
    group: 'Land',
    title: 'Pillage or repair',
    fields: {
      province,
      building: standingBuilding,
      pillaged: flag(
        'Pillaged',
        (at) =>
          !chosenProvince(at)?.buildings.some(
            ({ type, pillagedOn }) => type === at.values.building && pillagedOn !== null,
          ),
      ),
    },
  },

  'start war': {
    group: 'Wars',
    title: 'Start a war',
    fields: {
      seat,
      target: oneOf('Attacks', ({ world, values }) =>
        holdingOptions(world.warlords.filter((warlord) => warlord.seat !== values.seat)),
      ),
      turn: ticked('Fix the battle’s turn', turn('Turn', 0), undefined),
    },
  },
  'set battle turn': {
    group: 'Wars',
    title: 'Move a battle',
    fields: { target: contested, turn: turn('To the end of turn', 1) },
  },
  'set side': {
    group: 'Wars',
    title: 'Change an ally’s side',
    fields: {
      target: contested,
      seat,
      role: oneOrNone('Fights for', () => SIDES, { label: 'Neither side', absent: null }),
    },
  },
  'cancel battle': { group: 'Wars', title: 'Call off a battle', fields: { kind: battleKind, target: contested } },
  verdict: {
    group: 'Wars',
    title: 'Set the result',
    fields: {
      kind: battleKind,
      target: leading(
        oneOf(
          'Fought for',
          ({ world }) => holdingOptions(world.warlords),
          ({ world }) => world.conflicts[0]?.target,
        ),
      ),
      result: oneOrNone(
        'Result',
        () => RESULTS,
        { label: 'As the dice have it', absent: null },
        ({ world, values }) =>
          world.verdicts.find(({ kind, target }) => kind === values.kind && target === values.target)?.result ?? null,
      ),
    },
  },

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

  veto: { group: 'Orders', title: 'Veto an order', fields: { seat, order } },
  'lift veto': {
    group: 'Orders',
    title: 'Lift a veto',
    fields: {
      seat,
      order: oneOf('Order', (at) => namedOptions(chosenWarlord(at)?.filing?.vetoes.map((veto) => veto.order) ?? [])),
    },
  },
  rewrite: {
    group: 'Orders',
    title: 'Rewrite an order',
    fields: { seat, order, as: words('Run this instead', ({ values }) => String(values.order)) },
  },
  'clear orders': { group: 'Orders', title: 'Discard filed orders', fields: { seat } },
  instruct: { group: 'Orders', title: 'Enter a policy or plan', fields: { seat, order } },
  answer: {
    group: 'Orders',
    title: 'Answer a question',
    fields: {
      seat,
      question: oneOf('Question', questions),
      text: blankable(words('Your answer, or nothing to let it pass', undefined, 3), undefined),
    },
  },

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
};
