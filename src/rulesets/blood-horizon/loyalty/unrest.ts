import type { Pack } from '../content/schema.ts';
import type { Province } from '../state.ts';

export function hasUnrest({ settings }: Pack): boolean {
  return settings.revoltAt !== null;
}

export function unrestIn(province: Province): number {
  return province.unrest ?? 0;
}

/** A negative amount calms. It does nothing in a game without unrest. */
export function addUnrest(pack: Pack, province: Province, amount: number): void {
  if (hasUnrest(pack) && (amount > 0 || province.unrest)) province.unrest = Math.max(0, unrestIn(province) + amount);
}
