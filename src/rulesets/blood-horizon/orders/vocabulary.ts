import type { SeatId } from '../../../engine/people.ts';
import { Lexicon } from '../../../language/names.ts';
import type { ProvinceId } from '../order.ts';
import { warlordTitle } from '../realm/decrees.ts';
import type { Warlord, World } from '../state.ts';

/** The names that one game's orders and commands can use. */
export interface Vocabulary {
  world: World;
  /** Whose orders are being read. Null for the referee's commands. */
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

type Entries = Record<string, { aliases: string[]; singular?: string | undefined }>;

/** A change of rules makes new tables and never alters the old ones, so a table's lexicon lasts as long as it does. */
const lexicons = new WeakMap<Entries, Lexicon<string>>();

export function lexicon(kind: string, table: Entries): Lexicon<string> {
  const known = lexicons.get(table);
  if (known) return known;
  const named = Object.entries(table).map(([name, { aliases, singular }]) => ({
    value: name,
    names: [name, ...(singular ? [singular] : []), ...aliases],
  }));
  const made = new Lexicon(kind, named);
  lexicons.set(table, made);
  return made;
}

/** Every name in it is public, so no suggestion can betray a secret. */
export function vocabularyOf(world: World, writer: Warlord | null): Vocabulary {
  const { pack, warlords } = world;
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
