import type { Receipt } from '../../../campaign/answers.ts';
import type { Instruction } from '../../../campaign/requests.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { Stored } from '../../kit/index.ts';
import { askDie, type TypedDie } from '../ask-die.tsx';
import { type Action, type ActionOptions, type Progress, useWrite } from './action.ts';
import { isProblem, write } from './api.ts';
import { asked, type Campaign, useKept } from './campaign.ts';

export interface SendOptions {
  /** The referee acts for this seat. */
  as?: SeatId | undefined;
  /** Kept in the history. */
  reason?: string | undefined;
  /** True asks for each die, and false lets Muster roll. If absent, the viewer's "Real dice" switch decides. */
  realDice?: boolean | undefined;
}

/** Both ways of sending resolve with null if the command was refused or called off. */
export interface Commands<Command> extends Progress {
  send(command: Command, options?: SendOptions): Promise<Receipt | null>;
  /** Typed commands, one a line. All or none take effect. */
  sendText(text: string, options?: SendOptions): Promise<Receipt | null>;
}

export function useRealDice(): Stored<boolean> {
  return useKept('real dice', false);
}

export function useCommand<Command>(options?: ActionOptions): Commands<Command> {
  const [realDice] = useRealDice();
  const { run, ...progress } = useWrite(submit, options);
  const filled = (given?: SendOptions): SendOptions => ({ ...given, realDice: given?.realDice ?? realDice });
  return {
    ...progress,
    send: (command, given) => run({ command }, filled(given)),
    sendText: (text, given) => run({ text }, filled(given)),
  };
}

export function useUndo(options?: ActionOptions): Action<[], Receipt> {
  return useWrite(
    (campaign) => write('POST /api/campaigns/:id/undo', { ...asked(campaign), body: { step: campaign.stepToken } }),
    options,
  );
}

/** With real dice the server names one missing die at a time, and changes nothing until it has them all. */
async function submit(campaign: Campaign, instruction: Instruction, options: SendOptions): Promise<Receipt | null> {
  const asker = asked({ id: campaign.id, who: options.as ?? campaign.who });
  const typed: TypedDie[] = [];
  for (;;) {
    const dice = options.realDice ? typed.map(({ value }) => value) : undefined;
    const body = { ...instruction, step: campaign.stepToken, reason: options.reason?.trim() || undefined, dice };
    try {
      return await write('POST /api/campaigns/:id/commands', { ...asker, body });
    } catch (error) {
      if (!isProblem(error, 'roll-needed') || !error.die) throw error;
      const value = await askDie(error.die, typed);
      if (value === null) return null;
      typed.push({ ...error.die, value });
    }
  }
}
