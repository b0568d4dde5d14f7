import { signed } from '../../../engine/total.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { writeResources, writeUnits } from '../basics/amounts.ts';
import type { EventEffect } from '../content/event-schema.ts';
import { eventType } from '../content/lookup.ts';
import type { EventType, Pack } from '../content/schema.ts';
import type { ActiveEvent, Warlord } from '../state.ts';

export type EventEffectOf<Type extends EventEffect['type']> = Extract<EventEffect, { type: Type }>;

/** "Plague", or "Religious Unrest in P4". */
export function eventTitle({ type, province }: Pick<ActiveEvent, 'type' | 'province'>): string {
  return province === null ? type : `${type} in ${province}`;
}

export function effectsOf<Type extends EventEffect['type']>(
  pack: Pack,
  event: ActiveEvent,
  type: Type,
): EventEffectOf<Type>[] {
  return eventType(pack, event.type).effects.filter((effect): effect is EventEffectOf<Type> => effect.type === type);
}

/** The paid policy that puts an end to it, if any. */
export function remedyFor(pack: Pack, warlord: Warlord, event: ActiveEvent): string | undefined {
  const paid = warlord.provinces.flatMap(({ active, policy }) => (active && policy?.paid ? [policy.name] : []));
  return eventType(pack, event.type).cancelledBy.find((policy) => paid.includes(policy));
}

/** An event stays with the warlord, so one that struck a province ends when they lose it. */
export function hasLostItsPlace({ provinces }: Warlord, { province }: ActiveEvent): boolean {
  return province !== null && provinces.every(({ id }) => id !== province);
}

export function eventsInForce(pack: Pack, warlord: Warlord, turn: number): ActiveEvent[] {
  return warlord.events.filter(
    (event) =>
      event.first <= turn && turn <= event.last && !hasLostItsPlace(warlord, event) && !remedyFor(pack, warlord, event),
  );
}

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
