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

export function isRestless(pack: Pack, province: Province): boolean {
  const { restlessAt, restlessPercent } = pack.settings;
  return hasUnrest(pack) && restlessPercent > 0 && unrestIn(province) >= Math.max(1, restlessAt);
}

export function isRebellious({ settings: { revoltAt } }: Pack, province: Province): boolean {
  return revoltAt !== null && unrestIn(province) >= revoltAt;
}

/** Whether it was conquered lately enough to gain unrest for that as this turn opens. */
export function isResentful({ settings }: Pack, { conqueredOn }: Province, turn: number): boolean {
  return conqueredOn !== undefined && turn <= conqueredOn + settings.resentmentTurns;
}
