import { isOneOf, type Mention, NameFinder, type Token, tokenise } from '../../../../language/tokens.ts';
import type { Pack } from '../../content/schema.ts';
import type { Warlord, World } from '../../state.ts';
import { VERBS } from './senses.ts';
import type { Kind, TableKind, Word } from './words.ts';

/** The names that one writer can mention: the pack's, the players' own, and single words of those, such as "Kessler". */
export interface Names {
  world: World;
  writer: Warlord;
  tables: NameFinder<Kind>;
  given: NameFinder<Kind>;
  parts: NameFinder<Kind>;
}

/** A word of a sentence that is being searched for names, with what stands around it. */
export interface Spot {
  names: Names;
  /** The sentence from this word on. */
  ahead: Token<Kind>[];
  token: Token<Kind>;
  next: Token<Kind> | undefined;
  before: Word[];
  previous: Word | undefined;
}

/** So many words from a spot on, and all that they may stand for. */
export interface Found {
  length: number;
  mentions: Mention<Kind>[];
  isMisspelt?: boolean;
}

export const COMMON = `the a an of and or in at to on for my our i we it is no not old new big little great good then every
  each next last first second turn all one two more out up down land province war order orders`;
/** After one of these, a place is expected. */
export const PLACING = 'in at to on @ for from of the my our his her their';

/** A change of rules makes new tables and never alters the old ones. */
const tableNames = new WeakMap<Pack['buildings'], { tables: object[]; finder: NameFinder<Kind> }>();

export function namesFor(world: World, writer: Warlord): Names {
  const names: Names = { world, writer, tables: namesIn(world.pack), given: new NameFinder(), parts: new NameFinder() };
  // The writer's come first, since the first meaning of a name is the one taken.
  for (const warlord of [writer, ...world.warlords.filter(({ seat }) => seat !== writer.seat)]) {
    addName(names, warlord.name, { kind: warlord === writer ? 'self' : 'rival', name: warlord.seat });
    const kind = warlord === writer ? 'place' : 'abroad';
    for (const { id, name } of warlord.provinces) if (name !== null) addName(names, name, { kind, name: id });
  }
  return names;
}

/** Nobody can spoil another's posts by calling a province "Build" or "Every". */
export function addName({ given, parts, tables }: Names, spelt: string, mention: Mention<Kind>): void {
  const tokens = tokenise(spelt);
  const distinctive = tokens.filter(
    (token) => token.kind === 'word' && !isOneOf(token, COMMON) && !tables.at([token], 0) && !VERBS.at([token], 0),
  );
  if (mention.kind === 'place' || distinctive.length > 0) given.add(spelt, { ...mention, spelt });
  if (tokens.length < 2) return;
  for (const { text } of distinctive) if (text.length > 2) parts.add(text, { ...mention, spelt });
}

function namesIn(pack: Pack): NameFinder<Kind> {
  const { buildings, units, resources, policies, terrains, traits } = pack;
  const tables = [units, resources, policies, terrains, traits];
  const known = tableNames.get(buildings);
  if (known?.tables.every((table, index) => table === tables[index])) return known.finder;

  const finder = new NameFinder<Kind>();
  const kinds: [TableKind, Record<string, { aliases: string[]; singular?: string | undefined }>][] = [
    ['building', buildings],
    ['unit', units],
    ['resource', resources],
    ['policy', policies],
    ['track', pack.tracks],
    ['terrain', terrains],
    ['trait', traits],
  ];
  for (const [kind, table] of kinds) {
    for (const [name, { singular = name, aliases }] of Object.entries(table)) {
      for (const spelling of [name, singular, ...aliases]) finder.add(spelling, { kind, name });
    }
  }
  tableNames.set(buildings, { tables, finder });
  return finder;
}
