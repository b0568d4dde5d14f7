import type { Fault } from '../engine/house-rules.ts';
import { Lexicon } from '../language/names.ts';
import { joinWords, normalise, squeeze } from '../language/text.ts';
import { note, type Path, writePath } from './faults.ts';
import { keyword, keywords, knownFields, unknownName } from './naming.ts';
import {
  entriesOf,
  entryOf,
  type Fields,
  isFields,
  isNullable,
  type JsonSchema,
  nounFor,
  toTable,
  valuesOf,
  variantsOf,
  withoutNull,
} from './shape.ts';

// Walks the merged tables beside their shape. It reads values as people write them, and looks up every name.

/** A name that its table lacks. */
export interface Dangling extends Fault {
  tables: string[];
  name: string;
}

export interface Coerced {
  tables: Fields;
  faults: Fault[];
  dangling: Dangling[];
  /** What belongs at each path, and what is there, so that a fault can say both. */
  places: Map<string, { shape: JsonSchema; value: unknown }>;
}

interface Walk extends Omit<Coerced, 'tables'> {
  names: Map<string, Lexicon<string>>;
}

/** Only so many faults are shown, and each suggestion compares the name with a whole table. */
const MAX_SUGGESTIONS = 50;

/** "1.000" and "1,000" are left out, since each is one in some countries and a thousand in others. */
const NUMBER = /^[+-]?\d+(?:\.(?!\d{3}$)\d+)?$/;

const SWITCHES = new Map([
  ...['true', 'on', 'yes'].map((word) => [word, true] as const),
  ...['false', 'off', 'no'].map((word) => [word, false] as const),
]);

export function coerce(shape: JsonSchema, merged: Fields): Coerced {
  const sections = Object.entries(shape.properties ?? {});
  const names = sections.flatMap(([name, section]) =>
    entryOf(section) ? [[name, namesIn(merged[name])] as const] : [],
  );
  const walk: Walk = { names: new Map(names), faults: [], dangling: [], places: new Map() };
  const tables = sections.map(([name, section]) => [name, coerceSection(walk, section, merged[name], name)]);
  return { ...walk, tables: Object.fromEntries(tables) };
}

/** An entry's own name wins over another's alias. */
function namesIn(table: unknown): Lexicon<string> {
  const entries = entriesOf(table);
  const isAlias = (alias: unknown): alias is string => typeof alias === 'string' && !entries.has(alias);
  return new Lexicon(
    'entry',
    [...entries].map(([name, { aliases }]) => ({ value: name, names: [name, ...[aliases].flat().filter(isAlias)] })),
  );
}

function coerceSection(walk: Walk, section: JsonSchema, value: unknown, table: string): unknown {
  const entry = entryOf(section);
  if (!entry) return coerceValue(walk, section, value, [table]);
  const entries = [...entriesOf(value)].map(([name, fields]) => {
    return [name, coerceValue(walk, entry, fields, [table, name]) as Fields] as const;
  });
  return toTable(section, new Map(entries));
}

function coerceValue(walk: Walk, whole: JsonSchema, value: unknown, path: Path): unknown {
  walk.places.set(writePath(path), { shape: whole, value });
  if (value === undefined || value === null) return value;
  if (isNullable(whole) && typeof value === 'string' && keyword(value) === 'none') return null;
  const shape = withoutNull(whole);
  const { items } = shape;
  if (items) {
    const list = Array.isArray(value) ? value : [value];
    return list.map((item, index) => coerceValue(walk, items, item, [...path, index + 1]));
  }
  if (typeof value === 'string') return coerceText(walk, shape, value, path);
  if (!isFields(value)) return value;
  if (shape.properties) return coerceFields(walk, shape, value, path);
  return valuesOf(shape)
    ? coerceMap(walk, shape, Object.entries(value), path)
    : coerceVariant(walk, shape, value, path);
}

function coerceText(walk: Walk, shape: JsonSchema, text: string, path: Path): unknown {
  if (shape.refers) return lookUp(walk, shape.refers, text, path);
  if (shape.type === 'boolean') return SWITCHES.get(keyword(text)) ?? text;
  if (shape.type === 'integer' || shape.type === 'number')
    return NUMBER.test(keyword(text)) ? Number(keyword(text)) : text;
  if (shape.enum) return shape.enum.includes(text) ? text : choose(walk, shape.enum.map(String), text, path);
  if (shape.pattern) return squeeze(normalise(text));
  if (!shape.propertyNames?.refers) return text;
  // "2 Supplies, 1 Scrap", as in an order.
  const amounts = text.split(/,| and /).map((item) => /^(\d+) (.+)$/.exec(item.trim()));
  if (!amounts.every((amount) => amount !== null)) return text;
  const pairs = amounts.map(([, count, name = '']): [string, number] => [name, Number(count)]);
  return coerceMap(walk, shape, pairs, path);
}

function coerceFields(walk: Walk, shape: JsonSchema, value: Fields, path: Path): Fields {
  const shapes = Object.entries(shape.properties ?? {});
  const names = shapes.map(([name]) => name);
  const given = knownFields(value, names, 'field', path, walk.faults);
  const fields = shapes.map(([name, field]) => [name, coerceValue(walk, field, given[name], [...path, name])]);
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
}

function coerceMap(walk: Walk, shape: JsonSchema, pairs: [string, unknown][], path: Path): Fields {
  const tables = shape.propertyNames?.refers;
  const map = new Map<string, unknown>();
  for (const [typed, value] of pairs) {
    const name = tables ? lookUp(walk, tables, typed, [...path, typed]) : typed;
    if (map.has(name)) walk.faults.push({ path: [...path, typed], message: `${name} is given twice. Keep one.` });
    map.set(name, coerceValue(walk, valuesOf(shape) ?? {}, value, [...path, name]));
  }
  return Object.fromEntries(map);
}

function coerceVariant(walk: Walk, shape: JsonSchema, value: Fields, path: Path): Fields {
  const union = variantsOf(shape);
  if (!union) return value;
  const { field, variants } = union;
  const [typed, kinds] = [value[field], [...variants.keys()]];
  walk.places.set(writePath([...path, field]), { shape: { enum: kinds }, value: typed });
  if (typeof typed !== 'string') return value;
  const kind = variants.has(typed) ? typed : choose(walk, kinds, typed, [...path, field]);
  const variant = variants.get(kind);
  return variant ? coerceFields(walk, variant, { ...value, [field]: kind }, path) : value;
}

function choose({ faults }: Walk, choices: string[], typed: string, path: Path): string {
  const known = keywords(choices);
  const chosen = known.find(typed);
  if (chosen === undefined) note(faults, { path, message: unknownName('choice', typed, known) });
  return chosen ?? typed;
}

function lookUp({ names, dangling }: Walk, tables: string[], typed: string, path: Path): string {
  const lexicons = tables.flatMap((table) => names.get(table) ?? []);
  const name = lexicons.map((known) => known.find(typed)).find((found) => found !== undefined);
  if (name !== undefined) return name;
  const offered = dangling.length < MAX_SUGGESTIONS ? lexicons.flatMap((known) => known.names()) : [];
  const noun = joinWords(tables.map(nounFor), 'or');
  dangling.push({ tables, name: typed, path, message: unknownName(noun, typed, Lexicon.of(noun, offered)) });
  return typed;
}
