import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { ScriptedCampaign } from '../campaign/index.ts';
import { decodeFile } from '../language/files.ts';
import { withPackFile } from '../packs/file.ts';
import type { PackFile } from '../packs/limits.ts';
import { RULESETS } from '../rulesets/index.ts';
import { Problem } from './problems.ts';

const PACK_SUFFIX = '.yaml';
const SAMPLE_SUFFIX = '.muster';

const aboutSchema = z.object({ rules: z.string(), title: z.string(), description: z.string().default('') });

/** A pack that a new campaign may start from. */
export interface OfferedPack extends PackFile, z.infer<typeof aboutSchema> {
  id: string;
}

export async function readOfferedPacks(folder: string | undefined): Promise<OfferedPack[]> {
  if (folder === undefined) return [];
  const names = (await readdir(folder)).filter((name) => name.endsWith(PACK_SUFFIX)).sort();
  return Promise.all(
    names.map(async (name) => {
      const file = { name, text: decodeFile(await readFile(join(folder, name)), name) };
      return { ...file, ...withPackFile(file, aboutSchema.parse), id: basename(name, PACK_SUFFIX) };
    }),
  );
}

export function offeredPack(packs: OfferedPack[], id: string): PackFile {
  const pack = packs.find((each) => each.id === id);
  if (!pack) throw new Problem('not-found', `There is no pack called "${id}".`);
  return { name: pack.name, text: pack.text };
}

/** The ids of the rule sets that have a sample. */
export async function listSamples(folder: string | undefined): Promise<string[]> {
  if (folder === undefined || !existsSync(folder)) return [];
  return (await readdir(folder))
    .filter((file) => file.endsWith(SAMPLE_SUFFIX))
    .map((file) => basename(file, SAMPLE_SUFFIX));
}

export async function readSample(folder: string | undefined, rules: string): Promise<ScriptedCampaign> {
  if (folder === undefined || !(await listSamples(folder)).includes(rules)) {
    throw new Problem('not-found', `There is no sample campaign for "${rules}".`);
  }
  const title = RULESETS.find(({ id }) => id === rules)?.title ?? rules;
  const file = rules + SAMPLE_SUFFIX;
  return { name: `${title} sample`, file, script: decodeFile(await readFile(join(folder, file)), file) };
}
