import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import type { Done } from '../basics/order-sheet.ts';
import type { EventChoice } from '../content/event-schema.ts';
import { eventType } from '../content/lookup.ts';
import type { OrderOf } from '../order.ts';
import { pay } from '../realm/ledger.ts';
import type { ActiveEvent, Warlord, World } from '../state.ts';
import { describeOutcome, eventTitle, hasLostItsPlace, lengthOf } from './course.ts';

/** An event that waits for its warlord's answer. */
export interface Dilemma {
  event: ActiveEvent;
  choices: Record<string, EventChoice>;
}

/** An answer can be given from the warning until the event begins. With none, the event takes its own course. */
export function dilemmasOf({ pack, turn }: World, warlord: Warlord): Dilemma[] {
  return warlord.events
    .filter((event) => event.known && event.first > turn && !event.answer && !hasLostItsPlace(warlord, event))
    .map((event) => ({ event, choices: eventType(pack, event.type).choices }))
    .filter(({ choices }) => Object.keys(choices).length > 0);
}

export function answerEvent(world: World, warlord: Warlord, order: OrderOf<'answer'>): Done {
  const { pack } = world;
  const { event, choices } =
    dilemmasOf(world, warlord).find(({ event }) => event.type === order.event) ?? refuseAnswer(warlord, order);
  const choice =
    choices[order.choice] ?? refuse(`The answers to ${event.type} are ${joinWords(Object.keys(choices))}.`);
  pay(pack, warlord, choice.cost, `${eventTitle(event)}: ${order.choice}`);
  event.answer = order.choice;
  return { result: `From turn ${event.first}: ${describeOutcome(pack, choice.effects, lengthOf(event))}` };
}

/** It says nothing of an event that the warlord has not been told of. */
function refuseAnswer({ events }: Warlord, order: OrderOf<'answer'>): never {
  const answer = events.find(({ type, known }) => known && type === order.event)?.answer;
  return refuse(answer ? `You have already answered with ${answer}.` : `No ${order.event} waits for your answer.`);
}
