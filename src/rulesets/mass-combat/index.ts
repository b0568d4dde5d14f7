import { klona } from 'klona/json';
import type { Play } from '../../commands/play.ts';
import { type CommandIn, commandRules } from '../../commands/table.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { settleArrivals } from './battle/arrivals.ts';
import { effortOf } from './battle/estimate.ts';
import { hasRevealed, keepFogOff } from './battle/hiding.ts';
import { CHAT } from './chat.ts';
import { nextSeat, playerWithId } from './colony/access.ts';
import { houseRules } from './colony/house-rules.ts';
import { COMMANDS } from './commands/table.ts';
import { namesOf } from './content/lookup.ts';
import { standardPack } from './content/pack.ts';
import { expectation } from './language/expect.ts';
import { speakerOf } from './language/readers.ts';
import { rulebook } from './rulebook/pages.ts';
import { newWar, type War, warSchema } from './state/war.ts';
import { STATE_VERSION, upgrade } from './upgrade.ts';
import { alerts } from './view/alerts.ts';
import { images, known } from './view/known.ts';
import type { WarView } from './view/types.ts';
import { seats, stage, view } from './view/war.ts';

const MAX_SMALL_WAR = 100;
/** In the units of `effortOf`: forty armies on a map of 20 by 20. */
const MAX_SMALL_BATTLE = 3200;

export const massCombat: Ruleset<War, CommandIn<typeof COMMANDS>, WarView> = {
  id: 'mass-combat',
  title: 'Mass combat',
  version: STATE_VERSION,
  stateSchema: warSchema,
  start: () => newWar(standardPack()),
  upgrade,
  ...commandRules(COMMANDS, {
    speakerOf,
    seats,
    names: ({ war }) => namesOf([...war.colonies, ...war.armies.map(({ design }) => design)]),
    before({ game, actor }: Play<War>) {
      if (actor.role === 'player') playerWithId(game, actor.seat);
    },
    after({ game }) {
      keepFogOff(game);
      settleArrivals(game);
    },
  }),
  view: (state, viewer) => klona(view(state, viewer)),
  sharedView: view,
  known,
  images,
  hasRevealed,
  openSeat: (war) => ({ seat: nextSeat(war), command: { type: 'add player' } }),
  stage,
  rulebook: ({ pack }) => rulebook(pack),
  expect: expectation,
  alerts,
  houseRules,
  chat: CHAT,
  isLarge: ({ armies, battle }) =>
    armies.length > MAX_SMALL_WAR || (battle !== null && effortOf(battle) > MAX_SMALL_BATTLE),
};
