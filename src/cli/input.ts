import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { refuse } from '../engine/refusal.ts';
import { checkFileSize, decodeFile } from '../language/files.ts';
import { say } from './output.ts';

const END_OF_INPUT = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';

export interface Input {
  /** What messages call it. */
  name: string;
  text: string;
}

/** Reads a UTF-8 file, or standard input for "-". It stops at the limit, and never holds more. */
export async function readInput(path: string, maxBytes: number): Promise<Input> {
  const name = inputName(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamInput(path)) {
    chunks.push(chunk);
    size += chunk.length;
    checkFileSize(name, size, maxBytes);
  }
  return { name, text: decodeFile(Buffer.concat(chunks), name) };
}

/** The bytes of a file, or of standard input for "-", a piece at a time. */
export async function* streamInput(path: string): AsyncGenerator<Buffer> {
  if (path === '-' && process.stdin.isTTY) say(`Type or paste the text, then press ${END_OF_INPUT} on an empty line.`);
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    refuseFileError(error, `Cannot read ${inputName(path)}`);
  }
}

export function inputName(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/** Turns the system's error into a refusal, and rethrows any other. */
export function refuseFileError(error: unknown, doing: string): never {
  const { errno } = error as NodeJS.ErrnoException;
  const [, reason] = (errno !== undefined && getSystemErrorMap().get(errno)) || [];
  if (reason === undefined) throw error;
  return refuse(`${doing}: ${reason}.`);
}
