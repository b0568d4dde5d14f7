#!/usr/bin/env node
import { exitCodeFor, REFUSED, runCommandLine } from './command-line.ts';

// A reader such as `head` may close the pipe early. The command still finishes, so that no write is left half done.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    process.exitCode = stream === process.stdout ? exitCodeFor(error) : REFUSED;
  });
}

const exitCode = await runCommandLine(process.argv.slice(2));
if (exitCode !== 0) process.exitCode = exitCode;
