import { z } from 'zod';
import { commandsFor } from '../../commands/command.ts';
import { ownSeat } from '../../commands/seats.ts';
import { type CommandIn, commandRules } from '../../commands/table.ts';
import { amendOrdersSchema } from '../../engine/amendments.ts';
import { PUBLIC } from '../../engine/notice.ts';
import type { Actor } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { joinWords } from '../../language/text.ts';
import { readGivenName } from './basics/given-names.ts';
import { nameSchema } from './content/values.ts';
import { seatsOf } from './knowledge/status.ts';
import { updateMap } from './map/layout.ts';
import { givenNameSchema } from './order.ts';
import { givenNames, type Vocabulary, vocabularyOf } from './orders/vocabulary.ts';
import { addWarlord } from './realm/setup.ts';
import { ANSWER_EDITS } from './referee/answers.ts';
import { COMPUTER_EDITS } from './referee/computers.ts';
import { EVENT_EDITS } from './referee/events.ts';
import { GAME_EDITS } from './referee/game.ts';
import { GAZETTE_EDITS } from './referee/gazette.ts';
import { HOLDING_EDITS } from './referee/holdings.ts';
import { LOYALTY_EDITS } from './referee/loyalty.ts';
import { MAP_EDITS } from './referee/map.ts';
import { ORDER_EDITS } from './referee/orders.ts';
import { PROPOSAL_EDITS } from './referee/proposals.ts';
import { PROVINCE_EDITS } from './referee/provinces.ts';
import { SEAT_EDITS } from './referee/seats.ts';
import { TIMER_EDITS } from './referee/timers.ts';
import { TREATY_EDITS } from './referee/treaties.ts';
import { WAR_EDITS } from './referee/wars.ts';
import { amendOrders } from './seats/amending.ts';
import { fileOrders, fileOrdersSchema, readPost } from './seats/filing.ts';
import type { World } from './state.ts';

const command = commandsFor<World, Vocabulary>()({});

/** These have screens of their own. Whatever a player types is read as a post. */
const FROM_A_SEAT = { by: 'player', group: 'Playing', form: false } as const;

export const COMMANDS = [
  command({
    ...FROM_A_SEAT,
    type: 'file orders',
    title: 'File orders',
    help: 'Files a post, together with its reading.',
    fields: fileOrdersSchema.omit({ type: true }).shape,
    apply({ game, actor }, post) {
      fileOrders(game, ownSeat(actor), post);
    },
  }),
  command({
    ...FROM_A_SEAT,
    type: 'amend orders',
    title: 'Amend filed orders',
    help: 'Accepts, replaces, removes, adds or moves orders in the posts that are filed.',
    fields: { amendments: amendOrdersSchema.shape.amendments },
    apply: ({ game, actor }, { amendments }) => amendOrders(game, ownSeat(actor), amendments),
  }),
  command({
    ...FROM_A_SEAT,
    type: 'take seat',
    title: 'Take a seat',
    help: 'Makes the warlord for an open seat.',
    fields: {
      name: givenNameSchema,
      traits: z.array(nameSchema).max(2),
      terrain: nameSchema.optional(),
      homeName: givenNameSchema.optional(),
    },
    sweeping: true,
    lasting: true,
    apply({ game: world, actor }, newcomer) {
      if (world.phase === 'over') refuse('The game is over.');
      const homeName = newcomer.homeName && readGivenName(newcomer.homeName);
      const seat = ownSeat(actor);
      const { name, traits } = addWarlord(world, { ...newcomer, name: readGivenName(newcomer.name), homeName, seat });
      return { topic: 'seat', text: `${name} takes a seat, as ${joinWords(traits)}.`, audience: PUBLIC };
    },
  }),
  ...SEAT_EDITS,
  ...COMPUTER_EDITS,
  ...GAME_EDITS,
  ...GAZETTE_EDITS,
  ...ANSWER_EDITS,
  ...EVENT_EDITS,
  ...TIMER_EDITS,
  ...HOLDING_EDITS,
  ...PROVINCE_EDITS,
  ...LOYALTY_EDITS,
  ...MAP_EDITS,
  ...WAR_EDITS,
  ...TREATY_EDITS,
  ...ORDER_EDITS,
  ...PROPOSAL_EDITS,
];

export type Command = CommandIn<typeof COMMANDS>;

export const COMMAND_RULES = commandRules(COMMANDS, {
  speakerOf: (world: World) => vocabularyOf(world, null),
  seats: seatsOf,
  seatNames: ({ warlords }) => warlords,
  names: ({ world }) => givenNames(world),
  after({ game }, { type }) {
    // Any command but a filing may have brought land or units, or taken them away.
    if (type !== 'file orders' && type !== 'amend orders') updateMap(game);
  },
});

export function readCommand(world: World, actor: Actor, text: string): Command {
  return actor.role === 'player' ? readPost(world, actor.seat, { text }) : COMMAND_RULES.read(world, actor, text);
}
