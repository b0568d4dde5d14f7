import { z } from 'zod';
import type { Pack } from '../content/schema.ts';
import { TEMPERAMENTS } from '../state.ts';

export const PLAYERS = [...TEMPERAMENTS, 'random', 'reckless'] as const;
export type LabPlayer = (typeof PLAYERS)[number];

export const MAX_EXPERIMENT = { games: 1_000_000, warlords: 12, turns: 60 };

/** What is played, whatever the rules. */
export const designSchema = z.object({
  games: z.int().min(1).max(MAX_EXPERIMENT.games, `The limit is ${MAX_EXPERIMENT.games} games.`).default(1000),
  warlords: z.int().min(2).max(MAX_EXPERIMENT.warlords, `The limit is ${MAX_EXPERIMENT.warlords} warlords.`).default(6),
  turns: z.int().min(1).max(MAX_EXPERIMENT.turns, `The limit is ${MAX_EXPERIMENT.turns} turns.`).default(30),
  seed: z
    .string()
    .trim()
    .regex(/^[\p{L}\p{N}]+(?:[ _.-][\p{L}\p{N}]+)*$/u, 'A seed is made of words and numbers.')
    .max(60)
    .default('lab'),
  /** They fill the seats as evenly as they can, in an order that is drawn for each game. */
  players: z
    .array(z.enum(PLAYERS))
    .min(1)
    .max(MAX_EXPERIMENT.warlords)
    .default([...TEMPERAMENTS]),
});
export type Design = z.infer<typeof designSchema>;

/** One set of rules under trial. */
export interface Variant {
  name: string;
  pack: Pack;
}

/** Every variant plays the same games: the same seeds, and so the same warlords where their tables allow. */
export interface Experiment extends Design {
  variants: Variant[];
}
