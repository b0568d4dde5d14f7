import { line, list } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { rulebookChanges } from '../../../packs/news.ts';
import { hasAdditions } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import type { World } from '../state.ts';
import { eventsChapter } from './events.ts';
import { rulesOfLoyalty, workingsOfFaith } from './loyalty.ts';
import { ADDED, ASSUMED, assumed } from './marks.ts';
import { rulesOfPeace } from './peace.ts';
import { settingsChapter } from './settings.ts';
import { chapter, tables } from './tables.ts';
import { rulesOfDiplomacy } from './treaties.ts';
import { rulesOfWar } from './war.ts';

/** It prints all that the pack holds, so give it the pack as the reader knows it. */
export function rulebook(pack: Pack): Notice[] {
  const key = `Where the game's own rules are silent or unclear, Muster makes a ruling. Each is marked ${ASSUMED}. What Muster adds is marked ${ADDED}, and this campaign's own rules (house).`;
  const additions = `This campaign plays the complete preset, in which Muster fills what the game leaves open. No printed number is changed.`;
  return [
    chapter('How to read this', [line(key), ...(hasAdditions(pack) ? [line(additions)] : [])]),
    ...rulesOfPeace(pack),
    ...rulesOfWar(pack),
    ...rulesOfDiplomacy(pack),
    ...rulesOfTheMap(pack),
    ...rulesOfLoyalty(pack),
    eventsChapter(pack),
    ...workingsOfFaith(pack),
    ...tables(pack),
    settingsChapter(pack),
  ];
}

/** The rules in force, after any that change next turn. Give it the world as the reader knows it. */
export function rulebookOf({ pack, nextPack, turn }: World): Notice[] {
  const chapters = rulebook(pack);
  const coming = nextPack ? rulebookChanges(chapters, rulebook(nextPack)) : [];
  return coming.length > 0 ? [chapter(`House rules from turn ${turn + 1}`, [list(coming)]), ...chapters] : chapters;
}

function rulesOfTheMap({ settings, start }: Pack): Notice[] {
  if (!settings.strategicMap) return [];
  const rules = [
    'Provinces that touch are neighbours. So are the two ends of a trail, which joins the nearest provinces across unexplored land.',
    'A discovery lies next to the province that explored for it, if there is room. A trail that it cuts runs through it instead.',
    `Every unit is in a province, which is as secret as the unit. Recruits appear at your oldest ${start.building}, or in the active province that you name.`,
    'Units move after building and training, and before wars are declared. They do not move in the pause for plans.',
    "A unit moves 1 province a turn unless its entry says otherwise, through anyone's land. It marches on each turn until it arrives or has a new order.",
    'A road helps a unit that enters and leaves its province in one turn, whoever owns it.',
    'A unit fights, or raids, only for the province that it is in or a neighbour. A battle moves nobody.',
    'A fortress to hold, a new site, and anything to pillage must be in the province fought for or a neighbour.',
  ];
  return [chapter('The strategic map', [list(rules.map(assumed))])];
}
