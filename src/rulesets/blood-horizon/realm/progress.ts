import { Refusal, refuse } from '../../../engine/refusal.ts';
import { announce, promptReferee } from '../basics/news.ts';
import { isHiddenTier } from '../content/candidates.ts';
import { trackNamed } from '../content/lookup.ts';
import type { Pack, Tier, TierNeeded } from '../content/schema.ts';
import type { Warlord, World } from '../state.ts';

export function tierOf(pack: Pack, warlord: Warlord, track: string): number {
  return tierAt(pack, track, warlord.points[track] ?? 0);
}

export function tierAt(pack: Pack, track: string, points: number): number {
  return Math.min(trackNamed(pack, track).tiers.length, Math.floor(points / pack.settings.pointsPerTier));
}

export function hasAnyTier({ settings }: Pack, { points }: Warlord): boolean {
  for (const track in points) if ((points[track] ?? 0) >= settings.pointsPerTier) return true;
  return false;
}

/** By anyone. */
export function isReached({ pack, warlords }: World, track: string, level: number): boolean {
  return warlords.some((warlord) => tierOf(pack, warlord, track) >= level);
}

export function tiersReached(pack: Pack, warlord: Warlord, track: string): Tier[] {
  return trackNamed(pack, track).tiers.slice(0, tierOf(pack, warlord, track));
}

export function publicTracks(pack: Pack): string[] {
  return Object.keys(pack.tracks).filter((track) => !trackNamed(pack, track).secret);
}

/** The order check cannot tell whether this will be the answer, since it knows nothing of a secret track. */
export class SecretTierNeeded extends Refusal {}

export function hasReached(pack: Pack, warlord: Warlord, needed: TierNeeded | undefined): boolean {
  if (!needed) return true;
  const { track, level, candidate } = needed;
  if (tierOf(pack, warlord, track) < level) return false;
  return candidate === undefined || trackNamed(pack, track).tiers[level - 1]?.candidate === candidate;
}

export function requireTier(pack: Pack, warlord: Warlord, needed: TierNeeded | undefined): void {
  if (!needed || hasReached(pack, warlord, needed)) return;
  const tier = tierOf(pack, warlord, needed.track);
  if (tier >= needed.level) refuse('It needs knowledge that nobody in this campaign has.');
  if (trackNamed(pack, needed.track).secret) {
    throw new SecretTierNeeded(`It needs ${needed.track} tier ${needed.level}, of which the referee keeps the count.`);
  }
  refuse(`It needs ${needed.track} tier ${needed.level}, and you are at tier ${tier}.`);
}

/** Points are never spent, but the referee may take some away with a negative amount. */
export function addPoints(world: World, warlord: Warlord, track: string, amount: number, label: string): void {
  if (amount === 0) return;
  const before = tierOf(world.pack, warlord, track);
  warlord.points[track] = (warlord.points[track] ?? 0) + amount;
  warlord.ledger.entries.push({ label, account: track, amount });

  for (const [index, tier] of tiersReached(world.pack, warlord, track).entries()) {
    if (index < before) continue;
    const reached = `${warlord.name} reaches ${track} tier ${index + 1}`;
    if (!trackNamed(world.pack, track).secret) {
      const facts = { who: warlord.seat, track, level: index + 1 };
      if (isHiddenTier(world.pack, tier) && !tier.open)
        announce(world, 'hidden tier reached', { ...facts, name: tier.name });
      else announce(world, 'tier reached', facts);
    }
    if (tier.open) promptReferee(world, warlord, `${reached} (${tier.name}), which the rules give no effect.`);
  }
}
