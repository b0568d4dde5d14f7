import type { Ruleset, Stage } from '../../engine/ruleset.ts';
import { isPlayedAlone } from './basics/solo.ts';
import { CHAT } from './chat.ts';
import { COMMAND_RULES, type Command, readCommand } from './commands.ts';
import { standardPack } from './content/pack.ts';
import { houseRules } from './house-rules/impact.ts';
import { knownWorld } from './knowledge/known.ts';
import { resolvesItself, waiting } from './knowledge/status.ts';
import { lab } from './lab/lab.ts';
import { newWorld, nextSeat } from './realm/setup.ts';
import { expectation } from './referee/expect.ts';
import { CHRONICLE } from './reports/chronicle.ts';
import { describeQuestions } from './reports/referee.ts';
import { rulebookOf } from './rulebook/rulebook.ts';
import { waitingQuestions } from './rulings/queue.ts';
import { alerts } from './seats/alerts.ts';
import { OFFER_RULES } from './seats/attachments.ts';
import { checkOrders, openProposals } from './seats/check.ts';
import { filedText, lettersIn, postIn, readPost } from './seats/filing.ts';
import { THREAD_RULES } from './seats/threads.ts';
import { filingSeenBy, sharedViewOf, type View, viewOf } from './seats/view.ts';
import { type World, worldSchema } from './state.ts';
import { hasUnseenDraws } from './turn/draw-tiers.ts';

/** Counted in provinces and sentences. A warlord weighs as much as this many. */
const WARLORD_SIZE = 10;
const MAX_SMALL_GAME = 800;

import { upgrade, VERSION } from './upgrade.ts';

export const bloodHorizon: Ruleset<World, Command, View> = {
  id: 'blood-horizon',
  title: 'Blood Horizon',
  version: VERSION,
  stateSchema: worldSchema,
  start: () => newWorld(standardPack()),
  upgrade,
  ...COMMAND_RULES,
  read: readCommand,
  isLarge,
  view: viewOf,
  sharedView: sharedViewOf,
  known: knownWorld,
  openSeat: (world) => ({ seat: nextSeat(world), command: { type: 'open seat' } }),
  stage,
  rulebook: (world, viewer) => rulebookOf(knownWorld(world, viewer)),
  expect: expectation,
  alerts,
  afterNewDice: (world) => (hasUnseenDraws(world) ? { type: 'redraw tiers' } : null),
  chronicle: CHRONICLE,
  houseRules,
  chat: CHAT,
  lab,
  sealed: {
    file: readPost,
    check: (world, seat, post, read) => checkOrders(world, seat, post, read?.type === 'file orders' ? read : undefined),
    postIn,
    filingSeenBy,
    filed: filedText,
    threads: THREAD_RULES,
    lettersIn: (command) => (command.type === 'file orders' ? lettersIn(command) : []),
    offers: OFFER_RULES,
    resolve: { type: 'resolve' },
    cover: (_, seat) => ({ type: 'cover', seat }),
    resolvesItself,
    isPlayedAlone,
    proposals: openProposals,
    unanswered: (world) => describeQuestions(world, waitingQuestions(world)),
    waiting,
  },
};

function stage({ turn, phase }: World): Stage {
  const titles: Record<World['phase'], string> = {
    setup: 'Setting up',
    orders: `Turn ${turn}`,
    plans: `Turn ${turn}: battle plans`,
    over: `Turn ${turn}: the end`,
  };
  return { number: turn, title: titles[phase], step: `${turn} ${phase}` };
}

/** A turn's cost grows with the land in play and with the orders filed. */
function isLarge({ warlords }: World): boolean {
  const sizes = warlords.map(({ provinces, units, filing }) => {
    const sentences = filing?.posts.map((post) => post.sentences.length + (post.amendments?.length ?? 0)) ?? [];
    return sentences.reduce((sum, count) => sum + count, WARLORD_SIZE + provinces.length + units.length / 10);
  });
  return sizes.reduce((sum, size) => sum + size, 0) > MAX_SMALL_GAME;
}
