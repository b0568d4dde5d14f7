import { signed } from '../../../engine/total.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { worth, writeResources, writeUnits } from '../basics/amounts.ts';
import type { EventChoice, EventEffect } from '../content/event-schema.ts';
import { isOpenEffect } from '../content/known.ts';
import { eventType } from '../content/lookup.ts';
import type { EventType, Pack } from '../content/schema.ts';
import type { ActiveEvent, Warlord } from '../state.ts';

export type EventEffectOf<Type extends EventEffect['type']> = Extract<EventEffect, { type: Type }>;

/** "Plague", or "Religious Unrest in P4". */
export function eventTitle({ type, province }: Pick<ActiveEvent, 'type' | 'province'>): string {
  return province === null ? type : `${type} in ${province}`;
}

/** The form of a verb that suits the event's name: Locusts come, but a Swarm of Locusts comes. */
export function agreeing({ type }: Pick<ActiveEvent, 'type'>, singular: string, plural: string): string {
  const [subject = ''] = type.split(/ (?:of|in|from) /i);
  return /[^isu]s$/i.test(subject) ? plural : singular;
}

export function lengthOf({ first, last }: ActiveEvent): number {
  return last - first + 1;
}

/** What the event does: by its warlord's answer, or else by itself. */
export function courseOf(pack: Pack, { type, answer }: ActiveEvent): Pick<EventType, 'story' | 'effects'> {
  const event = eventType(pack, type);
  return (answer === undefined ? undefined : event.choices[answer]) ?? event;
}

export function effectsOf<Type extends EventEffect['type']>(
  pack: Pack,
  event: ActiveEvent,
  type: Type,
): EventEffectOf<Type>[] {
  return courseOf(pack, event).effects.filter((effect): effect is EventEffectOf<Type> => effect.type === type);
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
export function describeOutcome(pack: Pack, effects: EventEffect[], turns: number): string {
  const open = effects.filter((effect) => isOpenEffect(pack, effect));
  return open.map((effect) => describeEffect(pack, effect, turns > 1)).join(' ') || 'Nothing more comes of it.';
}

export function describeEventType(
  pack: Pack,
  { effects, cancelledBy, turns }: Pick<EventType, 'effects' | 'cancelledBy' | 'turns'>,
): string {
  const outcome = effects.some((effect) => isOpenEffect(pack, effect)) ? [describeOutcome(pack, effects, turns)] : [];
  const remedy = cancelledBy.length > 0 ? [`Paying for ${joinWords(cancelledBy, 'or')} ends it.`] : [];
  return [...outcome, ...remedy].join(' ');
}

/** "Burn the Bedding, for 2 Supplies: 25% of the income there is lost." */
export function describeChoice(pack: Pack, name: string, choice: EventChoice, turns: number): string {
  const price = worth(choice.cost) > 0 ? `, for ${writeResources(pack, choice.cost)}` : '';
  return `${name}${price}: ${describeOutcome(pack, choice.effects, turns)}`;
}

/** As it begins: "Plague comes to Ash for 2 turns, from turn 6. …" */
export function proclaim(pack: Pack, warlord: Warlord, event: ActiveEvent): string {
  const { story, effects } = courseOf(pack, event);
  if (event.answer === undefined) return sentences(story, arrival(pack, warlord, event));
  const outcome =
    effects.some((effect) => isOpenEffect(pack, effect)) && describeOutcome(pack, effects, lengthOf(event));
  return sentences(`${warlord.name} answers ${eventTitle(event)} with ${event.answer}.`, story, outcome);
}

/** Before it begins. */
export function forewarn(pack: Pack, warlord: Warlord, event: ActiveEvent): string {
  const { sign, story, choices } = eventType(pack, event.type);
  const answers = Object.keys(choices);
  const offer = answers.length > 0 && `${warlord.name} may yet answer with ${joinWords(answers, 'or')}.`;
  return sentences(sign ?? story, arrival(pack, warlord, event), offer);
}

function arrival(pack: Pack, { name }: Warlord, event: ActiveEvent): string {
  const span = `${counted(lengthOf(event), 'turn')}, from turn ${event.first}`;
  const effects = describeEventType(pack, { ...eventType(pack, event.type), turns: lengthOf(event) });
  return sentences(`${eventTitle(event)} ${agreeing(event, 'comes', 'come')} to ${name} for ${span}.`, effects);
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function describeEffect(pack: Pack, effect: EventEffect, lasts: boolean): string {
  const [aTurn, eachTurn] = lasts ? [' a turn', ' each turn'] : ['', ''];
  switch (effect.type) {
    case 'blight':
      return `${effect.percent === 100 ? 'All' : `${effect.percent}%`} of the income there is lost.`;
    case 'toll':
      return `It takes ${writeResources(pack, effect.amounts)}${aTurn}.`;
    case 'windfall':
      return `It brings ${writeResources(pack, effect.amounts)}${aTurn}.`;
    case 'progress':
      return `${signed(effect.amount)} ${effect.track}${eachTurn}.`;
    case 'sickness':
      return `${lasts ? 'Each turn every' : 'Every'} unit rolls a die, and dies on ${effect.diesOn}+.`;
    case 'invasion':
      return `An attack by ${effect.faction}, with ${writeUnits(pack, effect.units)}.`;
    case 'ruin':
      return `It wrecks ${counted(effect.buildings, 'building')}, unless a fortress stands there.`;
    case 'recruits':
      return `The army gains ${writeUnits(pack, effect.units)}.`;
    case 'unrest':
      return `${signed(effect.amount)} unrest there${eachTurn}.`;
    case 'favour':
      return '';
    case 'discovery':
      return 'A province is found.';
  }
}
