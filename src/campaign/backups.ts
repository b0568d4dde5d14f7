import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Refusal, refuse } from '../engine/refusal.ts';
import { backUp, restore } from '../store/backup.ts';
import { isMusterFile } from '../store/sqlite.ts';
import type { Store } from '../store/tables.ts';

/** A backup holds every secret. */
const OWNER_ONLY = 0o600;

/** The file appears only once it is whole, so a backup that fails leaves nothing that could be taken for one. */
export async function writeBackup(store: Store, file: string): Promise<number> {
  if (existsSync(file)) refuse(`${file} already exists. A backup never replaces a file: give it another name.`);
  await mkdir(dirname(file), { recursive: true });
  return withDraft(dirname(file), file, async (draft) => {
    const campaigns = await backUp(store, draft);
    await chmod(draft, OWNER_ONLY);
    await rename(draft, file);
    const folder = await open(dirname(file));
    // Windows cannot flush a folder.
    await (process.platform === 'win32' ? folder.close() : folder.sync().finally(() => folder.close()));
    return campaigns;
  });
}

/** It works on a copy, so the backup is never changed. */
export function restoreBackup(store: Store, file: string): Promise<number> {
  if (existsSync(`${file}-wal`)) refuse(`${file} is a database in use, and not a backup. Use "muster backup" on it.`);
  return withDraft(tmpdir(), file, async (draft) => {
    await copyFile(file, draft);
    await chmod(draft, OWNER_ONLY);
    if (!isMusterFile(draft)) refuse(`${file} is not a Muster backup, or has been cut short.`);
    return restore(store, draft);
  });
}

/** Lends a path in a temporary folder. Refusals name the user's file in its place. */
async function withDraft<T>(parent: string, file: string, use: (draft: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(parent, '.muster-'));
  const draft = join(folder, 'backup.db');
  try {
    return await use(draft);
  } catch (error) {
    if (error instanceof Refusal) error.message = error.message.replace(draft, () => file);
    throw error;
  } finally {
    await rm(folder, { recursive: true });
  }
}
