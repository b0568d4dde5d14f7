import { klona } from 'klona/json';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { requireUnderWay } from '../basics/calendar.ts';
import { announce } from '../basics/news.ts';
import { type OrderSheet, ofType, openSheet } from '../basics/order-sheet.ts';
import { players, playing } from '../basics/warlords.ts';
import { dropLapsedWars, type Engagement, fightBattles } from '../battle/battles.ts';
import type { Amounts } from '../content/values.ts';
import { callAllies, dropSpentCalls, recordSilentAllies } from '../diplomacy/calls.ts';
import { dropSpentTreaties } from '../diplomacy/ending.ts';
import { dropLapsedProposals } from '../diplomacy/proposals.ts';
import { advanceEvents } from '../events/advance.ts';
import { raiseRevolts } from '../events/revolt.ts';
import { workFaith } from '../faith/omens.ts';
import { hearReports, stirUnrest } from '../intrigue/outcomes.ts';
import { updateMap } from '../map/layout.ts';
import { learnFromAllies } from '../realm/learning.ts';
import { describeWinners } from '../standings/standings.ts';
import { isTitleWon, reviewClaim } from '../standings/title.ts';
import type { Warlord, World } from '../state.ts';
import { alliesOf } from '../treaties/bonds.ts';
import { drawBattlefields, forgetBattlefields } from '../war/battlefields.ts';
import { needsPlans } from '../war/conflicts.ts';
import { forgetSpentPlans } from '../war/plans.ts';
import { adoptHouseRules } from './adopt-house-rules.ts';
import { drawTiers } from './draw-tiers.ts';
import { openRealm } from './opening.ts';
import { runOrders } from './run-orders.ts';

/** What a step did that the world no longer shows. */
export interface Proceedings {
  sheets: OrderSheet[];
  /** Empty unless a turn has just opened. */
  incomes: Map<SeatId, Amounts>;
}

/** Hears what a step did. A real game's reporter writes the reports; a simulation's only counts. */
export interface Reporter {
  beforeBattles(world: World, context: RuleContext): void;
  battle(world: World, engagement: Engagement, context: RuleContext): void;
  /** It must start the news and the ledgers afresh. */
  step(world: World, proceedings: Proceedings, context: RuleContext): void;
}

type Incomes = Map<SeatId, Amounts>;

/** With `turn`, it takes up a game already under way: the stocks as entered are what there is to spend. */
export function startGame(world: World, context: RuleContext, reporter: Reporter, turn?: number): void {
  if (world.phase !== 'setup') refuse('The game has already started.');
  if (playing(world).length === 0) refuse('Add a warlord before starting the game.');
  world.phase = 'orders';
  world.turn = turn ?? 0;
  drawTiers(world, context);
  const incomes: Incomes = turn === undefined ? openTurn(world, context) : new Map();
  keepMap(world);
  reporter.step(world, { sheets: [], incomes }, context);
}

/** Runs all that has been filed. A turn with a declaration or a battle takes two of these, with a pause between. */
export function resolve(world: World, context: RuleContext, reporter: Reporter): void {
  requireUnderWay(world);
  const sheets = playing(world).map((warlord) => openSheet(world, warlord));
  for (const warlord of world.warlords) warlord.filing = null;
  runOrders(world, sheets, context);
  if (world.phase === 'orders') for (const sheet of sheets) keepForRepeating(sheet);
  dropLapsedWars(world);

  let incomes: Incomes = new Map();
  if (pausesForPlans(world)) {
    world.phase = 'plans';
    drawBattlefields(world, context);
  } else {
    endTurn(world, context, reporter);
    if (isOver(world)) crownWinner(world);
    else incomes = openTurn(world, context);
  }
  keepMap(world);
  dropLapsedProposals(world);
  callAllies(world);
  reporter.step(world, { sheets, incomes }, context);
}

export function endGame(world: World, context: RuleContext, reporter: Reporter): void {
  requireUnderWay(world);
  crownWinner(world);
  reporter.step(world, { sheets: [], incomes: new Map() }, context);
}

/** The rules read the map only where armies march on it. Otherwise it is laid out by whoever draws it. */
function keepMap(world: World): void {
  if (world.pack.settings.strategicMap) updateMap(world);
}

/** For "same as last turn". A computer warlord never says it, and a name or a kingdom is given only once. */
function keepForRepeating({ warlord, entries }: OrderSheet): void {
  const orders: Warlord['lastOrders'] = [];
  for (const { order, post, verdict } of warlord.computer ? [] : entries) {
    if (order && post !== null && verdict === 'ok' && isRepeatable(order)) orders.push(order);
  }
  if (orders.length > 0) warlord.lastOrders = klona(orders);
  else delete warlord.lastOrders;
}

const isRepeatable = ofType('build', 'train', 'convert', 'sell', 'expedition', 'trade', 'census', 'spy', 'incite');

function pausesForPlans(world: World): boolean {
  const pausing = world.phase === 'orders' && world.pack.settings.battlePause;
  return pausing && world.conflicts.some((conflict) => needsPlans(world, conflict));
}

function endTurn(world: World, context: RuleContext, reporter: Reporter): void {
  recordSilentAllies(world);
  reporter.beforeBattles(world, context);
  fightBattles(world, context, (engagement) => reporter.battle(world, engagement, context));
  dropLapsedWars(world);
  world.verdicts = [];
  forgetBattlefields(world);
  dropSpentCalls(world);
  dropSpentTreaties(world);
  for (const warlord of world.warlords) {
    forgetSpentPlans(world, warlord);
    if (warlord.computer?.covering) warlord.computer = null;
  }
}

function openTurn(world: World, context: RuleContext): Incomes {
  adoptHouseRules(world, context);
  drawTiers(world, context);
  world.turn += 1;
  world.phase = 'orders';
  advanceEvents(world, context);
  const incomes = new Map(playing(world).map((warlord) => [warlord.seat, openRealm(world, warlord, context).income]));
  learnFromAllies(world, (seat) => alliesOf(world, seat, 'all'));
  stirUnrest(world, context);
  workFaith(world, context);
  raiseRevolts(world);
  drawBattlefields(world, context);
  hearReports(world, context);
  reviewClaim(world);
  return incomes;
}

function isOver(world: World): boolean {
  const { lastTurn, lastStanding } = world.pack.settings;
  const alone = world.warlords.filter(({ foreign }) => !foreign).length > 1 && players(world).length <= 1;
  return (lastTurn !== null && world.turn >= lastTurn) || (lastStanding && alone) || isTitleWon(world);
}

function crownWinner(world: World): void {
  world.phase = 'over';
  announce(world, 'game ends', { turn: world.turn, winners: describeWinners(world) });
}
