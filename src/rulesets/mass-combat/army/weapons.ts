import { z } from 'zod';
import { type Term, total, totalSchema } from '../../../engine/total.ts';
import type { Feature } from '../content/effects.ts';
import { shareOf, term } from './terms.ts';

/** One way to shoot. Each has its own Shots. */
export const weaponSchema = z.strictObject({
  name: z.string(),
  range: totalSchema,
  /** Null where it never runs out. */
  shots: totalSchema.nullable(),
  /** Rounds from one use to the next. */
  every: z.int(),
  damageDie: z.int().nullable(),
  selfDamage: z.int(),
});
export type Weapon = z.infer<typeof weaponSchema>;

/** A feature of one army, with what that army chose for it. */
export interface Chosen extends Feature {
  from: 'class' | 'gear' | 'ability';
  value?: number | undefined;
  shots?: number | undefined;
}

export function weaponsOf(features: Chosen[], acr: number): Weapon[] {
  return features.flatMap((feature): Weapon[] => {
    const { weapon } = feature.effects;
    if (!weapon) return [];
    const name = weapon.name ?? feature.name;
    const range = weapon.range ?? feature.value ?? 1;
    const longer = feature.from === 'gear' ? longerRange(features, range) : [];
    const extraShots = weapon.acrPerExtraShot ? shareOf(Math.max(1, acr), weapon.acrPerExtraShot) : 0;
    const shots = [term(name, feature.shots ?? weapon.shots ?? 0, feature.origin)];
    if (extraShots > 0) shots.push(term(`ACR / ${weapon.acrPerExtraShot}`, extraShots, feature.origin));
    return [
      {
        name,
        range: total([term(name, range, feature.origin), ...longer]),
        shots: weapon.shots === undefined ? null : total(shots),
        every: weapon.every ?? 1,
        damageDie: weapon.damageDie ?? null,
        selfDamage: weapon.selfDamage ?? 0,
      },
    ];
  });
}

/** The limit stops the bonus; it does not shorten a weapon that already reaches further. */
function longerRange(features: Chosen[], range: number): Term[] {
  return features.flatMap(({ name, origin, effects: { longerRange } }) => {
    const gain = longerRange ? Math.min(longerRange.by, longerRange.most - range) : 0;
    return gain > 0 ? [term(name, gain, origin)] : [];
  });
}
