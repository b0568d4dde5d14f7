import { namedOptions, warlordOptions } from '../../parts/world.ts';
import { blankable, count, oneOf, oneOrNone, ticked, words } from './fields.tsx';
import type { Forms } from './form.ts';
import { chosenWarlord, seat } from './game-fields.tsx';

const order = words('The order, as a player would type it');
const occurrence = ticked(
  'It is one of several identical orders',
  count('Which, from the top', () => 1, 1),
  undefined,
);
const proposal = blankable(words('The proposal or what was written, or nothing for all'), undefined);

export const ORDER_FORMS = {
  veto: { group: 'Orders', title: 'Veto an order', fields: { seat, order, occurrence } },
  'lift veto': {
    group: 'Orders',
    title: 'Lift a veto',
    fields: {
      seat,
      order: oneOf('Order', (at) => namedOptions(chosenWarlord(at)?.filing?.vetoes.map((veto) => veto.order) ?? [])),
      occurrence,
    },
  },
  rewrite: {
    group: 'Orders',
    title: 'Rewrite an order',
    fields: { seat, order, occurrence, as: words('Run this instead', ({ values }) => String(values.order)) },
  },
  accept: {
    group: 'Orders',
    title: 'Accept proposals',
    fields: {
      seat: oneOrNone('Warlord', ({ world }) => warlordOptions(world.warlords), {
        label: 'Everyone',
        absent: undefined,
      }),
      order: proposal,
    },
  },
  dismiss: { group: 'Orders', title: 'Dismiss proposals', fields: { seat, order: proposal } },
  teach: {
    group: 'Orders',
    title: 'Teach a phrase',
    fields: { phrase: words('When any player writes'), means: words('Read it as this name or order') },
  },
  'forget phrase': {
    group: 'Orders',
    title: 'Forget a phrase',
    fields: {
      phrase: oneOf('Phrase', ({ world: { phrases = [] } }) =>
        phrases.map(({ phrase, means }) => ({ value: phrase, label: `${phrase}: ${means}` })),
      ),
    },
  },
  'clear orders': { group: 'Orders', title: 'Discard filed orders', fields: { seat } },
  instruct: { group: 'Orders', title: 'Enter a policy or plan', fields: { seat, order } },
} satisfies Partial<Forms>;
