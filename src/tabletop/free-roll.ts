import { z } from 'zod';
import { commandsFor, type DefinedCommand } from '../commands/command.ts';
import { fieldsFor } from '../commands/fields.ts';
import { line } from '../engine/blocks.ts';
import { PUBLIC, REFEREE_ONLY } from '../engine/notice.ts';
import type { SeatId } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import { explain } from '../engine/total.ts';
import { makeDice, parseDice, rollDice } from '../language/dice.ts';
import { noting, type Result, withResults } from './results.ts';

/** More would not fit a screen. */
const MAX_DICE = 100;

/** How many free rolls each has made, so that every roll has dice of its own. It counts secret rolls: show it to nobody. */
export const freeRollsSchema = z.record(z.string(), z.int().min(0)).optional();

interface Rolling {
  freeRolls?: z.infer<typeof freeRollsSchema>;
}

const field = fieldsFor();

const FIELDS = {
  dice: field(z.string().max(60), { label: 'Dice', hint: 'Such as d20, or 2d6+3.', initial: () => 'd20' }),
  purpose: field(z.string().trim().max(100), { label: 'What for' }).optional(),
  secret: z.boolean().optional().describe('Only the roller and the referee are told'),
};

export function freeRollEntry<State extends Rolling>(
  group: string,
  nameOf: (state: State, seat: SeatId) => string,
): DefinedCommand<State, unknown, 'roll', typeof FIELDS> {
  return commandsFor<State, unknown>()({ dice: (text) => makeDice(parseDice(text)), text: (text) => text })({
    type: 'roll',
    by: 'anyone',
    group,
    title: 'Roll dice',
    help: 'Any dice, for anything that the rules here do not cover. The log shows the result, and nothing else changes.',
    fields: FIELDS,
    typed: (say) => [
      say('roll {dice} in secret [for {purpose:text}]', (slots) => ({ ...slots, secret: true })),
      say('roll {dice} [for {purpose:text}]'),
    ],
    apply({ game, actor, context }, { dice: typed, purpose, secret }) {
      const wanted = parseDice(typed);
      const count = wanted.groups.reduce((sum, group) => sum + Math.abs(group.count), 0);
      if (count === 0 || count > MAX_DICE) refuse(`Roll from 1 to ${MAX_DICE} dice, as in d20 or 2d6+3.`);
      const roller = actor.role === 'player' ? `seat ${actor.seat}` : 'the referee';
      const number = (game.freeRolls?.[roller] ?? 0) + 1;
      game.freeRolls = { ...game.freeRolls, [roller]: number };

      const what = `${makeDice(wanted)}${purpose ? ` for ${purpose}` : ''}`;
      const dice: Result['dice'] = [];
      const die = (sides: number): number =>
        context.roll(sides, `free roll ${number} of ${roller}`, { purpose: `your roll of ${what}` });
      const rolled = rollDice(wanted, noting(dice, die));
      const title = `${actor.role === 'player' ? nameOf(game, actor.seat) : 'The referee'} rolls ${what}`;
      const rollerOnly = actor.role === 'player' ? [actor.seat] : REFEREE_ONLY;
      context.tell(secret ? rollerOnly : PUBLIC, {
        topic: 'roll',
        blocks: [line(`${title}: ${explain(rolled)}.`)],
        ...withResults([{ title, dice, outcome: `${rolled.value}` }]),
      });
    },
  });
}
