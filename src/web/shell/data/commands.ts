import { useState } from 'react';
import type { Receipt } from '../../../campaign/answers.ts';
import type { Instruction } from '../../../campaign/requests.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { Stored } from '../../kit/index.ts';
import { askDie, type TypedDie } from '../ask-die.tsx';
import { askOverrule } from '../commands/overrule.tsx';
import { type ActionOptions, type Progress, useWrite } from './action.ts';
import { isProblem, write } from './api.ts';
import { asked, type OpenCampaign, useCampaign, useKept } from './campaign.ts';

export interface SendOptions {
  /** The referee acts for this seat. */
  as?: SeatId | undefined;
  /** Kept in the history. */
  reason?: string | undefined;
  /** True asks for each die, and false lets Muster roll. If absent, the viewer's "Real dice" switch decides. */
  realDice?: boolean | undefined;
  /** Runs once the command has gone through, whether at once or by a later overrule. */
  onDone?: ((receipt: Receipt) => void) | undefined;
}

/** Both ways of sending resolve with null if the command was refused or called off. */
export interface Commands<Command> extends Progress {
  send(command: Command, options?: SendOptions): Promise<Receipt | null>;
  /** Typed commands, one a line. All or none take effect. */
  sendText(text: string, options?: SendOptions): Promise<Receipt | null>;
  /** Asks for a reason and sends the last command again. Null unless it met an objection that this viewer may overrule. */
  overrule: (() => Promise<void>) | null;
}

export function useRealDice(): Stored<boolean> {
  return useKept('real dice', false);
}

/** A rule's objection offers the referee an overrule: through `Refused` if `inline`, and otherwise in a dialog at once. */
export function useCommand<Command>(options?: ActionOptions): Commands<Command> {
  const { seats } = useCampaign();
  const [realDice] = useRealDice();
  const [objected, setObjected] = useState<{ instruction: Instruction; given: SendOptions } | null>(null);

  const { run, ...progress } = useWrite(async (campaign, instruction: Instruction, given: SendOptions) => {
    const filled = { ...given, realDice: given.realDice ?? realDice };
    setObjected(null);
    try {
      return await submit(campaign, instruction, filled);
    } catch (error) {
      // Only a referee's browser is sent the seats, whichever viewer it shows.
      if (!isProblem(error, 'refused') || !error.overrulable || !seats) throw error;
      if (options?.inline) {
        setObjected({ instruction, given });
        throw error;
      }
      const reason = await askOverrule(error.message);
      return reason === null ? null : submit(campaign, overruled(instruction, reason), filled);
    }
  }, options);

  async function send(instruction: Instruction, given: SendOptions = {}): Promise<Receipt | null> {
    const receipt = await run(instruction, given);
    if (receipt) given.onDone?.(receipt);
    return receipt;
  }

  async function overrule(instruction: Instruction, given: SendOptions): Promise<void> {
    const reason = await askOverrule(progress.error ?? '');
    if (reason !== null) await send(overruled(instruction, reason), given);
  }

  return {
    ...progress,
    send: (command, given) => send({ command }, given),
    sendText: (text, given) => send({ text }, given),
    overrule: objected && progress.error !== null ? () => overrule(objected.instruction, objected.given) : null,
  };
}

function overruled(instruction: Instruction, reason: string): Instruction {
  if ('command' in instruction) return { command: { ...Object(instruction.command), overrule: reason } };
  if (!('text' in instruction)) return instruction;
  // Only a single typed command is ever objected to, but comments may stand around it.
  const typed = instruction.text.replace(/^\s*#.*$/gm, '').trim();
  return { text: `overrule ${typed} because ${reason}` };
}

/** With real dice the server names one missing die at a time, and changes nothing until it has them all. */
async function submit(campaign: OpenCampaign, instruction: Instruction, options: SendOptions): Promise<Receipt | null> {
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
