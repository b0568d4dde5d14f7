import type { Temperament } from '../state.ts';

/** All that sets one temperament apart. What things are worth comes from the tables. */
export interface Leanings {
  /** The share of its income that it will spend on upkeep. */
  armyShare: number;
  /** What a new unit is worth for each point that it costs. An ordinary building is worth about 3. */
  zeal: number;
  /** What it gives for each point of defence. */
  caution: number;
  /** The least chance of winning at which it declares war, or null if it never does. */
  nerve: number | null;
  /** How many pillagers it keeps. */
  pillagers: number;
}

export const LEANINGS: Record<Temperament, Leanings> = {
  builder: { armyShare: 0.25, zeal: 2.5, caution: 1.2, nerve: null, pillagers: 0 },
  raider: { armyShare: 0.35, zeal: 3, caution: 0.6, nerve: 0.9, pillagers: 2 },
  conqueror: { armyShare: 0.5, zeal: 4, caution: 0.4, nerve: 0.65, pillagers: 0 },
};
