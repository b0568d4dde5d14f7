import { z } from 'zod';
import type { Instruction } from '../../campaign/index.ts';
import { cellSchema } from '../../tabletop/scenery.ts';
import * as answers from '../answers.ts';
import { Problem } from '../problems.ts';
import * as requests from '../requests.ts';
import { asJson, forActor, forPlayer } from '../route.ts';

/** A command may carry a rules pack or an army file. */
const MAX_COMMAND_BYTES = 1024 * 1024;

/** What players do, and the referee for them or in their own right. */
export const PLAYING_ROUTES = {
  'POST /api/campaigns/:id/commands': forActor({
    summary: 'Run a command, given as `text` or as `command`',
    body: requests.instruction.extend(requests.write.shape),
    bodyLimit: asJson(MAX_COMMAND_BYTES),
    answer: answers.receipt,
    handle: ({ campaign, viewer, key, arrivedAt, body: { text, command, ...write } }) =>
      campaign.submit(viewer, { ...instructionOf(text, command), ...write, key, arrivedAt }),
  }),
  'POST /api/campaigns/:id/commands/dice': forActor({
    summary: 'Ask which real dice a command needs next. Changes nothing',
    body: requests.instruction,
    bodyLimit: asJson(MAX_COMMAND_BYTES),
    answer: z.array(answers.dieNeeded),
    handle: ({ campaign, viewer, body: { text, command, dice } }) =>
      campaign.diceNeeded(viewer, { ...instructionOf(text, command), dice }),
  }),
  'POST /api/campaigns/:id/pings': forActor({
    summary: 'Point at a square or hex. Everyone who follows the game gets a `ping` event, and nothing is stored',
    body: z.object({ cell: cellSchema }),
    handle: ({ campaign, viewer, body }) => campaign.ping(viewer, body.cell),
  }),
  'GET /api/campaigns/:id/undo': forActor({
    summary: 'See what an undo would take back',
    answer: z.object({ next: answers.nextUndo.nullable() }),
    handle: async ({ campaign, viewer }) => ({ next: await campaign.nextUndo(viewer) }),
  }),

  'POST /api/campaigns/:id/undo': forActor({
    summary: 'Take back the last action, with all that was sent together with it',
    body: requests.write.extend({
      entry: z.int().optional().describe("Needed for the referee to undo a player's action or a published turn"),
    }),
    answer: answers.receipt.extend({ undone: z.string() }),
    handle: ({ campaign, viewer, key, arrivedAt, body }) => campaign.undo(viewer, { ...body, key, arrivedAt }),
  }),
  'POST /api/campaigns/:id/orders/check': forPlayer({
    summary: 'Check orders line by line. Changes nothing',
    body: requests.post,
    answer: answers.orderCheck,
    handle: ({ campaign, viewer, body }) => campaign.check(viewer.seat, body),
  }),
  'POST /api/campaigns/:id/orders': forPlayer({
    summary: 'File orders',
    body: requests.post.extend(requests.write.shape),
    answer: answers.receipt.extend({ check: answers.orderCheck }),
    handle: ({ campaign, viewer, key, arrivedAt, body: { step, reason, ...post } }) =>
      campaign.file(viewer, { post, step, reason, key, arrivedAt }),
  }),
};

function instructionOf(text: string | undefined, command: unknown): Instruction {
  if ((text === undefined) === (command === undefined)) throw new Problem('invalid', 'Give either text or command.');
  return text === undefined ? { command } : { text };
}
