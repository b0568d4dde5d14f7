import { z } from 'zod';
import { refuse } from '../../engine/refusal.ts';
import { standardPack } from './content/pack.ts';
import { type War, warSchema } from './state/war.ts';

export const STATE_VERSION = 2;

const firstVersionSchema = z.looseObject({ pack: z.looseObject({}) });

/** Version 1 did not say who may pick each ability, and told namesakes apart while one could still be hidden. */
export function upgrade(state: unknown, version: number): War {
  if (version !== 1) refuse(`Mass combat has no state version ${version}.`);
  const { creatures, classes, abilities } = standardPack();
  const stored = firstVersionSchema.safeParse(state).data;
  const war = warSchema.safeParse(stored && { ...stored, pack: { ...stored.pack, creatures } }).data;
  if (!war) refuse('This is not the state of a mass combat campaign.');

  for (const entry of war.pack.classes) {
    const standard = classes.find(({ name }) => name === entry.name);
    if (standard) entry.abilities = standard.abilities;
  }
  for (const entry of war.pack.abilities) {
    const { level, racial, value } = abilities.find(({ name }) => name === entry.name) ?? {};
    if (level !== undefined) entry.level = level;
    if (racial) entry.racial = racial;
    if (entry.value && value?.perLevel) entry.value.perLevel = value.perLevel;
  }
  for (const piece of war.battle?.phase === 'setup' ? war.battle.pieces : []) {
    piece.name = war.armies.find(({ id }) => id === piece.army)?.design.name ?? piece.name;
  }
  return war;
}
