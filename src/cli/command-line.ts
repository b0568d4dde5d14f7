import { CommanderError } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { say } from './output.ts';
import { createProgram } from './program.ts';

export const REFUSED = 1;
const BAD_USAGE = 2;

/** Runs `muster` with these arguments, and returns its exit code. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    return exitCodeFor(error);
  }
}

/** Also tells the user what went wrong. */
export function exitCodeFor(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error instanceof Refusal) say(error.message);
  else if (process.env.MUSTER_DEBUG) console.error(error);
  else say(`Muster failed: ${error instanceof Error ? error.message : error}\nSet MUSTER_DEBUG=1 to see where.`);
  return REFUSED;
}
