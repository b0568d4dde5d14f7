import type { Pack, Tier } from './schema.ts';

/** What the game calls a tier of which it gives not even the name. */
const UNNAMED_TIER = '???';

/** Whether nobody knows it until someone reaches it, and then everyone does. */
export function isHiddenTier({ settings }: Pick<Pack, 'settings'>, { open, origin }: Tier): boolean {
  return settings.hiddenTiers && (open || origin !== 'source');
}

/** The tables with the wanted tiers open again. Each keeps the name that the game gave it. */
export function reopenTiers(pack: Pack, isWanted: (tier: Tier, track: string, level: number) => boolean): Pack {
  return mapTiers(pack, (tier, track, level) => {
    if (!isWanted(tier, track, level)) return tier;
    const suffix = `: ${tier.candidate}`;
    const printed = tier.name.endsWith(suffix) ? tier.name.slice(0, -suffix.length) : UNNAMED_TIER;
    return { name: tier.open ? tier.name : printed, origin: 'source', open: true, effects: [] };
  });
}

/** The tables with each open tier that has candidates filled by the one chosen. With none chosen, it stays open. */
export function fillTiers(
  pack: Pack,
  choose: (candidates: string[], track: string, level: number) => string | undefined,
): Pack {
  return mapTiers(pack, (tier, track, level) => {
    if (!tier.open) return tier;
    const fitting = Object.entries(pack.candidates).filter(([, each]) => each.track === track && each.level === level);
    const name =
      fitting.length > 0
        ? choose(
            fitting.map(([each]) => each),
            track,
            level,
          )
        : undefined;
    const chosen = fitting.find(([each]) => each === name);
    if (!chosen) return tier;
    const [candidate, { origin, effects }] = chosen;
    const title = tier.name === UNNAMED_TIER ? candidate : `${tier.name}: ${candidate}`.slice(0, 60);
    return { name: title, origin, open: false, candidate, effects };
  });
}

function mapTiers(pack: Pack, change: (tier: Tier, track: string, level: number) => Tier): Pack {
  const tracks = Object.entries(pack.tracks).map(([name, track]) => [
    name,
    { ...track, tiers: track.tiers.map((tier, index) => change(tier, name, index + 1)) },
  ]);
  return { ...pack, tracks: Object.fromEntries(tracks) };
}

/** These tables with the draws that a campaign's have. */
export function withDrawsOf(campaign: Pack, pack: Pack): Pack {
  return fillTiers(pack, (_, track, level) => campaign.tracks[track]?.tiers[level - 1]?.candidate);
}
