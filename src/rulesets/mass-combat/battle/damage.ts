import { D20 } from './checks.ts';

/** An attack as bare numbers. */
export interface Blow {
  /** The attack bonus less the target's AC. */
  edge: number;
  damage: number;
  die: number | null;
  /** Added only where there is damage already. */
  followUp: number;
  halved: boolean;
}

/** A hit is a roll above AC, or a natural 20. */
export function hits({ edge }: Blow, d20: number): boolean {
  return d20 + edge > 0 || d20 === D20;
}

export function marginOf({ edge }: Blow, d20: number): number {
  return Math.max(0, d20 + edge);
}

/** The damage of a hit, before any follow-up and any halving. `extra` is what the weapon's die showed. */
export function bareDamage(blow: Blow, d20: number, extra: number): number {
  return Math.max(d20 === D20 ? 1 : 0, marginOf(blow, d20) + blow.damage + extra);
}

export function damageOf(blow: Blow, d20: number, extra: number): number {
  const bare = hits(blow, d20) ? bareDamage(blow, d20, extra) : 0;
  if (bare === 0) return 0;
  return blow.halved ? Math.max(1, Math.floor((bare + blow.followUp) / 2)) : bare + blow.followUp;
}

export function chanceToHit(blow: Blow): number {
  let count = 0;
  for (let d20 = 1; d20 <= D20; d20++) if (hits(blow, d20)) count += 1;
  return count / D20;
}

/** Over every fall of the dice. Damage beyond `most` counts for nothing. */
export function expectedDamage(blow: Blow, most: number = Number.MAX_SAFE_INTEGER): number {
  const faces = blow.die ?? 1;
  let sum = 0;
  for (let d20 = D20; d20 >= 1 && hits(blow, d20); d20--) {
    for (let face = 1; face <= faces; face++) sum += Math.min(most, damageOf(blow, d20, blow.die ? face : 0));
  }
  return sum / (D20 * faces);
}
