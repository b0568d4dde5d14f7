import type { Pack } from '../content/schema.ts';
import type { Warlord } from '../state.ts';

export function favourOf(warlord: Warlord): number {
  return warlord.favour ?? 0;
}

/** Nobody is told. It does nothing in a game without favour, or in the world as a player knows it. */
export function addFavour({ favour: { most } }: Pack, warlord: Warlord, amount: number): void {
  if (most > 0 && amount !== 0) warlord.favour = Math.max(-most, Math.min(most, favourOf(warlord) + amount));
}
