import { list } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { rulebookChanges } from '../../../packs/news.ts';
import { rulebook } from '../rulebook/rulebook.ts';
import { chapter } from '../rulebook/tables.ts';
import type { World } from '../state.ts';

/** The rules in force, after any that change next turn. Give it the world as the reader knows it. */
export function rulebookOf({ pack, nextPack, turn }: World): Notice[] {
  const chapters = rulebook(pack);
  const coming = nextPack ? rulebookChanges(chapters, rulebook(nextPack)) : [];
  return coming.length > 0 ? [chapter(`House rules from turn ${turn + 1}`, [list(coming)]), ...chapters] : chapters;
}
