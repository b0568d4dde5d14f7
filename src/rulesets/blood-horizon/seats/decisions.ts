import type { Decision } from '../../../engine/chat.ts';
import type { SeatId } from '../../../engine/people.ts';
import { capitalise, joinWords } from '../../../language/text.ts';
import { nameAt, playing } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { describeTreaty } from '../basics/write-terms.ts';
import { unansweredCalls } from '../diplomacy/calls.ts';
import { treatyProposalsTo } from '../diplomacy/proposals.ts';
import { dilemmasOf } from '../events/choices.ts';
import { agreeing, describeChoice, eventTitle, lengthOf } from '../events/course.ts';
import type { Warlord, World } from '../state.ts';
import type { View } from './view.ts';

/** All that waits for a player's answer. */
export function decisionsOf(view: View): Decision[] {
  const { world, seat } = view;
  const warlord = playing(world).find((each) => each.seat === seat);
  if (!warlord || world.phase === 'over') return [];
  const ofTheTurn = world.phase === 'orders' ? [...events(world, warlord), ...trades(view)] : [];
  return [...calls(world, warlord.seat), ...treaties(world, warlord.seat), ...ofTheTurn];
}

function calls(world: World, seat: SeatId): Decision[] {
  return unansweredCalls(world)
    .filter(({ ally }) => ally === seat)
    .map(({ friend, at }) => ({
      text: `${nameAt(world, friend)} calls you to arms at ${at}. A refusal, or silence, goes on your record.`,
      answers: [
        {
          label: `Join ${nameAt(world, friend)} at ${at}`,
          order: writeOrder(world, { type: 'join', leader: friend, at }),
        },
        {
          label: `Refuse ${nameAt(world, friend)}'s call at ${at}`,
          order: writeOrder(world, { type: 'refuse call', partner: friend, at }),
        },
      ],
    }));
}

function treaties(world: World, seat: SeatId): Decision[] {
  return treatyProposalsTo(world, seat)
    .filter(({ answer }) => answer === null)
    .map(({ from: partner, treaty }) => {
      const [name, terms] = [nameAt(world, partner), describeTreaty(world, treaty)];
      return {
        text: `${name} proposes a treaty: ${terms}.`,
        answers: (['sign', 'reject'] as const).map((type) => ({
          label: `${capitalise(type)} ${name}'s treaty`,
          description: terms,
          order: writeOrder(world, { type, partner, treaty }),
        })),
      };
    });
}

function events(world: World, warlord: Warlord): Decision[] {
  return dilemmasOf(world, warlord).map(({ event, choices }) => {
    const answers = Object.entries(choices).map(([name, choice]) => ({
      label: `${eventTitle(event)}: ${name}`,
      description: describeChoice(world.pack, name, choice, lengthOf(event)),
      order: writeOrder(world, { type: 'answer', event: event.type, choice: name }),
    }));
    return {
      text: `${eventTitle(event)} ${agreeing(event, 'begins', 'come')} on turn ${event.first}. Choose ${joinWords(Object.keys(choices), 'or')}.`,
      answers,
    };
  });
}

function trades({ world, offers }: View): Decision[] {
  return offers
    .filter(({ isAgreed }) => !isAgreed)
    .map(({ from, acceptance }) => {
      const order = writeOrder(world, acceptance);
      return {
        text: `${nameAt(world, from)} offers a trade, which you accept with "${order}".`,
        answers: [{ label: `Trade with ${nameAt(world, from)}`, description: order, order }],
      };
    });
}
