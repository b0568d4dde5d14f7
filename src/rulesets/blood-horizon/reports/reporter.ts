import { PUBLIC } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { reportEveOfBattle } from '../map/reports.ts';
import type { World } from '../state.ts';
import { battleNotice } from './battle.ts';
import type { Engagement } from './battle-record.ts';
import { type Proceedings, sendReports, tellNews } from './reports.ts';

/** Hears what a step did. A real game's reporter writes the reports; a simulation's only counts. */
export interface Reporter {
  beforeBattles(world: World, context: RuleContext): void;
  battle(world: World, engagement: Engagement, context: RuleContext): void;
  /** It must start the news and the ledgers afresh. */
  step(world: World, proceedings: Proceedings, context: RuleContext): void;
}

export const REPORTS: Reporter = {
  beforeBattles(world, context) {
    tellNews(world, `News of turn ${world.turn}`, context);
    reportEveOfBattle(world, context);
  },
  battle: (world, engagement, context) => context.tell(PUBLIC, battleNotice(world, engagement)),
  step: sendReports,
};
