import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { capitalise } from '../../../language/text.ts';
import { isPlaying } from '../basics/warlords.ts';
import { recordBattle } from '../gazette/battle-record.ts';
import { courseOf, outcomeOf } from '../gazette/battles.ts';
import { Gazette } from '../gazette/gazette.ts';
import { conflictName } from '../gazette/places.ts';
import { updateMap } from '../map/layout.ts';
import { openLedger } from '../realm/ledger.ts';
import type { Warlord, World } from '../state.ts';
import type { Proceedings, Reporter } from '../turn/turn.ts';
import { battleNotice } from './battle.ts';
import { reportEveOfBattle, reportMap } from './map.ts';
import { playerReport } from './player.ts';
import { publicReport } from './public.ts';
import { refereeReport } from './referee.ts';

/** Writes the reports of one step. The gazette is told last and pinned first, since it needs to know how the battles went. */
export function reporterFor(world: World): Reporter {
  const gazette = new Gazette(world);
  const { turn, phase } = world;
  return {
    beforeBattles: reportEveOfBattle,
    battle(_, engagement, context) {
      const record = recordBattle(world, engagement);
      const title = `${capitalise(conflictName(world, record))}, turn ${record.turn}`;
      const telling = gazette.tell(record, title, courseOf(world, engagement, record));
      world.news.push(outcomeOf(world, engagement, record));
      context.tell(PUBLIC, battleNotice(title, { ...record, telling }));
    },
    step(_, proceedings, context) {
      if (phase === 'setup')
        gazette.publish('The gazette', proceedings.incomes.size > 0 ? 'beginning' : 'other', context);
      else if (world.phase === 'plans')
        gazette.publish(`The gazette of turn ${turn}: the eve of battle`, 'other', context);
      else gazette.publish(`The gazette of turn ${turn}`, 'turn', context);
      sendReports(world, proceedings, context);
    },
  };
}

/** Ends a step: everyone hears what is theirs to hear, and their news and the ledgers start afresh. */
function sendReports(world: World, proceedings: Proceedings, context: RuleContext): void {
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

/** A warlord who is out still hears how it happened. */
function hasReport(warlord: Warlord): boolean {
  return isPlaying(warlord) || warlord.news.length > 0 || warlord.ledger.entries.length > 0;
}
