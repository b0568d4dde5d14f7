import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Table } from '../../../engine/ruleset.ts';
import { joinWords } from '../../../language/text.ts';
import { dropLapsedWars, fightBattles } from '../battle/battles.ts';
import type { Amounts } from '../content/values.ts';
import { advanceEvents } from '../events/advance.ts';
import { adoptHouseRules } from '../house-rules/adopt.ts';
import { updateMap } from '../map/chart.ts';
import { type Herald, REPORTS } from '../reports/herald.ts';
import { sendReports } from '../reports/reports.ts';
import type { World } from '../state.ts';
import { requireUnderWay } from './calendar.ts';
import { needsPlans } from './conflicts.ts';
import { openDocket } from './docket.ts';
import { announce } from './news.ts';
import { openRealm } from './opening.ts';
import { forgetSpentPlans } from './plans.ts';
import { runOrders } from './run-orders.ts';
import { standings } from './standings.ts';
import { players, playing } from './warlords.ts';

type Incomes = Map<SeatId, Amounts>;

/** With `turn`, it takes up a game already under way: the stocks as entered are what there is to spend. */
export function startGame(world: World, table: Table, turn?: number, herald: Herald = REPORTS): void {
  if (world.phase !== 'setup') refuse('The game has already started.');
  if (playing(world).length === 0) refuse('Add a warlord before starting the game.');
  world.phase = 'orders';
  world.turn = turn ?? 0;
  const incomes: Incomes = turn === undefined ? openTurn(world, table) : new Map();
  updateMap(world);
  herald.step(world, { dockets: [], incomes }, table);
}

/** Runs all that has been filed. A turn with a declaration or a battle takes two of these, with a pause between. */
export function resolve(world: World, table: Table, herald: Herald = REPORTS): void {
  requireUnderWay(world);
  const dockets = playing(world).map((warlord) => openDocket(world, warlord));
  for (const warlord of world.warlords) warlord.filing = null;
  runOrders(world, dockets, table);
  dropLapsedWars(world);

  let incomes: Incomes = new Map();
  if (pausesForPlans(world)) {
    world.phase = 'plans';
  } else {
    endTurn(world, table, herald);
    if (isOver(world)) crownWinner(world);
    else incomes = openTurn(world, table);
  }
  updateMap(world);
  herald.step(world, { dockets, incomes }, table);
}

export function endGame(world: World, table: Table): void {
  requireUnderWay(world);
  crownWinner(world);
  sendReports(world, { dockets: [], incomes: new Map() }, table);
}

function pausesForPlans(world: World): boolean {
  const pausing = world.phase === 'orders' && world.pack.settings.battlePause;
  return pausing && world.conflicts.some((conflict) => needsPlans(world, conflict));
}

function endTurn(world: World, table: Table, herald: Herald): void {
  herald.beforeBattles(world, table);
  fightBattles(world, table, herald);
  dropLapsedWars(world);
  world.verdicts = [];
  for (const warlord of world.warlords) {
    forgetSpentPlans(world, warlord);
    if (warlord.computer?.covering) warlord.computer = null;
  }
}

function openTurn(world: World, table: Table): Incomes {
  adoptHouseRules(world, table);
  world.turn += 1;
  world.phase = 'orders';
  advanceEvents(world, table);
  return new Map(playing(world).map((warlord) => [warlord.seat, openRealm(world, warlord, table)]));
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
