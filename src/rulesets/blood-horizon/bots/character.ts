import type { Level, Temperament } from '../state.ts';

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
  /** What a treaty must cost it before it breaks its word. */
  honour: number;
  /** The least chance of winning at which it answers a call to arms. */
  loyalAt: number;
}

export const LEANINGS: Record<Temperament, Leanings> = {
  builder: { armyShare: 0.25, zeal: 2.5, caution: 1.2, nerve: null, pillagers: 0, honour: Infinity, loyalAt: 0 },
  raider: { armyShare: 0.35, zeal: 3, caution: 0.6, nerve: 0.9, pillagers: 2, honour: 4, loyalAt: 0.6 },
  conqueror: { armyShare: 0.5, zeal: 4, caution: 0.4, nerve: 0.65, pillagers: 0, honour: 1, loyalAt: 0.25 },
};

/** All that sets one level apart. None has more to spend than a player would, or knows more. */
export interface Skill {
  /** The most turns for which it expects a new income to pay. */
  foresight: number;
  /** The percent by which it may misjudge a purchase. */
  error: number;
  /** The most that it makes in a turn, policies aside. */
  purchases: number;
  /** How often in a turn it looks at the realm afresh and buys again. */
  rounds: number;
  /** What it makes of new land, against 1. Early land pays for the rest of the game. */
  ambition: number;
  /** The turns after the truce for which it still attacks nobody. */
  grace: number;
  /** It uses the ground, extends wars, sends agents, and turns on whoever claims the title. */
  isShrewd: boolean;
  /** It scouts before it attacks, goes for whoever leads, and seeks the goods that would put its savings to work. */
  isRuthless: boolean;
}

export const SKILLS: Record<Level, Skill> = {
  easy: {
    foresight: 10,
    error: 30,
    purchases: 4,
    rounds: 1,
    ambition: 1,
    grace: 10,
    isShrewd: false,
    isRuthless: false,
  },
  normal: {
    foresight: 14,
    error: 10,
    purchases: Infinity,
    rounds: 3,
    ambition: 1,
    grace: 0,
    isShrewd: true,
    isRuthless: false,
  },
  hard: {
    foresight: 14,
    error: 3,
    purchases: Infinity,
    rounds: 6,
    ambition: 2,
    grace: 0,
    isShrewd: true,
    isRuthless: true,
  },
};
