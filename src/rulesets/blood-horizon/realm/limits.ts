import { type Term, type Total, total } from '../../../engine/total.ts';
import { buildingType, terrainType } from '../content/lookup.ts';
import type { EffectOf, Pack } from '../content/schema.ts';
import type { Province, Warlord } from '../state.ts';
import { ownEffects, provinceEffects, realmEffects, type Sourced, sourceLabel } from './effects.ts';

export function handLimit(pack: Pack, warlord: Warlord): Total {
  const base: Term = { label: 'base', value: pack.settings.handLimit, origin: 'source' };
  return total([base, ...limitBonuses(pack, warlord, 'provinces').map(toTerm)]);
}

export function armyLimit(pack: Pack, warlord: Warlord): Total {
  const base: Term = { label: 'base', value: pack.settings.armyLimit, origin: 'assumed' };
  return total([base, ...limitBonuses(pack, warlord, 'army').map(toTerm)]);
}

/** How many more units the army limit allows. It is negative for an army that is over it. */
export function armyRoom(pack: Pack, warlord: Warlord): number {
  return pack.settings.armyLimit + sumOf(limitBonuses(pack, warlord, 'army')) - warlord.units.length;
}

/** The turns that this warlord may add to a war. */
export function extensionLimit(pack: Pack, warlord: Warlord): number {
  return sumOf(limitBonuses(pack, warlord, 'war length'));
}

/**
 * The active provinces that are over the hand limit, or none if it holds. Making any of them passive is a step towards
 * it. A Fortress makes room for a province, but not for another Fortress.
 */
export function overHandLimit(pack: Pack, warlord: Warlord): Province[] {
  const active = warlord.provinces.filter((province) => province.active);
  if (active.length <= pack.settings.handLimit) return [];
  const bonuses = limitBonuses(pack, warlord, 'provinces');
  const restricted = bonuses.filter(({ effect }) => effect.notForOwnKind);
  const fortresses = active.filter((province) => restricted.some((bonus) => bonus.province === province));
  const limit = pack.settings.handLimit + sumOf(bonuses);
  const base = limit - sumOf(restricted);

  if (fortresses.length > base) return fortresses;
  return active.length > limit ? active.filter((province) => !fortresses.includes(province)) : [];
}

export function slots(pack: Pack, warlord: Warlord, province: Province): Total {
  const bonuses = slotBonuses(pack, warlord, province).map(({ source, effect }) => ({
    label: source,
    value: effect.amount,
  }));
  return total([{ label: province.terrain, value: terrainType(pack, province.terrain).slots }, ...bonuses]);
}

export function freeSlots(pack: Pack, warlord: Warlord, province: Province): number {
  return (
    terrainType(pack, province.terrain).slots + sumOf(slotBonuses(pack, warlord, province)) - slotsUsed(pack, province)
  );
}

export function slotsUsed(pack: Pack, province: Province): number {
  let used = 0;
  for (const { type } of province.buildings) if (buildingType(pack, type).takesSlot) used += 1;
  return used;
}

function slotBonuses(pack: Pack, warlord: Warlord, province: Province): Sourced<'slots'>[] {
  const bonuses = provinceEffects(pack, province, 'slots');
  for (const bonus of ownEffects(pack, warlord, 'slots')) bonuses.push(bonus);
  return bonuses.filter(({ effect }) => (effect.terrain ?? province.terrain) === province.terrain);
}

function limitBonuses(pack: Pack, warlord: Warlord, of: EffectOf<'limit'>['of']): Sourced<'limit'>[] {
  return realmEffects(pack, warlord, 'limit').filter(({ effect }) => effect.of === of);
}

function sumOf(bonuses: { effect: { amount: number } }[]): number {
  return bonuses.reduce((sum, { effect }) => sum + effect.amount, 0);
}

function toTerm(bonus: Sourced<'limit'>): Term {
  return { label: sourceLabel(bonus), value: bonus.effect.amount };
}
