import { parseDocument, stringify } from 'yaml';
import { z } from 'zod';
import { attempt, Refusal, refuse } from '../../engine/refusal.ts';
import { checkFileSize, MB } from '../../language/files.ts';
import { looseSpelling } from '../../language/names.ts';
import { byteLength } from '../../language/text.ts';
import { isNamesake, type LibraryEntry, MAX_ENTRIES, MAX_TAGS, type Named, tagsSchema } from './prepared.ts';

export const MAX_LIBRARY_PACK_BYTES = MB;

/** How one game writes its designs in a library pack. */
export interface PackReader<Design> {
  /** The rule set's id. */
  rules: string;
  /** It refuses with the design's name, and each field that is wrong. */
  readDesign(fields: Record<string, unknown>): Design;
}

const packSchema = z.looseObject({ rules: z.string().optional(), library: z.array(z.unknown()) });
const writtenSchema = z.looseObject({ tags: z.unknown().optional() });

/** Whether the text is meant as a library pack, and not as some other kind of file. */
export function isLibraryPack(text: string): boolean {
  return /^\uFEFF?library\s*:|"library"\s*:/m.test(text);
}

/** Every entry, or else a refusal that lists every fault. */
export function readLibraryPack<Design extends Named>(text: string, game: PackReader<Design>): LibraryEntry<Design>[] {
  checkFileSize('The pack', byteLength(text), MAX_LIBRARY_PACK_BYTES);
  const pack = packSchema.safeParse(contentOf(text)).data;
  if (!pack) refuse('This is not a library pack, which lists its entries under "library".');
  const { rules = game.rules, library } = pack;
  if (rules !== game.rules) refuse(`This pack is for the rules "${rules}", and this campaign plays "${game.rules}".`);
  if (library.length === 0) refuse('The pack has no entries in it.');
  if (library.length > MAX_ENTRIES) refuse(`The pack has ${library.length} entries: the limit is ${MAX_ENTRIES}.`);

  const read = library.map((written) => attempt(() => readEntry(written, game)));
  const faults = read.filter((each) => each instanceof Refusal);
  if (faults.length > 0) refuse(faults.map(({ message }) => message).join('\n'));
  const entries = read as LibraryEntry<Design>[];
  requireOwnNames(entries);
  return entries;
}

/**
 * The entries that come with a game, less any that a campaign's house rules have made unplayable. Reading them all is
 * slow, so with a name it reads only the entry that has it.
 */
export function readyEntries<Design extends Named>(
  written: unknown,
  readDesign: PackReader<Design>['readDesign'],
  name?: string,
): LibraryEntry<Design>[] {
  const all = packSchema.shape.library.parse(written);
  const wanted = name === undefined ? all : all.filter((each) => isNamesake(Object(each).name, name));
  const read = wanted.map((each) => attempt(() => readEntry(each, { readDesign })));
  return read.filter((entry): entry is LibraryEntry<Design> => !(entry instanceof Refusal));
}

/** One entry as a pack writes it: the design's own fields, and its tags. */
function readEntry<Design extends Named>(
  written: unknown,
  { readDesign }: Pick<PackReader<Design>, 'readDesign'>,
): LibraryEntry<Design> {
  const { tags, ...fields } =
    writtenSchema.safeParse(written).data ?? refuse('An entry of the pack is not a set of fields, such as its name.');
  const design = readDesign(fields);
  const words = tagsSchema.safeParse(typeof tags === 'string' ? tags.split(',') : (tags ?? [])).data;
  return { design, tags: words ?? refuse(`${design.name}, tags: Give a list of up to ${MAX_TAGS} words.`) };
}

export function requireOwnNames(entries: readonly LibraryEntry[]): void {
  const taken = new Set<string>();
  for (const { design } of entries) {
    const spelling = looseSpelling(design.name);
    if (taken.has(spelling)) refuse(`${design.name}, name: Another entry has this name. Give each its own.`);
    taken.add(spelling);
  }
}

/** Portraits stay behind, because they are stored with their campaign. */
export function writeLibraryPack(rules: string, entries: readonly LibraryEntry[]): string {
  const isWritten = ([, value]: [string, unknown]): boolean =>
    value !== null && !(Array.isArray(value) && value.length === 0);
  const library = entries.map(({ design, tags }) =>
    Object.fromEntries(Object.entries({ ...design, tags }).filter(isWritten)),
  );
  return stringify({ rules, library }, { aliasDuplicateObjects: false });
}

function contentOf(text: string): unknown {
  const document = parseDocument(text, { logLevel: 'error' });
  const [error] = document.errors;
  if (error) refuse(`The pack is not valid YAML: ${error.message}`);
  try {
    return document.toJS();
  } catch (failure) {
    return refuse(`The pack cannot be read: ${(failure as Error).message}.`);
  }
}
