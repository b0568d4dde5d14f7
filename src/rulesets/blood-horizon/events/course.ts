import type { EventEffect } from '../content/event-schema.ts';
import { eventType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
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
