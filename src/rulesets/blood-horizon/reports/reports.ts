import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import type { Amounts } from '../content/values.ts';
import { reportMap } from '../map/reports.ts';
import { openLedger } from '../rules/ledger.ts';
import type { OrderSheet } from '../rules/order-sheet.ts';
import { isPlaying } from '../rules/warlords.ts';
import type { Warlord, World } from '../state.ts';
import { playerReport } from './player.ts';
import { newsNotice, publicReport } from './public.ts';
import { refereeReport } from './referee.ts';

/** What a step did that the world no longer shows. */
export interface Proceedings {
  sheets: OrderSheet[];
  /** Empty unless a turn has just opened. */
  incomes: Map<SeatId, Amounts>;
}

/** Ends a step: everyone hears what is theirs to hear, and the news and the ledgers start afresh. */
export function sendReports(world: World, proceedings: Proceedings, context: RuleContext): void {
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
  reportMap(world, context);
}

export function tellNews(world: World, title: string, context: RuleContext): void {
  if (world.news.length > 0) context.tell(PUBLIC, newsNotice(title, world.news));
  world.news = [];
}

/** A warlord who is out still hears how it happened. */
function hasReport(warlord: Warlord): boolean {
  return isPlaying(warlord) || warlord.news.length > 0 || warlord.ledger.entries.length > 0;
}
