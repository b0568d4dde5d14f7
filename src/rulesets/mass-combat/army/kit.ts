import { type Term, total } from '../../../engine/total.ts';
import { entryNamed } from '../content/lookup.ts';
import type { GearType, Pack } from '../content/schema.ts';
import type { Design, GearItem } from './design.ts';
import { describeGear } from './read-choices.ts';
import { term } from './terms.ts';

/** One item that an army carries. */
export interface Carried {
  item: GearItem;
  type: GearType;
  /** What the army's class grants of this item, which is free to buy and to keep. */
  granted: GearItem | null;
}

/** What the army bought, and what its class grants. A bought item takes the place of a granted one in the same slot. */
export function kitOf(design: Design, pack: Pack): Carried[] {
  const grants = design.class === null ? [] : entryNamed(pack, 'classes', design.class).grants;
  const granted = grants.map((item) => {
    const type = entryNamed(pack, 'gear', item.name);
    return { item: { ...item, name: type.name }, type };
  });
  const bought = design.gear.map((item): Carried => {
    const type = entryNamed(pack, 'gear', item.name);
    const grant = granted.find((other) => other.type.name === type.name)?.item ?? null;
    const shots = Math.max(item.shots ?? 0, grant?.shots ?? 0);
    return { item: { ...item, ...(shots > 0 && { shots }) }, type, granted: grant };
  });
  const kept = granted.filter(({ type }) => !bought.some((other) => takesPlaceOf(other.type, type)));
  return [...kept.map(({ item, type }) => ({ item, type, granted: item })), ...bought];
}

function takesPlaceOf(one: GearType, other: GearType): boolean {
  return one.name === other.name || (one.slot !== undefined && one.slot === other.slot);
}

export function shotsOf(item: GearItem, type: GearType): number {
  return item.shots ?? type.effects.weapon?.shots ?? 0;
}

export function priceOf(item: GearItem, type: GearType): number {
  const extraShots = Math.max(0, shotsOf(item, type) - (type.effects.weapon?.shots ?? 0));
  const each = type.cost * (type.pricedByMount ? (item.mountAcr ?? 1) : 1) + extraShots * (type.extraShots?.cost ?? 0);
  return each * (item.count ?? 1);
}

export function consumptionOf(item: GearItem, type: GearType): number {
  return (type.consumption + type.consumptionPerShot * shotsOf(item, type)) * (item.count ?? 1);
}

/** What each item costs by this measure, beyond what the class grants. */
export function costTerms(kit: Carried[], measure: (item: GearItem, type: GearType) => number): Term[] {
  return kit
    .map(({ item, type, granted }) => {
      const cost = measure(item, type) - (granted ? measure(granted, type) : 0);
      return term(describeGear(item), cost, type.origin);
    })
    .filter(({ value }) => value > 0);
}

/** New items cost their full price, and more potions or Shots cost the difference. Nothing is sold back. */
export function refitCost(pack: Pack, before: Design, after: Design): number {
  const owned = kitOf(before, pack);
  const bought = kitOf(after, pack).map((carried) => {
    const old = owned.find(({ type }) => type.name === carried.type.name);
    return old ? { ...carried, granted: old.item } : carried;
  });
  return total(costTerms(bought, priceOf)).value;
}
