import { z } from 'zod';
import { type Game, upgradeGame } from '../engine/game.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { applyPatch } from '../engine/run.ts';
import { type Entry, entrySchema } from '../store/entry.ts';
import { selectEntries } from '../store/journal.ts';
import type { Journal } from './journal.ts';

export const MAX_IMPORT_BYTES = 200 * 1024 * 1024;

const FORMAT = 1;
const NOT_AN_EXPORT = 'This is not a campaign exported by Muster, or the file has been cut short.';

const labelSchema = z.object({ muster: z.literal('campaign'), format: z.int().positive() });
const archiveSchema = labelSchema.extend({
  name: z.string(),
  rules: z.string(),
  createdAt: z.iso.datetime(),
  entries: z.array(entrySchema).min(1),
});
export type Archive = z.infer<typeof archiveSchema>;

/** JSON with one entry a line, so that two exports of a campaign can be compared. */
export async function writeArchive(journal: Journal): Promise<string> {
  await journal.head();
  const { name, rules, createdAt } = journal.record;
  const label = JSON.stringify({ muster: 'campaign', format: FORMAT, name, rules, createdAt });
  const entries = (await selectEntries(journal.db, journal.id)).map((entry) => JSON.stringify(entry));
  return `${label.slice(0, -1)},"entries":[\n${entries.join(',\n')}\n]}\n`;
}

export function readArchive(text: string): Archive {
  if (Buffer.byteLength(text) > MAX_IMPORT_BYTES) refuse('This file is too large: an import may be at most 200 MB.');
  const json = parseJson(text.trim());
  const { format } = labelSchema.safeParse(json).data ?? refuse(NOT_AN_EXPORT);
  if (format > FORMAT)
    refuse(`This campaign was exported by a newer Muster (format ${format}). Upgrade Muster to import it.`);
  const result = archiveSchema.safeParse(json);
  return result.success ? result.data : refuse(`This export is damaged: ${firstFault(result.error)}.`);
}

/** Loads the journal from end to end, so that whatever is imported can also be opened. */
export function checkJournal(ruleset: Ruleset, entries: Entry[]): void {
  let game: Game | null = null;
  for (const [index, entry] of entries.entries()) {
    try {
      game = gameAfter(ruleset, game, entry, index + 1);
      // Patches are many and small, so the state is checked at the end of each run of them.
      if (entry.snapshot || !entries[index + 1]?.patch) checkState(ruleset, game);
    } catch (error) {
      if (error instanceof Refusal || !(error instanceof Error)) throw error;
      refuse(`This export is damaged at entry ${index + 1}: ${error.message}.`);
    }
  }
}

function gameAfter(ruleset: Ruleset, before: Game | null, entry: Entry, expected: number): Game {
  const { sequence, restores, patch, snapshot } = entry;
  if (sequence !== expected) throw new Error(`it is numbered ${sequence}`);
  if (restores !== null && restores >= sequence) throw new Error('it goes back to a later entry');
  if (snapshot && snapshot.rules !== ruleset.id) throw new Error('it belongs to another game');
  if (snapshot && !patch) return snapshot;
  if (before && patch && !snapshot) return applyPatch(before, patch);
  throw new Error('it needs either a snapshot, or a patch to the entry before');
}

function checkState(ruleset: Ruleset, game: Game): void {
  const { error } = ruleset.stateSchema.safeParse(upgradeGame(ruleset, game).state);
  if (error) throw new Error(firstFault(error));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(NOT_AN_EXPORT);
  }
}

function firstFault({ issues: [issue] }: z.ZodError): string {
  return `${z.core.toDotPath(issue?.path ?? [])}: ${issue?.message}`;
}
