import { z } from 'zod';
import type { LogEntry } from '../../../commands/play.ts';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { squeeze, unquote } from '../../../language/text.ts';
import { requireUnderWay } from '../basics/calendar.ts';
import { isFor, MAX_HEADLINE_LENGTH, MAX_ITEM_LENGTH } from '../gazette/edits.ts';
import { gazetteOf } from '../gazette/gazette.ts';
import type { GazetteEdit, World } from '../state.ts';
import { editsIn } from './edit.ts';
import { field } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

const MAX_EDITS = 500;

const edit = editsIn('The gazette', {
  ...REFEREE_SLOTS,
  item: (text: string): string => unquote(squeeze(text)),
  position: REFEREE_SLOTS.turn,
});

const item = field(z.string().trim().min(1).max(100), {
  hint: 'As your own report in the draft lists it, such as "conquest W1 W2 P2".',
  leads: true,
});

/** The turn has yet to be resolved, so an item is known only by its name. The draft says if a name fits none. */
export const GAZETTE_EDITS = [
  edit({
    type: 'rewrite news',
    title: 'Rewrite an item',
    help: 'Puts your words in place of one item of the coming gazette, or of the telling of a battle. A headline goes before a bar: `HEADLINE | TEXT`.',
    fields: {
      item,
      headline: field(z.string().trim().max(MAX_HEADLINE_LENGTH), {
        hint: 'With none, it is one of the brief items.',
      }).optional(),
      text: field(z.string().trim().min(1).max(MAX_ITEM_LENGTH), { rows: 5 }),
      basis: field(z.string().max(20), { hidden: true }).optional(),
    },
    sweeping: false,
    typed: (say) => [
      say(
        'rewrite news {item} : {text}',
        ({ item, text }) => {
          const [, headline, rest = text] = /^([^|]+)\|(.+)$/s.exec(text) ?? [];
          return { item, headline, text: rest };
        },
        { verbatim: true },
      ),
    ],
    apply({ game }, { item, headline, text, basis }) {
      const words = { text: squeeze(text), ...(headline && { headline: squeeze(headline) }), ...(basis && { basis }) };
      return record(game, { type: 'rewrite', item, ...words }, 'is rewritten');
    },
  }),
  edit({
    type: 'strike news',
    title: 'Strike an item',
    help: 'Leaves one item out of the coming gazette. What it tells of still happens, and the tables still show it.',
    fields: { item },
    sweeping: false,
    typed: (say) => [say('strike news {item}')],
    apply: ({ game }, { item }) => record(game, { type: 'strike', item }, 'is struck'),
  }),
  edit({
    type: 'move news',
    title: 'Move an item',
    help: 'Gives one item another place in the coming gazette. The first is 1, and the first three can be headlines.',
    fields: { item, place: z.int().min(1).max(1000) },
    sweeping: false,
    typed: (say) => [say('move news {item} to {position}', ({ item, position }) => ({ item, place: position }))],
    apply: ({ game }, { item, place }) => record(game, { type: 'move', item, place }, `moves to place ${place}`),
  }),
  edit({
    type: 'restore news',
    title: 'Restore an item',
    help: 'Takes back your changes to one item of the coming gazette.',
    fields: { item },
    sweeping: false,
    typed: (say) => [say('restore news {item}')],
    apply({ game }, { item }) {
      const gazette = gazetteOf(game);
      if (!gazette.edits.some((each) => isFor(each, item))) refuse(`You have not changed "${item}".`);
      gazette.edits = gazette.edits.filter((each) => !isFor(each, item)).map((each) => ({ ...each }));
      return logged(item, 'is restored');
    },
  }),
];

function record(world: World, change: GazetteEdit, what: string): LogEntry {
  requireUnderWay(world);
  const { edits } = gazetteOf(world);
  if (edits.length >= MAX_EDITS) refuse(`One gazette takes at most ${MAX_EDITS} changes. Restore an item first.`);
  edits.push(change);
  return logged(change.item, what);
}

function logged(item: string, what: string): LogEntry {
  return { text: `In the coming gazette, "${item}" ${what}.`, audience: REFEREE_ONLY };
}
