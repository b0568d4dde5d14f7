import { randomUUID } from 'node:crypto';
import { lstat, mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { refuse } from '../engine/refusal.ts';
import { refuseFileError } from './input.ts';

/** Reports and exports hold secrets. */
const OWNER_ONLY = 0o600;

type Content = string | AsyncIterable<string>;

/** Makes the file's folder if it is missing. If it fails, it leaves no half of a file, and spoils no earlier one. */
export async function saveFile(path: string, text: Content, { overwrite }: { overwrite: boolean }): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const existing = overwrite && (await lstat(path).catch(() => null));
    if (!existing) await create(path, text);
    else if (existing.isFile()) await replace(path, text);
    // A link, a pipe or a device must stay what it is.
    else await writeFile(path, text, { mode: OWNER_ONLY });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') refuse(`${path} already exists. Add --force to replace it.`);
    refuseFileError(error, `Cannot write ${path}`);
  }
}

async function create(path: string, text: Content): Promise<void> {
  const file = await open(path, 'wx', OWNER_ONLY);
  try {
    await writeFile(file, text)
      .then(() => file.sync())
      .finally(() => file.close());
  } catch (error) {
    await rm(path);
    throw error;
  }
}

async function replace(path: string, text: Content): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await create(draft, text);
  await rename(draft, path).finally(() => rm(draft, { force: true }));
}

/** Found by the package's own name, so it is the same from the source, from the build and once installed. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('muster/package.json'));
