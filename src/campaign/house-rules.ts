import type { Notice } from '../engine/notice.ts';
import { writePack } from '../packs/export.ts';
import { withPackFile } from '../packs/file.ts';
import { shapeOf } from '../packs/format.ts';
import { houseRulesOf, previewPack } from '../packs/preview.ts';
import type { Fields } from '../packs/shape.ts';
import type { Tables } from './answers.ts';
import type { Book } from './book.ts';
import { asStored } from './head.ts';
import type { PackSource } from './requests.ts';

export async function readTables(book: Book): Promise<Tables> {
  const { format, latest, isWaiting } = houseRulesOf(book.ruleset);
  const { state } = (await book.head()).game;
  const tables = { latest: latest(state) as Fields, standard: format.standard() as Fields };
  return asStored({ shape: shapeOf(format), ...tables, waiting: isWaiting(state) });
}

export async function previewHouseRules(book: Book, source: PackSource): Promise<Notice[]> {
  const { game } = await book.head();
  const preview = (changes: unknown): Notice[] => previewPack(book.ruleset, game, changes);
  return 'pack' in source ? withPackFile(source.pack, preview) : preview(source.changes);
}

export async function exportHouseRules(book: Book): Promise<string> {
  const { format, latest } = houseRulesOf(book.ruleset);
  return writePack(format, latest((await book.head()).game.state), book.record.name);
}
