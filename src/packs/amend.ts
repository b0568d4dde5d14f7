import { dequal } from 'dequal';
import { klona } from 'klona/json';
import { z } from 'zod';
import type { Fault, PackFormat } from '../engine/house-rules.ts';
import { looseSpelling } from '../language/names.ts';
import { type Coerced, coerce } from './coerce.ts';
import { describeExpected, inUse, PackRefusal, type Path, refuseIfAny, writePath } from './faults.ts';
import { withPackFile } from './file.ts';
import { headerSchema, shapeOf, tableNames } from './format.ts';
import type { PackFile } from './limits.ts';
import { mergeSection } from './merge.ts';
import { keywords, knownFields, quoted, unknownName } from './naming.ts';
import { entriesOf, entryOf, type Fields, fieldsOf, isFields, type JsonSchema, ORIGIN, toTable } from './shape.ts';

export interface Standing<Pack> {
  inForce: Pack;
  /** With the changes that wait to come into force, if there are any. */
  latest?: Pack | null | undefined;
  /** What in the game would be left with a name that means nothing, were this entry to go. */
  usersOf?(table: string, name: string): string[];
}

const HEADER_SHAPE = z.toJSONSchema(headerSchema, { io: 'input' }) as JsonSchema;

/** The tables as a pack would leave them, sharing nothing with the old. Throws a `PackRefusal`. */
export function amend<Pack extends object>(format: PackFormat<Pack>, standing: Standing<Pack>, changes: unknown): Pack {
  const shape = shapeOf(format);
  const faults: Fault[] = [];
  const { base, replace, sections } = readHeader(format, changes, faults);
  const standard = format.standard(standing.inForce) as Fields;
  const bases = { latest: standing.latest ?? standing.inForce, 'in force': standing.inForce, standard };
  const before = bases[base] as Fields;

  const merged = Object.entries(shape.properties ?? {}).map(([name, section]) => {
    const current = replace.includes(name) ? undefined : before[name];
    return [name, mergeSection({ name, shape: section, current, standard: standard[name] }, sections[name], faults)];
  });
  const coerced = coerce(shape, Object.fromEntries(merged));
  const { data, error } = format.schema.safeParse(coerced.tables);
  const found = [...faults, ...coerced.faults, ...nameFaults(format, standing, before, coerced)];
  refuseIfAny([...found, ...faultsOf(error, coerced, [...found, ...coerced.dangling])]);

  const pack = klona(withOrigins(shape, data as Fields, standard, before)) as Pack;
  refuseIfAny(format.faultsIn?.(pack) ?? []);
  return pack;
}

/** The tables as a file of house rules would leave them, outside any campaign. */
export function amendWithFile<Pack extends object>(format: PackFormat<Pack>, inForce: Pack, file: PackFile): Pack {
  return withPackFile(file, (changes) => amend(format, { inForce }, changes));
}

/** The entries that one set of tables has and another lacks. */
function removedEntries(format: PackFormat, before: object, after: object): [table: string, name: string][] {
  return tableNames(format).flatMap((table) => {
    const kept = entriesOf((after as Fields)[table]);
    const gone = [...entriesOf((before as Fields)[table]).keys()].filter((name) => !kept.has(name));
    return gone.map((name): [string, string] => [table, name]);
  });
}

type Header = z.infer<typeof headerSchema> & { sections: Fields };

function readHeader(format: PackFormat, changes: unknown, faults: Fault[]): Header {
  if (!isFields(changes)) {
    const message = 'A pack is a set of sections, such as "settings:", each with its changes indented below it.';
    throw new PackRefusal([{ path: [], message }]);
  }
  const names = [HEADER_SHAPE, shapeOf(format)].flatMap(({ properties }) => Object.keys(properties ?? {}));
  const sections = knownFields(changes, names, 'section', [], faults);
  const coerced = coerce(HEADER_SHAPE, sections);
  const { data: header, error } = headerSchema.safeParse(coerced.tables);
  if (!header) throw new PackRefusal([...faults, ...coerced.faults, ...faultsOf(error, coerced, coerced.faults)]);
  if (header.rules !== undefined && looseSpelling(header.rules) !== looseSpelling(format.rules)) {
    const message = `This pack is for ${quoted(header.rules)}, and the campaign plays ${format.rules}.`;
    throw new PackRefusal([{ path: ['rules'], message }]);
  }
  const tables = keywords(tableNames(format));
  const replace = header.replace.flatMap((typed, index) => {
    const table = tables.find(typed);
    if (!table) faults.push({ path: ['replace', index + 1], message: unknownName('table', typed, tables) });
    return table ?? [];
  });
  return { ...header, replace, sections };
}

/** A name left dangling by a removal is the removal's fault, and is listed with all else that the removal touches. */
function nameFaults<Pack extends object>(
  format: PackFormat<Pack>,
  { inForce, usersOf }: Standing<Pack>,
  before: Fields,
  { tables, dangling }: Coerced,
): Fault[] {
  const removed = [inForce, before].flatMap((pack) => removedEntries(format, pack, tables));
  const unique = new Map(removed.map((entry) => [writePath(entry), entry]));
  const removals = [...unique.values()].flatMap(([table, name]) => {
    const mentions = dangling.filter((each) => each.tables.includes(table) && each.name === name);
    const users = [
      ...(usersOf?.(table, name) ?? []),
      ...mentions.map(({ path }) => writePath(path.slice(0, 3).filter((part) => typeof part === 'string'))),
    ];
    return users.length > 0 ? [inUse(table, name, users)] : [];
  });
  return [
    ...removals,
    ...dangling.filter(({ tables, name }) => !tables.some((table) => unique.has(writePath([table, name])))),
  ];
}

/** The schema's objections in plain words, but for those at places that already have a fault. */
function faultsOf(error: z.ZodError | undefined, { tables, places }: Coerced, found: Fault[]): Fault[] {
  const faulted = new Set(found.map(({ path }) => writePath(path)));
  return (error?.issues ?? []).flatMap((issue) => {
    const path = pathOf(issue, tables);
    if (faulted.has(writePath(path))) return [];
    faulted.add(writePath(path));
    if (issue.code === 'invalid_key') return [{ path, message: issue.issues[0]?.message ?? issue.message }];
    const place = places.get(writePath(path));
    if (!place && issue.code === 'too_small') return [{ path, message: 'This cannot be left empty.' }];
    if (!place || issue.code === 'custom') return [{ path, message: issue.message }];
    const problem = (place.value ?? null) === null ? 'This is missing' : `${quoted(place.value)} will not do`;
    return [{ path, message: `${problem}. Give ${describeExpected(place.shape)}.` }];
  });
}

/** An entry is known by its name, even where the game keeps its table as a list. */
function pathOf({ path }: z.core.$ZodIssue, tables: Fields): Path {
  return path.map((part, depth) => {
    if (typeof part !== 'number') return String(part);
    const entry = depth === 1 ? (tables[String(path[0])] as unknown[])[part] : undefined;
    return isFields(entry) && typeof entry.name === 'string' ? entry.name : part + 1;
  });
}

/** Marks each entry that is neither the game's own nor as it was before as a house rule. */
function withOrigins(shape: JsonSchema, pack: Fields, standard: Fields, before: Fields): Fields {
  const sections = Object.entries(shape.properties ?? {}).map(([table, section]) => {
    const entry = entryOf(section);
    if (!entry) return [table, pack[table]];
    const earlier = [entriesOf(standard[table]), entriesOf(before[table])];
    const entries = [...entriesOf(pack[table])].map(([name, fields]) => {
      const versions = earlier.map((each) => each.get(name));
      return [name, marked(entry, fields, versions)] as const;
    });
    return [table, toTable(section, new Map(entries))];
  });
  return Object.fromEntries(sections);
}

/** Numbered items are marked one by one. They can be secret, so they leave no mark on the entry that holds them. */
function marked(shape: JsonSchema, entry: Fields, versions: (Fields | undefined)[]): Fields {
  const result = { ...entry };
  const own = fieldsOf(shape).filter(([, field]) => !field.numbered);
  const same = versions.find((version) => version && own.every(([name]) => dequal(version[name], entry[name])));
  if (shape.properties?.[ORIGIN]) result[ORIGIN] = same?.[ORIGIN] ?? 'house';
  for (const [name, { numbered, items }] of fieldsOf(shape)) {
    if (!numbered || !items) continue;
    const itemsAt = (index: number): (Fields | undefined)[] =>
      versions.map((version) => (version?.[name] as Fields[] | undefined)?.[index]);
    result[name] = (entry[name] as Fields[]).map((item, index) => marked(items, item, itemsAt(index)));
  }
  return result;
}
