import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { ScriptedCampaign } from '../campaign/index.ts';
import { RULESETS } from '../rulesets/index.ts';
import { Problem } from './problems.ts';

const SUFFIX = '.muster';

/** The ids of the rule sets that have a sample. */
export async function listSamples(folder: string | undefined): Promise<string[]> {
  if (folder === undefined || !existsSync(folder)) return [];
  return (await readdir(folder)).filter((file) => file.endsWith(SUFFIX)).map((file) => basename(file, SUFFIX));
}

export async function readSample(folder: string | undefined, rules: string): Promise<ScriptedCampaign> {
  if (folder === undefined || !(await listSamples(folder)).includes(rules)) {
    throw new Problem('not-found', `There is no sample campaign for "${rules}".`);
  }
  const title = RULESETS.find(({ id }) => id === rules)?.title ?? rules;
  const file = rules + SUFFIX;
  return { name: `${title} sample`, file, script: await readFile(join(folder, file), 'utf8') };
}
