import { namedOptions } from '../../parts/world.ts';
import { oneOf, words } from './fields.tsx';
import type { Forms } from './form.ts';
import { chosenWarlord, seat } from './game-fields.tsx';

const order = words('The order, as a player would type it');

export const ORDER_FORMS = {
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
} satisfies Partial<Forms>;
