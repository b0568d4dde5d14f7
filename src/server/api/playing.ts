import { z } from 'zod';
import * as answers from './answers.ts';
import * as requests from './requests.ts';
import { asJson, type Route } from './route.ts';

/** A command may carry a rules pack or an army file. */
const MAX_COMMAND_BYTES = 1024 * 1024;

const actor = { access: 'actor', params: requests.campaignParams, query: requests.viewing } as const;
const player = { ...actor, access: 'player' } as const;

/** What players do, and the referee for them or in their own right. */
export const PLAYING_ROUTES = {
  'POST /api/campaigns/:id/commands': {
    ...actor,
    summary: 'Run a command, given as `text` or as `command`',
    body: requests.instruction.extend(requests.write.shape),
    bodyLimit: asJson(MAX_COMMAND_BYTES),
    answer: answers.receipt,
  },
  'POST /api/campaigns/:id/commands/dice': {
    ...actor,
    summary: 'Ask which real dice a command needs next. Changes nothing',
    body: requests.instruction,
    bodyLimit: asJson(MAX_COMMAND_BYTES),
    answer: z.array(answers.dieNeeded),
  },
  'POST /api/campaigns/:id/undo': {
    ...actor,
    summary: 'Take back the last action',
    body: requests.write,
    answer: answers.receipt,
  },
  'POST /api/campaigns/:id/orders/check': {
    ...player,
    summary: 'Check orders line by line. Changes nothing',
    body: requests.post,
    answer: answers.orderCheck,
  },
  'POST /api/campaigns/:id/orders': {
    ...player,
    summary: 'File orders',
    body: requests.post.extend(requests.write.shape),
    answer: answers.receipt.extend({ check: answers.orderCheck }),
  },
} as const satisfies Record<string, Route>;
