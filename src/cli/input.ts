import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { refuse } from '../engine/refusal.ts';
import { say } from './output.ts';

export const KB = 1024;
export const MB = 1024 * KB;

const END_OF_INPUT = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';

export interface Input {
  /** What messages call it. */
  name: string;
  text: string;
}

/** Reads a UTF-8 file, or standard input for "-". It stops at the limit, and never holds more. */
export async function readInput(path: string, mostBytes: number): Promise<Input> {
  const name = inputName(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamInput(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mostBytes) refuse(`${name} is too large: the limit is ${sizeInWords(mostBytes)}.`);
  }
  return { name, text: decode(Buffer.concat(chunks), name) };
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

function decode(bytes: Buffer, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse(`${name} is not UTF-8 text. Save it as plain text in UTF-8, and try again.`);
  }
}

function sizeInWords(bytes: number): string {
  return bytes >= MB ? `${bytes / MB} MB` : `${bytes / KB} KB`;
}
