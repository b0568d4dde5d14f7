import { existsSync } from 'node:fs';
import { access, constants, mkdir, mkdtemp, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { refuse } from '../engine/refusal.ts';
import { backUp, restore } from '../store/backup.ts';
import { OWNER_ONLY } from '../store/sqlite/open.ts';
import type { Store } from '../store/tables.ts';

/** The file appears only once it is whole, so a backup that fails leaves nothing that could be taken for one. */
export async function writeBackup(store: Store, file: string): Promise<number> {
  if (existsSync(file)) refuse(`${file} already exists. A backup never replaces a file: give it another name.`);
  await mkdir(dirname(file), { recursive: true });
  const folder = await mkdtemp(join(dirname(file), '.muster-'));
  try {
    const draft = join(folder, 'backup.db');
    await writeFile(draft, '', { mode: OWNER_ONLY });
    const campaigns = await backUp(store, draft);
    await flush(draft, 'r+');
    await rename(draft, file);
    // Windows cannot flush a folder.
    if (process.platform !== 'win32') await flush(dirname(file), 'r');
    return campaigns;
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function restoreBackup(store: Store, file: string): Promise<number> {
  if (existsSync(`${file}-wal`)) refuse(`${file} is a database in use, and not a backup. Use "muster backup" on it.`);
  await access(file, constants.R_OK);
  return restore(store, file);
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}
