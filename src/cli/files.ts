import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { refuse } from '../engine/refusal.ts';
import { refuseFileError } from './input.ts';

/** Reports and exports hold secrets. */
const OWNER_ONLY = 0o600;

/** Makes the file's folder if it is missing. */
export async function saveFile(path: string, text: string, { overwrite }: { overwrite: boolean }): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: overwrite ? 'w' : 'wx', mode: OWNER_ONLY, flush: true });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') refuse(`${path} already exists. Add --force to replace it.`);
    refuseFileError(error, `Cannot write ${path}`);
  }
}
