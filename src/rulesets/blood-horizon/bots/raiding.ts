import type { Pack } from '../content/schema.ts';
import { reaches } from '../map/places.ts';
import { countUnits, hasAbility, inPlay } from '../realm/army.ts';
import { hasFortress } from '../realm/provinces.ts';
import type { Building, Province, Unit, Warlord } from '../state.ts';
import { isAtPeace, isBound } from '../treaties/bonds.ts';
import { best } from './dice.ts';
import { marchOn, turnsAway } from './marching.ts';
import { type BotPlan, tryOrder } from './plan.ts';
import { claimantOf, mayAttack, rivalsOf } from './rivals.ts';
import { estimateOf } from './scouting.ts';

/** A turn's march puts it off as much as this much more army would. */
const MARCH = 4;

/** Sends its pillagers against the least guarded province of the title's claimant, or else of whoever seems weakest. */
export function raid(plan: BotPlan): void {
  const { world, pack, self } = plan;
  const band = pillagersOf(plan);
  if (band.length === 0 || !mayAttack(plan) || pack.settings.raidsPerTurn === 0) return;
  const distance = (province: Province): number => turnsAway(plan, band, province.id);
  const prey = rivalsOf(plan).filter(
    (rival) => mayRaid(plan, rival) && rival.provinces.some((province) => lootIn(pack, province).length > 0),
  );
  const claimant = claimantOf(plan);
  const victim =
    prey.find((rival) => rival === claimant) ??
    best(prey, (rival) => {
      const march = pack.settings.strategicMap ? Math.min(...rival.provinces.map(distance)) : 0;
      return plan.dice(3) - estimateOf(pack, rival).power - MARCH * march;
    });
  const way = best(victim?.provinces ?? [], (province) => -province.buildings.length - MARCH * distance(province));
  if (!way) return;
  marchOn(plan, way.id, band);
  const near = band.filter((unit) => reaches(world, self, unit, way.id));
  if (near.length > 0) tryOrder(plan, { type: 'raid', target: way.id, units: countUnits(near) });
}

/** Nobody can prove a raid, so a mere peace does not stop one. A stand-in risks nobody's good name. */
function mayRaid({ world, self, covering }: BotPlan, { seat }: Warlord): boolean {
  if (world.treaties.length === 0 || !isAtPeace(world, self.seat, seat)) return true;
  return !covering && isBound(world, 'peace', self.seat, seat) && !isBound(world, 'alliance', self.seat, seat);
}

export function pillagersOf({ pack, self }: BotPlan): Unit[] {
  return inPlay(self).filter(({ type }) => hasAbility(pack, type, 'pillages'));
}

export function lootIn(pack: Pack, province: Province): Building[] {
  const working = province.buildings.filter(({ pillagedOn }) => pillagedOn === null);
  return working.length === 0 || hasFortress(pack, province) ? [] : working;
}
