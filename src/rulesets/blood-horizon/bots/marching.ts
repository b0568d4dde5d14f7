import { homeOf, isNear, placeOf } from '../map/places.ts';
import { countryOf, findRoute } from '../map/routes.ts';
import type { ProvinceId } from '../order.ts';
import { inPlay } from '../realm/army.ts';
import type { Unit } from '../state.ts';
import { conflictsOf } from '../war/conflicts.ts';
import { best } from './dice.ts';
import { troubleIn } from './loyalty.ts';
import { type BotPlan, tryOrder } from './plan.ts';

// Without the strategic map every unit reaches every battle, and none of this does anything.

/** The turns of marching, after this one, before the oldest of these units could fight for a province. */
export function turnsAway({ world, pack, self }: BotPlan, [unit]: Unit[], target: ProvinceId): number {
  const from = unit && pack.settings.strategicMap ? placeOf(pack, self, unit) : undefined;
  if (from === undefined || isNear(world, from, target)) return 0;
  const route = findRoute(countryOf(world), from, target, 1);
  // It need only be next to the target, and this turn's march counts.
  return route ? Math.max(0, route.length - 2) : Number.POSITIVE_INFINITY;
}

/** Sends on their way those of these units that are too far off to fight for the target. The rest stand fast. */
export function marchOn(plan: BotPlan, target: ProvinceId, units: Unit[]): void {
  const { world, pack } = plan;
  if (!pack.settings.strategicMap) return;
  send(plan, units, (from) => (isNear(world, from, target) ? from : target));
}

/** Units with no other errand go to a battle of its own, or else patrol its most troubled province, or else go home. */
export function marchHome(plan: BotPlan): void {
  const { world, pack, self, covering } = plan;
  if (!pack.settings.strategicMap) return;
  const wars = conflictsOf(world, self.seat).filter(({ kind }) => kind === 'war');
  const war = wars.find(({ defender }) => defender.leader === self.seat) ?? wars[0];
  const idle = inPlay(self).filter(({ duty }) => duty === null);
  if (war) marchOn(plan, war.target, idle);
  else if (!covering) {
    const home = homeOf(pack, self);
    const post = best(self.provinces, (province) => troubleIn(plan, province) + Number(province === home) / 2);
    if (post) send(plan, idle, () => post.id);
  }
}

/** One order for each place that units leave. A unit that stays has its errand too, and is not sent off again. */
function send(plan: BotPlan, units: Unit[], goalFrom: (place: ProvinceId) => ProvinceId): void {
  const { world, pack, self } = plan;
  const rested = (): Unit[] => units.filter(({ movedOn }) => movedOn !== world.turn);
  for (const from of new Set(rested().flatMap((unit) => placeOf(pack, self, unit) ?? []))) {
    const to = goalFrom(from);
    const column = rested().filter((unit) => placeOf(pack, self, unit) === from);
    if (from !== to || column.some(({ boundFor }) => boundFor)) {
      const types = [...new Set(column.map(({ type }) => type))];
      tryOrder(plan, { type: 'move', units: types.map((unit) => ({ unit })), from, to });
    }
    for (const unit of column) unit.movedOn = world.turn;
  }
}
