import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import { writeResources } from '../basics/amounts.ts';
import { promptReferee } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { compiled } from '../content/compiled.ts';
import { policyType, trackNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { OrderOf } from '../order.ts';
import type { Province, Warlord, World } from '../state.ts';
import { whatGives } from './conversions.ts';
import { provinceEffects, workingAsAny } from './effects.ts';
import { explore } from './exploring.ts';
import { pay } from './ledger.ts';
import { addPoints, hasReached, requireTier } from './progress.ts';
import { placeFor, requireActive } from './provinces.ts';

/** Policies that name the buildings which run them, so that a printed building need not change. */
const selfListed = compiled(({ policies }) => Object.entries(policies).filter(([, { offeredBy }]) => offeredBy));

export function policiesOffered(pack: Pack, warlord: Warlord, province: Province): string[] {
  const offered: string[] = [];
  function offer(policy: string): void {
    if (!offered.includes(policy) && hasReached(pack, warlord, pack.policies[policy]?.tier)) offered.push(policy);
  }
  for (const { effect } of provinceEffects(pack, province, 'policies')) {
    for (const policy of effect.policies) offer(policy);
  }
  for (const [policy, { offeredBy = [] }] of selfListed(pack)) {
    if (workingAsAny(province, offeredBy).length > 0) offer(policy);
  }
  return offered;
}

export function adoptPolicy({ pack }: World, warlord: Warlord, order: OrderOf<'policy'>): Done {
  const { cost, points } = policyType(pack, order.policy);
  if (points && order.track === undefined) {
    refuse(`Say what ${order.policy} is for: ${joinWords(Object.keys(pack.tracks), 'or')}.`);
  }
  if (order.track !== undefined) {
    trackNamed(pack, order.track);
    if (!points) refuse(`${order.policy} does nothing for ${order.track}.`);
  }
  const province = placeFor(warlord, order.place, (place) => requireOffered(pack, warlord, place, order.policy));
  const replaced = province.policy?.name ?? order.policy;
  province.policy = { name: order.policy, track: order.track ?? null, paid: false };
  const terms = `It costs ${writeResources(pack, cost)} a turn, from this turn until you stop it.`;
  return { result: replaced === order.policy ? terms : `It replaces ${replaced}. ${terms}`, place: province.id };
}

export function stopPolicy(_: World, warlord: Warlord, order: OrderOf<'stop policy'>): Done {
  const province = placeFor(warlord, order.place, ({ id, policy }) => policy ?? refuse(`${id} has no policy.`));
  const result = `${province.policy?.name} stops.${province.explored > 0 ? ' Its exploring so far is kept.' : ''}`;
  province.policy = null;
  return { result, place: province.id };
}

/** A policy that is refused here is only skipped. It is tried again next turn. */
export function payPolicy(world: World, warlord: Warlord, province: Province): Done {
  const { pack } = world;
  const policy = province.policy ?? refuse(`${province.id} has no policy.`);
  const { cost, explores, points, open } = policyType(pack, policy.name);
  const label = `${policy.name} in ${province.id}`;
  requireOffered(pack, warlord, province, policy.name);
  pay(pack, warlord, cost, label);
  policy.paid = true;

  if (points && policy.track !== null) addPoints(world, warlord, policy.track, points, label);
  if (open)
    promptReferee(world, warlord, `${warlord.name} is paying for ${policy.name}, which the rules give no effect.`);
  return { result: explores ? `Paid. ${explore(world, warlord, province)}` : 'Paid.' };
}

function requireOffered(pack: Pack, warlord: Warlord, province: Province, policy: string): void {
  requireActive(province);
  if (policiesOffered(pack, warlord, province).includes(policy)) return;
  const { tier, offeredBy = [] } = policyType(pack, policy);
  requireTier(pack, warlord, tier);
  if (offeredBy.length > 0)
    refuse(`${province.id} cannot run ${policy}: it needs a working ${joinWords(offeredBy, 'or')}.`);
  const needed = whatGives(pack, (effect) => effect.type === 'policies' && effect.policies.includes(policy));
  refuse(`${province.id} cannot run ${policy}: it needs ${needed}, with its upkeep paid.`);
}
