#!/usr/bin/env node
import { CommanderError } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { say } from './output.ts';
import { createProgram } from './program.ts';

const REFUSED = 1;
const BAD_USAGE = 2;

function exitCodeFor(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error instanceof Refusal) say(error.message);
  else if (process.env.MUSTER_DEBUG) console.error(error);
  else say(`Muster failed: ${error instanceof Error ? error.message : error}\nSet MUSTER_DEBUG=1 to see where.`);
  return REFUSED;
}

// A reader such as `head` may close the pipe early. The command still finishes, so that no write is left half done.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    process.exitCode = stream === process.stdout ? exitCodeFor(error) : REFUSED;
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
