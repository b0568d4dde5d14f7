import type { Pack, Tier, Track } from './schema.ts';

const UNKNOWN_TIER: Tier = { name: 'Undiscovered', origin: 'source', open: false, effects: [] };

/** Reads as one of the tiers that the game itself leaves open, so that defining one of those shows nothing. */
const UNPRINTED_TIER: Tier = { name: '???', origin: 'source', open: true, effects: [] };

export interface Progress {
  /** The reader's own tier on a track. */
  own(track: string): number;
  /** Anyone's. Tiers reached are public. */
  highest(track: string): number;
}

/** The tracks without the tiers that the reader has yet to reach, or any sign of those that nobody has heard of. */
export function knownTracks({ tracks, settings }: Pack, progress: Progress): Pack['tracks'] {
  function knownTiers(name: string, { secret, tiers, announced }: Track): Tier[] {
    if (secret) return [];
    const own = progress.own(name);
    return tiers.slice(0, Math.max(announced, progress.highest(name))).map((tier, index) => {
      if (index < own) return tier;
      if (!settings.openTiers) return UNKNOWN_TIER;
      return tier.origin === 'house' ? UNPRINTED_TIER : tier;
    });
  }
  const known: Pack['tracks'] = {};
  for (const name in tracks) {
    const track = tracks[name] as Track;
    known[name] = { ...track, tiers: knownTiers(name, track) };
  }
  return known;
}

/** Only the named events, and of those nothing that touches a secret track or gives away the deck or a battle plan. */
export function knownEvents({ events, tracks }: Pack, names: string[]): Pack['events'] {
  if (names.length === 0) return {};
  const known = Object.entries(events).filter(([name]) => names.includes(name));
  return Object.fromEntries(
    known.map(([name, event]) => {
      const effects = event.effects
        .filter((effect) => effect.type !== 'progress' || !tracks[effect.track]?.secret)
        .map((effect) => (effect.type === 'invasion' ? { ...effect, stance: 'Hold' as const } : effect));
      return [name, { ...event, cards: 0, effects }];
    }),
  );
}
