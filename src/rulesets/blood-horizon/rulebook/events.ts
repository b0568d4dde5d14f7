import { grid, line } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import type { Pack } from '../content/schema.ts';
import { describeEventType } from '../events/describe.ts';
import { assumed, marked } from './marks.ts';
import { chapter } from './tables.ts';

export function eventsChapter(pack: Pack): Notice {
  const { eventChance, firstWarTurn } = pack.settings;
  const deck =
    eventChance > 0 ? ` From turn ${firstWarTurn}, each turn has a ${eventChance}% chance of one from the deck.` : '';
  const rows = Object.entries(pack.events).map(([name, event]) => [
    marked(name, event.origin),
    event.strikes === 'realm' ? 'A realm' : 'A province',
    event.turns,
    [describeEventType(pack, event), event.note].filter(Boolean).join(' '),
  ]);
  return chapter('Events', [
    line(`The referee may bring events upon you, and may change how long a turn lasts in the world.${deck}`),
    line(
      assumed(
        'A player reads of an event here while it is upon them. Invaders pay no upkeep, and leave unless they win land.',
      ),
    ),
    ...(rows.length > 0 ? [grid(['Event', 'Strikes', 'Turns', 'Effect'], rows)] : []),
  ]);
}
