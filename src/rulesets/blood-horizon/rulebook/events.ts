import { grid, line } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { counted } from '../../../language/text.ts';
import { hasReferee } from '../basics/solo.ts';
import type { EventType, Pack } from '../content/schema.ts';
import { describeChoice, describeEventType } from '../events/course.ts';
import { TURNS_PER_RISE } from '../events/deck.ts';
import { added, assumed, marked } from './marks.ts';
import { chapter } from './tables.ts';

export function eventsChapter(pack: Pack): Notice {
  const rows = Object.entries(pack.events).map(([name, event]) => [
    marked(name, event.origin),
    event.strikes === 'realm' ? 'A realm' : 'A province',
    event.turns,
    describeEvent(pack, event),
  ]);
  const warnings =
    'An event may give warning, and may offer a choice that you answer with an order before it begins. The choice is paid for at once.';
  const source = hasReferee(pack)
    ? 'The referee may bring events upon you, and may change how long a turn lasts in the world.'
    : 'Invaders and rebels who win land hold it and defend it. They make no trade, treaty or attack from it.';
  return chapter('Events', [
    line(`${source}${describeDeck(pack)}`),
    line(
      assumed(
        'A player reads of an event here while it is upon them. Invaders pay no upkeep, and leave unless they win land.',
      ),
    ),
    ...(pack.settings.eventsForEach ? [line(added(warnings))] : []),
    ...(rows.length > 0 ? [grid(['Event', 'Strikes', 'Turns', 'Effect'], rows)] : []),
  ]);
}

function describeDeck({ settings }: Pack): string {
  const { eventChance, eventChanceRise, eventsForEach, firstWarTurn } = settings;
  if (eventChance === 0) return '';
  const who = eventsForEach ? 'each warlord who has no event has, every turn,' : 'each turn has';
  const rise = eventChanceRise > 0 ? ` It rises by ${eventChanceRise} every ${TURNS_PER_RISE} turns.` : '';
  return ` From turn ${firstWarTurn}, ${who} a ${eventChance}% chance of one from the deck.${rise}`;
}

function describeEvent(pack: Pack, event: EventType): string {
  const { warning, fromTurn, untilTurn, choices, note } = event;
  const span = [fromTurn && `from turn ${fromTurn}`, untilTurn && `until turn ${untilTurn}`].filter(Boolean).join(' ');
  return [
    describeEventType(pack, event),
    warning > 0 && `It gives ${counted(warning, 'turn')} of warning.`,
    ...Object.entries(choices).map(([name, choice]) => `Or ${describeChoice(pack, name, choice, event.turns)}`),
    span && `It is in the deck ${span}.`,
    note,
  ]
    .filter(Boolean)
    .join(' ');
}
