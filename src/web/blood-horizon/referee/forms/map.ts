import { type Line, MAP_RADIUS } from '../../../../rulesets/blood-horizon/client.ts';
import { holdingOptions } from '../../parts/world.ts';
import { amounts, type Context, count, type EditField, flag, oneOf, oneOrNone } from './fields.tsx';
import type { Forms } from './form.ts';
import { chosenWarlord, province, seat } from './game-fields.tsx';

const provinces = ({ world }: Context): ReturnType<typeof holdingOptions> => holdingOptions(world.warlords);

const counts = amounts('Units (none means all)', (context) => [
  ...new Set(chosenWarlord(context)?.units.map(({ type }) => type)),
]);

const force: EditField<Line> = {
  initial: () => [],
  draw: ({ value, onChange, ...control }) =>
    counts.draw({
      ...control,
      value: Object.fromEntries(value.map(({ unit, count = 0 }) => [unit, count])),
      onChange: (units) =>
        onChange(Object.entries(units).flatMap(([unit, count]) => (count > 0 ? [{ unit, count }] : []))),
    }),
};

function coordinate(label: string, axis: 'q' | 'r'): EditField<number> {
  return count(label, ({ world, values }) => world.map.places[String(values.province)]?.[axis] ?? 0, -MAP_RADIUS);
}

export const MAP_FORMS = {
  station: {
    group: 'Stocks and armies',
    title: 'Place units on the map',
    fields: {
      seat,
      units: force,
      from: oneOrNone('From', provinces, { label: 'Wherever they are', absent: undefined }),
      province: oneOf('To', provinces),
    },
  },
  'set border': {
    group: 'Land',
    title: 'Change neighbours',
    fields: { province, other: oneOf('And', provinces), open: flag('They are neighbours', () => true) },
  },
  'move province': {
    group: 'Land',
    title: 'Move a province',
    fields: {
      province,
      q: coordinate('Hexes east of the middle', 'q'),
      r: coordinate('Hexes south-east of that', 'r'),
    },
  },
  'redraw map': { group: 'Land', title: 'Draw the map afresh', fields: {} },
} satisfies Partial<Forms>;
