import { MAX_AMOUNT } from '../../../../language/amounts.ts';
import { countUnits, inPlay } from '../../../../rulesets/blood-horizon/client.ts';
import { amounts, blankable, type Context, count, flag, leading, oneOf, repeated, words } from './fields.tsx';
import type { Forms } from './form.ts';
import {
  chosenProvince,
  chosenWarlord,
  goods,
  namesIn,
  optionsIn,
  province,
  seat,
  standingBuilding,
} from './game-fields.tsx';

const track = leading(oneOf('Track', optionsIn('tracks')));

function armyOf(context: Context): Record<string, number> {
  const warlord = chosenWarlord(context);
  return warlord ? countUnits(inPlay(warlord)) : {};
}

export const HOLDING_FORMS = {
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
} satisfies Partial<Forms>;
