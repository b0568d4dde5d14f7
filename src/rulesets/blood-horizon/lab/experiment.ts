import { z } from 'zod';
import type { Variant as AnyVariant } from '../../../engine/lab.ts';
import { Lexicon } from '../../../language/names.ts';
import { amend, amendWithFile } from '../../../packs/amend.ts';
import type { PackFile } from '../../../packs/limits.ts';
import { completePack } from '../content/complete/pack.ts';
import { PACK_FORMAT } from '../content/format.ts';
import { COMPLETE, PRESETS, standardPack } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import { LEVELS, TEMPERAMENTS } from '../state.ts';

/** A temperament plays at the normal level, and a level plays a temperament that is drawn for it. */
export const PLAYERS = [...TEMPERAMENTS, ...LEVELS, 'random', 'reckless'] as const;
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

export type Variant = AnyVariant<Pack>;

/** Every variant plays the same games: the same seeds, and so the same warlords where their tables allow. */
export interface Experiment extends Design {
  variants: Variant[];
}

export const PRESET_NAMES = Lexicon.of('preset', Object.keys(PRESETS));

/** The game's own tables under a preset. */
export function presetVariant(typed: string): Variant {
  const name = PRESET_NAMES.read(typed);
  const inForce = name === COMPLETE ? completePack() : standardPack();
  return { name, pack: amend(PACK_FORMAT, { inForce }, { settings: PRESETS[name] }) };
}

/** The tables as a file of house rules would leave them. */
export function packVariant(file: PackFile, base: Pack = standardPack()): Variant {
  return { name: file.name, pack: amendWithFile(PACK_FORMAT, base, file) };
}
