import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { MAX_PACK_BYTES, type PackFile } from '../packs/limits.ts';
import { parseScript } from '../script/parse.ts';
import { type Packs, ScriptFailure } from '../script/script.ts';
import { PACKAGE_ROOT } from './files.ts';
import { type Input, readInput } from './input.ts';

export const PACKS_FOLDER = join(PACKAGE_ROOT, 'examples', 'packs');

/** A file, or else one of Muster's own packs by its name, such as "medieval-realm". */
export async function readPack(name: string, folder?: string): Promise<PackFile> {
  const path = folder === undefined ? name : resolve(folder, name);
  return readInput(!existsSync(path) && isOwnPack(name) ? ownPath(name) : path, MAX_PACK_BYTES);
}

/** Whether Muster comes with a pack of this name. */
export function isOwnPack(name: string): boolean {
  return /^[\w.-]+$/.test(name) && existsSync(ownPath(name));
}

function ownPath(name: string): string {
  return join(PACKS_FOLDER, `${name.replace(/\.yaml$/, '')}.yaml`);
}

/** All that a script names with `pack`, each relative to the script. */
export async function readPacksOf({ name, text }: Input): Promise<Packs> {
  const packs = new Map<string, string>();
  for (const step of parseScript(text, { name }).steps) {
    if (step.type !== 'pack' || packs.has(step.line.text)) continue;
    const pack = await readPack(step.line.text, dirname(name)).catch((error: unknown) => {
      throw error instanceof Refusal ? new ScriptFailure(name, step.line.number, error.message) : error;
    });
    packs.set(step.line.text, pack.text);
  }
  return Object.fromEntries(packs);
}
