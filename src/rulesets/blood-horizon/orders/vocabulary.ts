import type { SeatId } from '../../../engine/people.ts';
import { Lexicon } from '../../../language/names.ts';
import type { TierNeeded } from '../content/schema.ts';
import { tierOf } from '../rules/progress.ts';
import { warlordTitle } from '../rules/realm.ts';
import type { Warlord, World } from '../state.ts';
import type { ProvinceId } from './order.ts';

/** The names that one game's orders and commands can use. */
export interface Vocabulary {
  world: World;
  /** Whose orders are being read. Null is the referee, from whom nothing is hidden. */
  writer: Warlord | null;
  resources: Lexicon<string>;
  units: Lexicon<string>;
  buildings: Lexicon<string>;
  terrains: Lexicon<string>;
  policies: Lexicon<string>;
  tracks: Lexicon<string>;
  traits: Lexicon<string>;
  warlords: Lexicon<SeatId>;
  /** Only those that have been given a name. */
  provinces: Lexicon<ProvinceId>;
}

type Entries = Record<string, { aliases: string[]; singular?: string | undefined; tier?: TierNeeded | undefined }>;

/** What a tier unlocks is never suggested to a warlord who has yet to reach it. */
export function vocabularyOf(world: World, writer: Warlord | null): Vocabulary {
  const { pack, warlords } = world;
  const isHidden = (tier: TierNeeded | undefined): boolean =>
    !!tier && !!writer && !pack.settings.openTiers && tierOf(pack, writer, tier.track) < tier.level;
  const lexicon = (kind: string, entries: Entries): Lexicon<string> =>
    new Lexicon(
      kind,
      Object.entries(entries).map(([name, { aliases, singular, tier }]) => ({
        value: name,
        names: [name, ...(singular ? [singular] : []), ...aliases],
        hidden: isHidden(tier),
      })),
    );
  const provinces = warlords.flatMap((warlord) => warlord.provinces);
  return {
    world,
    writer,
    resources: lexicon('resource', pack.resources),
    units: lexicon('unit', pack.units),
    buildings: lexicon('building', pack.buildings),
    terrains: lexicon('terrain', pack.terrains),
    policies: lexicon('policy', pack.policies),
    tracks: lexicon('track', pack.tracks),
    traits: lexicon('trait', pack.traits),
    warlords: new Lexicon(
      'warlord',
      warlords.map((warlord) => ({ value: warlord.seat, names: [...new Set([warlord.name, warlordTitle(warlord)])] })),
    ),
    provinces: new Lexicon(
      'province',
      provinces.flatMap(({ id, name }) => (name === null ? [] : [{ value: id, names: [name] }])),
    ),
  };
}

/** The names that players have made up, which may hold any punctuation. */
export function givenNames({ warlords }: World): string[] {
  return warlords.flatMap((warlord) => [
    warlord.name,
    warlordTitle(warlord),
    ...warlord.provinces.flatMap(({ name }) => name ?? []),
  ]);
}
