import { refuse } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import type { World } from '../state.ts';

export const DAYS_IN = { day: 1, week: 7, month: 30, year: 360 } as const;

export function requireUnderWay({ phase }: World): void {
  if (phase === 'setup') refuse('The game has not started yet.');
  if (phase === 'over') refuse('The game is over.');
}

/** Yearly income comes on the turn in which a year runs out. */
export function endsAYear(world: World): boolean {
  const yearsBy = (turn: number): number => Math.floor(daysBy(world, turn) / DAYS_IN.year);
  return yearsBy(world.turn) > yearsBy(world.turn - 1);
}

/** From the next turn, a turn lasts this many days, or with null its usual share of a year. */
export function setTurnLength(world: World, days: number | null): void {
  const { turn } = world;
  world.calendar = { turn, before: daysBy(world, turn - 1), elapsed: daysBy(world, turn), days };
}

/** "Turn 9 begins in month 1 of year 3, and lasts 3 months." */
export function describeDate(world: World): string {
  const start = daysBy(world, world.turn - 1);
  const year = Math.floor(start / DAYS_IN.year) + 1;
  const month = Math.floor((start % DAYS_IN.year) / DAYS_IN.month) + 1;
  const length = writeDays(Math.round(daysBy(world, world.turn) - start));
  return `Turn ${world.turn} begins in month ${month} of year ${year}, and lasts ${length}.`;
}

export function writeDays(days: number): string {
  const unit = (['year', 'month', 'week'] as const).find((name) => days > 0 && days % DAYS_IN[name] === 0) ?? 'day';
  return counted(days / DAYS_IN[unit], unit);
}

/** The days that have passed by the end of a turn, which is the last one or later. */
function daysBy({ calendar, pack }: World, turn: number): number {
  const { turn: changed, before, elapsed, days } = calendar ?? { turn: 0, before: 0, elapsed: 0, days: null };
  const turns = turn - changed;
  if (turns < 0) return before;
  return elapsed + (days === null ? (turns * DAYS_IN.year) / pack.settings.turnsPerYear : turns * days);
}
