import { worth } from '../basics/amounts.ts';
import type { Pack } from '../content/schema.ts';
import { isNear } from '../map/places.ts';
import { countUnits, hasAbility, inPlay } from '../realm/army.ts';
import { listPrice } from '../realm/buildings.ts';
import { hasFortress, holding } from '../realm/provinces.ts';
import type { Building, Conflict, Province, Unit } from '../state.ts';
import { best } from './dice.ts';
import { type BotPlan, tryOrder } from './plan.ts';
import { estimateOf } from './scouting.ts';
import { isInReach, isTruce, rivalsOf } from './warfare.ts';

/** Sends its pillagers against the least guarded province of the rival who seems weakest. */
export function raid(plan: BotPlan): void {
  const { pack } = plan;
  const band = pillagersOf(plan);
  if (band.length === 0 || isTruce(plan) || pack.settings.raidsPerTurn === 0) return;
  const isPrey = (province: Province): boolean => lootIn(pack, province).length > 0 && isInReach(plan, province);
  const victim = best(
    rivalsOf(plan).filter(({ provinces }) => provinces.some(isPrey)),
    (rival) => plan.dice(3) - estimateOf(pack, rival).power,
  );
  const ways = victim?.provinces.filter((province) => isInReach(plan, province)) ?? [];
  const way = best(ways, ({ buildings }) => -buildings.length);
  if (way) tryOrder(plan, { type: 'raid', target: way.id, units: countUnits(band) });
}

/** The dearest buildings of the warlord whom it attacks, one for each pillager. */
export function markLoot(plan: BotPlan, { target }: Conflict): void {
  const { world, pack } = plan;
  const pillagers = pillagersOf(plan).length;
  if (pillagers === 0) return;
  const marks: { building: string; province: string; price: number }[] = [];
  for (const province of holding(world, target).owner.provinces) {
    for (const building of isNear(world, province.id, target) ? lootIn(pack, province) : []) {
      marks.push({ building: building.type, province: province.id, price: worth(listPrice(pack, building)) });
    }
  }
  for (const { building, province } of marks.sort((a, b) => b.price - a.price).slice(0, pillagers)) {
    tryOrder(plan, { type: 'pillage', building, province });
  }
}

function pillagersOf({ pack, self }: BotPlan): Unit[] {
  return inPlay(self).filter(({ type }) => hasAbility(pack, type, 'pillages'));
}

function lootIn(pack: Pack, province: Province): Building[] {
  const working = province.buildings.filter(({ pillagedOn }) => pillagedOn === null);
  return working.length === 0 || hasFortress(pack, province) ? [] : working;
}
