import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { joinWords } from '../../../language/text.ts';
import { dropLapsedWars, fightBattles } from '../battle/battles.ts';
import type { Amounts } from '../content/values.ts';
import { advanceEvents } from '../events/advance.ts';
import { adoptHouseRules } from '../house-rules/adopt.ts';
import { updateMap } from '../map/chart.ts';
import { REPORTS, type Reporter } from '../reports/reporter.ts';
import { sendReports } from '../reports/reports.ts';
import type { World } from '../state.ts';
import { requireUnderWay } from './calendar.ts';
import { needsPlans } from './conflicts.ts';
import { announce } from './news.ts';
import { openRealm } from './opening.ts';
import { openSheet } from './order-sheet.ts';
import { forgetSpentPlans } from './plans.ts';
import { runOrders } from './run-orders.ts';
import { standings } from './standings.ts';
import { players, playing } from './warlords.ts';

type Incomes = Map<SeatId, Amounts>;

/** With `turn`, it takes up a game already under way: the stocks as entered are what there is to spend. */
export function startGame(world: World, context: RuleContext, turn?: number, reporter: Reporter = REPORTS): void {
  if (world.phase !== 'setup') refuse('The game has already started.');
  if (playing(world).length === 0) refuse('Add a warlord before starting the game.');
  world.phase = 'orders';
  world.turn = turn ?? 0;
  const incomes: Incomes = turn === undefined ? openTurn(world, context) : new Map();
  updateMap(world);
  reporter.step(world, { sheets: [], incomes }, context);
}

/** Runs all that has been filed. A turn with a declaration or a battle takes two of these, with a pause between. */
export function resolve(world: World, context: RuleContext, reporter: Reporter = REPORTS): void {
  requireUnderWay(world);
  const sheets = playing(world).map((warlord) => openSheet(world, warlord));
  for (const warlord of world.warlords) warlord.filing = null;
  runOrders(world, sheets, context);
  dropLapsedWars(world);

  let incomes: Incomes = new Map();
  if (pausesForPlans(world)) {
    world.phase = 'plans';
  } else {
    endTurn(world, context, reporter);
    if (isOver(world)) crownWinner(world);
    else incomes = openTurn(world, context);
  }
  updateMap(world);
  reporter.step(world, { sheets, incomes }, context);
}

export function endGame(world: World, context: RuleContext): void {
  requireUnderWay(world);
  crownWinner(world);
  sendReports(world, { sheets: [], incomes: new Map() }, context);
}

function pausesForPlans(world: World): boolean {
  const pausing = world.phase === 'orders' && world.pack.settings.battlePause;
  return pausing && world.conflicts.some((conflict) => needsPlans(world, conflict));
}

function endTurn(world: World, context: RuleContext, reporter: Reporter): void {
  reporter.beforeBattles(world, context);
  fightBattles(world, context, reporter);
  dropLapsedWars(world);
  world.verdicts = [];
  for (const warlord of world.warlords) {
    forgetSpentPlans(world, warlord);
    if (warlord.computer?.covering) warlord.computer = null;
  }
}

function openTurn(world: World, context: RuleContext): Incomes {
  adoptHouseRules(world, context);
  world.turn += 1;
  world.phase = 'orders';
  advanceEvents(world, context);
  return new Map(playing(world).map((warlord) => [warlord.seat, openRealm(world, warlord, context)]));
}

function isOver(world: World): boolean {
  const { lastTurn, lastStanding } = world.pack.settings;
  const alone = world.warlords.filter(({ foreign }) => !foreign).length > 1 && players(world).length <= 1;
  return (lastTurn !== null && world.turn >= lastTurn) || (lastStanding && alone);
}

function crownWinner(world: World): void {
  world.phase = 'over';
  const survivors = playing(world);
  const ranked = standings(world).filter(({ warlord }) => survivors.includes(warlord));
  const winners = ranked.filter(({ rank }) => rank === ranked[0]?.rank).map(({ warlord }) => warlord.name);
  const verdict =
    winners.length === 1 ? `${winners[0]} wins.` : `${joinWords(winners) || 'No warlords'} share the victory.`;
  announce(world, `The game ends on turn ${world.turn}. ${verdict}`);
}
