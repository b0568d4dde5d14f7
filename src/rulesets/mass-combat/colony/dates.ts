import { WEEKS_PER_MONTH } from '../army/sheet.ts';

export const DAYS_PER_WEEK = 7;
export const DAYS_PER_MONTH = DAYS_PER_WEEK * WEEKS_PER_MONTH;

/** From 1, through the whole campaign. */
export function weekNumber(elapsed: number): number {
  return Math.floor(elapsed / DAYS_PER_WEEK) + 1;
}

/** "Month 2, week 1" */
export function describeWeek(elapsed: number): string {
  return `Month ${Math.floor(elapsed / DAYS_PER_MONTH) + 1}, week ${((weekNumber(elapsed) - 1) % WEEKS_PER_MONTH) + 1}`;
}

/** "Month 2, week 1, day 3" */
export function describeDate(elapsed: number): string {
  return `${describeWeek(elapsed)}, day ${(elapsed % DAYS_PER_WEEK) + 1}`;
}

/** Counts today. */
export function daysLeftIn(period: number, elapsed: number): number {
  return period - (elapsed % period);
}

/** In one step of the calendar. */
export const MAX_DAYS = 364;
