import { signed } from '../../../engine/total.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { writeResources, writeUnits } from '../basics/amounts.ts';
import type { EventEffect } from '../content/event-schema.ts';
import { eventType } from '../content/lookup.ts';
import type { EventType, Pack } from '../content/schema.ts';
import type { ActiveEvent, Warlord } from '../state.ts';
import { eventTitle } from './course.ts';

/** What it does to a secret track is left out. */
export function describeEventType(pack: Pack, { effects, cancelledBy }: EventType): string {
  const open = effects.filter((effect) => effect.type !== 'progress' || !pack.tracks[effect.track]?.secret);
  const remedy = cancelledBy.length > 0 ? [`Paying for ${joinWords(cancelledBy, 'or')} ends it.`] : [];
  return [...open.map((effect) => describeEffect(pack, effect)), ...remedy].join(' ');
}

/** "Plague strikes Ash for 2 turns, from turn 6. …" */
export function proclaim(pack: Pack, { name }: Warlord, event: ActiveEvent): string {
  const type = eventType(pack, event.type);
  const span = `${counted(event.last - event.first + 1, 'turn')}, from turn ${event.first}`;
  return [type.story, `${eventTitle(event)} comes to ${name} for ${span}.`, describeEventType(pack, type)]
    .filter(Boolean)
    .join(' ');
}

function describeEffect(pack: Pack, effect: EventEffect): string {
  switch (effect.type) {
    case 'blight':
      return `${effect.percent === 100 ? 'All' : `${effect.percent}%`} of the income there is lost.`;
    case 'toll':
      return `It takes ${writeResources(pack, effect.amounts)} a turn.`;
    case 'windfall':
      return `It brings ${writeResources(pack, effect.amounts)} a turn.`;
    case 'progress':
      return `${signed(effect.amount)} ${effect.track} each turn.`;
    case 'sickness':
      return `Each turn every unit rolls a die, and dies on ${effect.diesOn}+.`;
    case 'invasion':
      return `An attack by ${effect.faction}, with ${writeUnits(pack, effect.units)}.`;
  }
}
