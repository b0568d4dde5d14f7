import type { Instruction } from '../../campaign/index.ts';
import type { PLAYING_ROUTES } from '../api/playing.ts';
import type { Handlers } from '../call.ts';
import { Problem } from '../problems.ts';

export const playing: Handlers<typeof PLAYING_ROUTES> = {
  'POST /api/campaigns/:id/commands': ({ campaign, viewer, key, body: { text, command, ...write } }) =>
    campaign.submit(viewer, { ...instructionOf(text, command), ...write, key }),

  'POST /api/campaigns/:id/commands/dice': ({ campaign, viewer, body: { text, command, dice } }) =>
    campaign.diceNeeded(viewer, { ...instructionOf(text, command), dice }),

  'POST /api/campaigns/:id/undo': ({ campaign, viewer, key, body }) => campaign.undo(viewer, { ...body, key }),

  'POST /api/campaigns/:id/orders/check': ({ campaign, viewer, body }) => campaign.check(viewer.seat, body),

  'POST /api/campaigns/:id/orders': ({ campaign, viewer, key, body: { step, reason, ...post } }) =>
    campaign.file(viewer, { post, step, reason, key }),
};

function instructionOf(text: string | undefined, command: unknown): Instruction {
  if ((text === undefined) === (command === undefined)) throw new Problem('invalid', 'Give either text or command.');
  return text === undefined ? { command } : { text };
}
