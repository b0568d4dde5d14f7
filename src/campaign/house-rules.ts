import type { Notice } from '../engine/notice.ts';
import { amendWithFile } from '../packs/amend.ts';
import { writePack } from '../packs/export.ts';
import { withPackFile } from '../packs/file.ts';
import { shapeOf } from '../packs/format.ts';
import type { PackFile } from '../packs/limits.ts';
import { houseRulesOf, previewPack } from '../packs/preview.ts';
import type { Fields } from '../packs/shape.ts';
import type { Tables } from './answers.ts';
import type { Change } from './change.ts';
import { asStored } from './head.ts';
import type { Journal } from './journal.ts';
import type { PackSource } from './requests.ts';
import { isLarge, MAX_LIGHT_TEXT } from './workers.ts';

export async function readTables(journal: Journal): Promise<Tables> {
  const { format, latest, isWaiting } = houseRulesOf(journal.ruleset);
  const { state } = (await journal.head()).game;
  const tables = { latest: latest(state) as Fields, standard: format.standard(latest(state)) as Fields };
  return asStored({ shape: shapeOf(format), ...tables, waiting: isWaiting(state) });
}

export async function previewHouseRules(journal: Journal, source: PackSource): Promise<Notice[]> {
  const trial = await journal.trial();
  const isHeavy = isLarge(trial) || JSON.stringify(source).length > MAX_LIGHT_TEXT;
  return journal.runtime.workers.run(trial, isHeavy, tryPack, source);
}

export function tryPack({ ruleset, head }: Change, source: PackSource): Notice[] {
  const preview = (changes: unknown): Notice[] => previewPack(ruleset, head.game, changes);
  return 'pack' in source ? withPackFile(source.pack, preview) : preview(source.changes);
}

export async function tablesWith(journal: Journal, file: PackFile): Promise<object> {
  return journal.runtime.workers.run(await journal.trial(), file.text.length > MAX_LIGHT_TEXT, amendTables, file);
}

export function amendTables({ ruleset, state }: Change, file: PackFile): object {
  const { format, latest } = houseRulesOf(ruleset);
  return asStored(amendWithFile(format, latest(state), file));
}

export async function exportHouseRules(journal: Journal): Promise<string> {
  const { format, latest } = houseRulesOf(journal.ruleset);
  return writePack(format, latest((await journal.head()).game.state), journal.record.name);
}
