import type { Notice } from '../engine/notice.ts';
import { writePack } from '../packs/export.ts';
import { withPackFile } from '../packs/file.ts';
import { shapeOf } from '../packs/format.ts';
import { houseRulesOf, previewPack } from '../packs/preview.ts';
import type { Fields } from '../packs/shape.ts';
import type { Tables } from './answers.ts';
import { asStored } from './head.ts';
import type { Journal } from './journal.ts';
import type { PackSource } from './requests.ts';

export async function readTables(journal: Journal): Promise<Tables> {
  const { format, latest, isWaiting } = houseRulesOf(journal.ruleset);
  const { state } = (await journal.head()).game;
  const tables = { latest: latest(state) as Fields, standard: format.standard() as Fields };
  return asStored({ shape: shapeOf(format), ...tables, waiting: isWaiting(state) });
}

export async function previewHouseRules(journal: Journal, source: PackSource): Promise<Notice[]> {
  const { game } = await journal.head();
  const preview = (changes: unknown): Notice[] => previewPack(journal.ruleset, game, changes);
  return 'pack' in source ? withPackFile(source.pack, preview) : preview(source.changes);
}

export async function exportHouseRules(journal: Journal): Promise<string> {
  const { format, latest } = houseRulesOf(journal.ruleset);
  return writePack(format, latest((await journal.head()).game.state), journal.record.name);
}
