import { timesUsed } from '../basics/warlords.ts';
import { policyType } from '../content/lookup.ts';
import { ownEffects } from '../realm/effects.ts';
import { exploringTurns } from '../realm/exploring.ts';
import { policiesOffered } from '../realm/policies.ts';
import type { Province } from '../state.ts';
import { type BotContext, type Candidate, effectsWorth, meritOf, PROVINCE_YIELD, pointsWorth } from './appraisal.ts';
import { best } from './dice.ts';
import { isLacked, priceWorth } from './economy.ts';
import { tryOrder } from './plan.ts';

const USUAL_SLOTS = 3;
const KEPT = 2;

/** The best policy of each province that is not yet in `funded`. */
export function policyCandidates(bot: BotContext, funded: Set<Province>): Candidate[] {
  const { pack, economy } = bot;
  const land = landWorth(bot) * bot.skill.ambition;
  const candidates: Candidate[] = [];
  for (const { province } of economy.sites) {
    if (funded.has(province)) continue;
    const offered = policiesOffered(pack, bot.self, province)
      .filter((name) => canSpare(bot, name))
      .map((name): Candidate => {
        const { cost } = policyType(pack, name);
        const { track, gain } = appraisePolicy(bot, province, name, land);
        const isRunning = province.policy?.name === name && province.policy.track === (track ?? null);
        const buy = (): boolean =>
          isRunning || tryOrder(bot, { type: 'policy', policy: name, place: province.id, ...(track && { track }) });
        return { price: cost, merit: meritOf(gain, priceWorth(economy, cost)), buy, policyOf: province };
      });
    const chosen = best(offered, ({ merit }) => merit);
    if (chosen) candidates.push(chosen);
  }
  return candidates;
}

/** A policy that is paid in goods runs only on what is left over a few, which a building may need. */
function canSpare({ pack, self, economy }: BotContext, policy: string): boolean {
  const { cost } = policyType(pack, policy);
  for (const name in cost)
    if (name !== economy.currency && (self.stock[name] ?? 0) < (cost[name] ?? 0) + KEPT) return false;
  return true;
}

export function expeditionCandidates(bot: BotContext): Candidate[] {
  const { pack, self, economy } = bot;
  const [{ effect } = {}] = ownEffects(pack, self, 'expeditions');
  if (!effect || effect.turns > economy.horizon) return [];
  if (timesUsed(self, 'expeditions') >= (pack.settings.expeditionsPerTurn ?? Number.POSITIVE_INFINITY)) return [];
  const merit = meritOf(landWorth(bot) * bot.skill.ambition, priceWorth(economy, effect.cost));
  return [{ price: effect.cost, merit, buy: () => tryOrder(bot, { type: 'expedition', count: 1 }) }];
}

function appraisePolicy(
  bot: BotContext,
  province: Province,
  name: string,
  land: number,
): { track: string | undefined; gain: number } {
  const { pack, economy } = bot;
  const { explores, points = 0, effects } = policyType(pack, name);
  const track = points > 0 ? best(Object.keys(pack.tracks), (each) => pointsWorth(bot, each, points)) : undefined;
  const turns = explores ? exploringTurns(pack, province) : null;
  const finds = turns !== null && turns - province.explored <= economy.horizon ? land / turns : 0;
  const lasting = effectsWorth(bot, effects) / Math.max(1, economy.horizon);
  return { track, gain: finds + lasting + (track ? pointsWorth(bot, track, points) : 0) };
}

/** A new province earns only if the hand has room for it, and soon only if the realm is short of slots or of a good. */
function landWorth({ pack, self, economy }: BotContext): number {
  const { provincePoints, handLimit } = pack.settings;
  const coming = self.arrivals.filter(({ kind }) => kind === 'province').length;
  if (self.provinces.length + coming >= Math.max(handLimit, economy.sites.length + 1)) return provincePoints;
  const isLacking = Object.keys(economy.wanted).some((good) => isLacked(economy, good));
  const spare = economy.sites.reduce((sum, { free }) => sum + free, coming * USUAL_SLOTS);
  return provincePoints + (economy.horizon * PROVINCE_YIELD) / (2 + (isLacking ? coming * USUAL_SLOTS : spare));
}
