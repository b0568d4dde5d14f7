import { PUBLIC } from '../../../engine/notice.ts';
import type { Table } from '../../../engine/ruleset.ts';
import { reportEveOfBattle } from '../map/reports.ts';
import type { World } from '../state.ts';
import { battleNotice } from './battle.ts';
import type { Engagement } from './battle-record.ts';
import { type Proceedings, sendReports, tellNews } from './reports.ts';

/** Hears what a step did. A real game's herald writes the reports; a simulation's only counts. */
export interface Herald {
  beforeBattles(world: World, table: Table): void;
  battle(world: World, engagement: Engagement, table: Table): void;
  /** It must start the news and the ledgers afresh. */
  step(world: World, proceedings: Proceedings, table: Table): void;
}

export const REPORTS: Herald = {
  beforeBattles(world, table) {
    tellNews(world, `News of turn ${world.turn}`, table);
    reportEveOfBattle(world, table);
  },
  battle: (world, engagement, table) => table.tell(PUBLIC, battleNotice(world, engagement)),
  step: sendReports,
};
