import { timesUsed } from '../basics/warlords.ts';
import { policyType } from '../content/lookup.ts';
import type { OrderOf } from '../order.ts';
import { ownEffects } from '../realm/effects.ts';
import { exploringTurns } from '../realm/exploring.ts';
import { policiesOffered } from '../realm/policies.ts';
import type { Province } from '../state.ts';
import { type BotContext, effectsWorth, PROVINCE_YIELD, pointsWorth } from './appraisal.ts';
import { type Candidate, meritOf } from './candidate.ts';
import { best } from './dice.ts';
import { isLacked, priceWorth } from './economy.ts';
import { tryOrder } from './plan.ts';

const USUAL_SLOTS = 3;

/** The best policy of each province that is not yet in `funded`. */
export function policyWishes(counsel: BotContext, funded: Set<Province>): Candidate[] {
  const { pack, outlook } = counsel;
  const land = landWorth(counsel);
  const wishes: Candidate[] = [];
  for (const { province } of outlook.plots) {
    const offered = (funded.has(province) ? [] : policiesOffered(pack, province)).map((name): Candidate => {
      const { cost } = policyType(pack, name);
      const { order, gain } = appraisePolicy(counsel, province, name, land);
      const isRunning = province.policy?.name === name && province.policy.track === (order.track ?? null);
      const grant = (): boolean => isRunning || tryOrder(counsel, order);
      return { price: cost, merit: meritOf(gain, priceWorth(outlook, cost)), grant, policyOf: province };
    });
    const chosen = best(offered, ({ merit }) => merit);
    if (chosen) wishes.push(chosen);
  }
  return wishes;
}

export function expeditionWishes(counsel: BotContext): Candidate[] {
  const { pack, self, outlook } = counsel;
  const [{ effect } = {}] = ownEffects(pack, self, 'expeditions');
  if (!effect || effect.turns > outlook.horizon) return [];
  if (timesUsed(self, 'expeditions') >= pack.settings.expeditionsPerTurn) return [];
  const merit = meritOf(landWorth(counsel), priceWorth(outlook, effect.cost));
  return [{ price: effect.cost, merit, grant: () => tryOrder(counsel, { type: 'expedition', count: 1 }) }];
}

function appraisePolicy(
  counsel: BotContext,
  province: Province,
  name: string,
  land: number,
): { order: OrderOf<'policy'>; gain: number } {
  const { pack, outlook } = counsel;
  const { explores, points = 0, effects } = policyType(pack, name);
  const track = points > 0 ? best(Object.keys(pack.tracks), (each) => pointsWorth(counsel, each, points)) : undefined;
  const turns = explores ? exploringTurns(pack, province) : null;
  const finds = turns !== null && turns - province.explored <= outlook.horizon ? land / turns : 0;
  const lasting = effectsWorth(counsel, effects) / Math.max(1, outlook.horizon);
  return {
    order: { type: 'policy', policy: name, place: province.id, ...(track && { track }) },
    gain: finds + lasting + (track ? pointsWorth(counsel, track, points) : 0),
  };
}

/** A new province earns only if the hand has room for it, and soon only if the realm is short of slots or of a good. */
function landWorth({ pack, self, outlook }: BotContext): number {
  const { provincePoints, handLimit } = pack.settings;
  const coming = self.arrivals.filter(({ kind }) => kind === 'province').length;
  if (self.provinces.length + coming >= Math.max(handLimit, outlook.plots.length + 1)) return provincePoints;
  const isLacking = Object.keys(outlook.wanted).some((good) => isLacked(outlook, good));
  const spare = outlook.plots.reduce((sum, { free }) => sum + free, coming * USUAL_SLOTS);
  return provincePoints + (outlook.horizon * PROVINCE_YIELD) / (2 + (isLacking ? coming * USUAL_SLOTS : spare));
}
