import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { isPlaying } from '../basics/warlords.ts';
import { updateMap } from '../map/layout.ts';
import { openLedger } from '../realm/ledger.ts';
import type { Warlord, World } from '../state.ts';
import type { Proceedings, Reporter } from '../turn/turn.ts';
import { battleNotice } from './battle.ts';
import { reportEveOfBattle, reportMap } from './map.ts';
import { playerReport } from './player.ts';
import { newsNotice, publicReport } from './public.ts';
import { refereeReport } from './referee.ts';

export const REPORTS: Reporter = {
  beforeBattles(world, context) {
    tellNews(world, `News of turn ${world.turn}`, context);
    reportEveOfBattle(world, context);
  },
  battle: (world, engagement, context) => context.tell(PUBLIC, battleNotice(world, engagement)),
  step: sendReports,
};

/** Ends a step: everyone hears what is theirs to hear, and the news and the ledgers start afresh. */
function sendReports(world: World, proceedings: Proceedings, context: RuleContext): void {
  tellNews(world, world.phase === 'over' ? 'The end' : `News of turn ${world.turn}`, context);
  for (const notice of publicReport(world)) context.tell(PUBLIC, notice);
  for (const notice of refereeReport(world, proceedings)) context.tell(REFEREE_ONLY, notice);

  const sheets = new Map(proceedings.sheets.map((sheet) => [sheet.warlord, sheet.entries]));
  for (const warlord of world.warlords) {
    const entries = sheets.get(warlord) ?? [];
    if (entries.length === 0 && !hasReport(warlord)) continue;
    const income = proceedings.incomes.get(warlord.seat) ?? null;
    for (const notice of playerReport(world, warlord, entries, income)) context.tell([warlord.seat], notice);
    warlord.news = [];
    openLedger(warlord);
  }
  updateMap(world);
  reportMap(world, context);
}

function tellNews(world: World, title: string, context: RuleContext): void {
  if (world.news.length > 0) context.tell(PUBLIC, newsNotice(world, title));
  world.news = [];
}

/** A warlord who is out still hears how it happened. */
function hasReport(warlord: Warlord): boolean {
  return isPlaying(warlord) || warlord.news.length > 0 || warlord.ledger.entries.length > 0;
}
