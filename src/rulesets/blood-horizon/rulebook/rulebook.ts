import { line, list } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { rulebookChanges } from '../../../packs/news.ts';
import type { Pack } from '../content/schema.ts';
import type { World } from '../state.ts';
import { eventsChapter } from './events.ts';
import { rulesOfTheMap } from './map.ts';
import { ASSUMED } from './marks.ts';
import { rulesOfPeace } from './peace.ts';
import { chapter, tables } from './tables.ts';
import { rulesOfWar } from './war.ts';

/** It prints all that the pack holds, so give it the pack as the reader knows it. */
export function rulebook(pack: Pack): Notice[] {
  const key = `Where the game's own rules are silent or unclear, Muster makes a ruling. Each is marked ${ASSUMED}, and this campaign's own rules are marked (house).`;
  return [
    chapter('How to read this', [line(key)]),
    ...rulesOfPeace(pack),
    ...rulesOfWar(pack),
    ...rulesOfTheMap(pack),
    eventsChapter(pack),
    ...tables(pack),
  ];
}

/** The rules in force, after any that change next turn. Give it the world as the reader knows it. */
export function rulebookOf({ pack, nextPack, turn }: World): Notice[] {
  const chapters = rulebook(pack);
  const coming = nextPack ? rulebookChanges(chapters, rulebook(nextPack)) : [];
  return coming.length > 0 ? [chapter(`House rules from turn ${turn + 1}`, [list(coming)]), ...chapters] : chapters;
}
