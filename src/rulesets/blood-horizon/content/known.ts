import { isHiddenTier } from './candidates.ts';
import { compiled } from './compiled.ts';
import type { EventEffect } from './event-schema.ts';
import { favourSchema } from './faith-schema.ts';
import type { Pack, Tier, TierNeeded, Track } from './schema.ts';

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
export function knownTracks(pack: Pack, progress: Progress): Pack['tracks'] {
  const { tracks, settings } = pack;
  function knownTiers(name: string, { secret, tiers, announced }: Track): Tier[] {
    if (secret) return [];
    const [own, highest] = [progress.own(name), progress.highest(name)];
    return tiers.slice(0, Math.max(announced, highest)).map((tier, index) => {
      if (index < own) return tier;
      if (isHiddenTier(pack, tier)) return index < highest ? tier : UNKNOWN_TIER;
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

type Unlockables = Pick<Pack, 'buildings' | 'units' | 'policies'>;

const UNLOCKABLE = ['buildings', 'units', 'policies'] as const;

interface Secrets {
  /** Each entry that comes with a candidate, and the tier that it waits for. */
  entries: [name: string, tier: TierNeeded][];
  /** By the names left out. Readers who know the same share tables, and so share all that is compiled from them. */
  tables: Map<string, Unlockables>;
}

const secretsOf = compiled((tables): Secrets => {
  const all = UNLOCKABLE.flatMap((table) => Object.entries<{ tier?: TierNeeded | undefined }>(tables[table]));
  return { entries: all.flatMap(([name, { tier }]) => (tier?.candidate ? [[name, tier]] : [])), tables: new Map() };
});

/**
 * Without what comes with a candidate that is not among the known `tracks`. `inSight` gives the names of what the
 * reader can see in play anyway, such as a building that the referee has placed.
 */
export function knownUnlockables(pack: Pack, tracks: Pack['tracks'], inSight: () => Set<string>): Unlockables {
  const secrets = secretsOf(pack);
  if (secrets.entries.length === 0) return pack;
  const seen = inSight();
  const hidden = secrets.entries
    .filter(
      ([name, { track, level, candidate }]) =>
        tracks[track]?.tiers[level - 1]?.candidate !== candidate && !seen.has(name),
    )
    .map(([name]) => name);
  const without = <Entry extends { tier?: TierNeeded | undefined }>(
    table: Record<string, Entry>,
  ): Record<string, Entry> =>
    Object.fromEntries(Object.entries(table).filter(([name, { tier }]) => !(tier?.candidate && hidden.includes(name))));
  const key = hidden.join();
  const tables = secrets.tables.get(key) ?? {
    buildings: without(pack.buildings),
    units: without(pack.units),
    policies: without(pack.policies),
  };
  secrets.tables.set(key, tables);
  return tables;
}

/** Every player's tables have these in place of the real ones. */
export const NO_SECRETS: Pick<Pack, 'candidates' | 'favour' | 'omens' | 'gazette'> = {
  candidates: {},
  favour: favourSchema.parse({}),
  omens: {},
  // It is no secret, but no player's page has a use for it.
  gazette: {},
};

/** Only the named events, and of those nothing that touches a secret track or gives away the deck or a battle plan. */
export function knownEvents({ events, tracks }: Pack, names: string[]): Pack['events'] {
  if (names.length === 0) return {};
  const knownEffects = (effects: EventEffect[]): EventEffect[] =>
    effects
      .filter((effect) => isOpenEffect({ tracks }, effect))
      .map((effect) => (effect.type === 'invasion' ? { ...effect, stance: 'Hold' } : effect));
  const known: Pack['events'] = {};
  for (const [name, { fromTurn, untilTurn, ...event }] of Object.entries(events)) {
    if (!names.includes(name)) continue;
    const choices = Object.entries(event.choices).map(([answer, choice]) => [
      answer,
      { ...choice, effects: knownEffects(choice.effects) },
    ]);
    known[name] = { ...event, cards: 0, effects: knownEffects(event.effects), choices: Object.fromEntries(choices) };
  }
  return known;
}

export function isOpenEffect({ tracks }: Pick<Pack, 'tracks'>, effect: EventEffect): boolean {
  return effect.type === 'progress' ? !tracks[effect.track]?.secret : effect.type !== 'favour';
}
