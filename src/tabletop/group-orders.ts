import { z } from 'zod';
import { commandsFor, type DefinedCommand } from '../commands/command.ts';
import type { Play } from '../commands/play.ts';
import { refuse } from '../engine/refusal.ts';
import { cellSchema } from './scenery.ts';

const MAX_PIECES = 200;
const id = z.string().max(200);

const FIELDS = {
  pieces: z.array(id).min(1).max(MAX_PIECES),
  order: z.enum(['advance', 'hold', 'attack']),
  target: id.optional().describe('The enemy to attack or advance on. Without it, each piece chooses'),
  to: cellSchema.optional().describe('The place to advance to'),
};

/** One order for several pieces. Each makes of it what it can. */
export type GroupOrder = z.infer<z.ZodObject<typeof FIELDS>>;

export interface GroupOptions<State, Speaker> {
  group: string;
  help: string;
  readPieces(text: string, speaker: Speaker): string[];
  readPiece(text: string, speaker: Speaker): string;
  readCell(text: string): string;
  carryOut(play: Play<State>, order: GroupOrder): void;
}

export function groupOrderEntry<State, Speaker>(
  options: GroupOptions<State, Speaker>,
): DefinedCommand<State, Speaker, 'group', typeof FIELDS> {
  const { group, help, readPieces, readPiece, readCell, carryOut } = options;
  return commandsFor<State, Speaker>()({ pieces: readPieces, target: readPiece, to: readCell })({
    type: 'group',
    by: 'anyone',
    group,
    form: false,
    sweeping: true,
    title: 'Order several pieces',
    help,
    fields: FIELDS,
    typed: (say) => [
      say('have {pieces} advance|move to {to}', (slots) => ({ ...slots, order: 'advance' })),
      say('have {pieces} advance [on {target}]', (slots) => ({ ...slots, order: 'advance' })),
      say('have {pieces} attack [{target}]', (slots) => ({ ...slots, order: 'attack' })),
      say('have {pieces} hold', (slots) => ({ ...slots, order: 'hold' })),
    ],
    apply(play, { pieces, order, target, to }) {
      if (to !== undefined && order !== 'advance') refuse('Only an advance goes to a place.');
      if (target !== undefined && (order === 'hold' || to !== undefined)) refuse('That order takes no enemy.');
      carryOut(play, { pieces: [...new Set(pieces)], order, target, to });
    },
  });
}
