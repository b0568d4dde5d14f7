import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { withPackFile } from '../packs/file.ts';
import type { PackFile } from '../packs/limits.ts';
import { Problem } from './problems.ts';

const SUFFIX = '.yaml';

const aboutSchema = z.object({ rules: z.string(), title: z.string(), description: z.string().default('') });

/** A pack that a new campaign may start from. */
export interface OfferedPack extends PackFile, z.infer<typeof aboutSchema> {
  id: string;
}

export async function readOfferedPacks(folder: string | undefined): Promise<OfferedPack[]> {
  if (folder === undefined) return [];
  const names = (await readdir(folder)).filter((name) => name.endsWith(SUFFIX)).sort();
  return Promise.all(
    names.map(async (name) => {
      const file = { name, text: await readFile(join(folder, name), 'utf8') };
      return { ...file, ...withPackFile(file, aboutSchema.parse), id: basename(name, SUFFIX) };
    }),
  );
}

export function offeredPack(packs: OfferedPack[], id: string): PackFile {
  const pack = packs.find((each) => each.id === id);
  if (!pack) throw new Problem('not-found', `There is no pack called "${id}".`);
  return { name: pack.name, text: pack.text };
}
