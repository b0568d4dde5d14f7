import type { Fault } from '../engine/house-rules.ts';
import { Lexicon, looseSpelling } from '../language/names.ts';
import { normalise, squeeze } from '../language/text.ts';
import type { Path } from './faults.ts';
import { MAX_TABLE_ENTRIES } from './limits.ts';
import { keyword, knownFields, unknownName } from './naming.ts';
import {
  entriesOf,
  entryOf,
  type Fields,
  fieldsOf,
  isFields,
  isNullable,
  type JsonSchema,
  nounFor,
  toTable,
} from './shape.ts';

// Lays a pack's changes over the tables. What comes out has yet to be checked.

/** In place of an entry's fields. */
export const REMOVE = 'remove';
export const STANDARD = 'standard';

export interface Section {
  name: string;
  shape: JsonSchema;
  current: unknown;
  standard: unknown;
}

export function mergeSection(section: Section, given: unknown, faults: Fault[]): unknown {
  const { name, shape, current } = section;
  const entry = entryOf(shape);
  if (!entry && !shape.properties) return given === undefined ? current : given;
  const changes = given ?? {};
  if (!isFields(changes)) {
    faults.push({ path: [name], message: 'Write each thing here as "name: …" on a line of its own, with no dash.' });
    return current;
  }
  if (entry) return toTable(shape, mergeTable(section, entry, changes, faults));
  return mergeFields(shape, current as Fields, changes, [name], faults);
}

function mergeTable(section: Section, shape: JsonSchema, changes: Fields, faults: Fault[]): Map<string, Fields> {
  const [entries, standard] = [entriesOf(section.current), entriesOf(section.standard)];
  const tooMany = { path: [section.name], message: `A table has at most ${MAX_TABLE_ENTRIES} entries.` };
  if (Object.keys(changes).length > 2 * MAX_TABLE_ENTRIES) {
    faults.push(tooMany);
    return entries;
  }
  const noun = nounFor(section.name);
  const [present, printed] = [Lexicon.of(noun, [...entries.keys()]), Lexicon.of(noun, [...standard.keys()])];
  const seen = new Set<string>();
  for (const [key, given] of Object.entries(changes)) {
    const change = typeof given === 'string' ? keyword(given) : given;
    const typed = squeeze(normalise(key));
    const known = change === STANDARD ? printed : present;
    const name = known.find(typed) ?? typed;
    const path = [section.name, name];
    const fail = (message: string): number => faults.push({ path, message });
    const spelling = looseSpelling(name) || name;
    const original = standard.get(name);

    if (seen.has(spelling)) fail('This is given twice, in spellings that read alike. Join the two.');
    else if (name === '__proto__') fail('That name is reserved.');
    else if (isFields(change)) entries.set(name, mergeFields(shape, entries.get(name) ?? {}, change, path, faults));
    else if (change === STANDARD && original) entries.set(name, original);
    else if (change === REMOVE && entries.has(name)) entries.delete(name);
    else if (change === REMOVE || change === STANDARD) fail(unknownName(noun, typed, known));
    else fail(`Give its fields, or "${REMOVE}", or "${STANDARD}" for the game's own.`);
    seen.add(spelling);
  }
  if (entries.size > MAX_TABLE_ENTRIES) faults.push(tooMany);
  return entries;
}

/** A field is replaced whole. Null takes it away, unless null is one of its values. */
function mergeFields(shape: JsonSchema, current: Fields, changes: Fields, path: Path, faults: Fault[]): Fields {
  const shapes = new Map(fieldsOf(shape));
  const noun = path.length === 1 && path[0] === 'settings' ? 'setting' : 'field';
  const { name: renamed, ...others } = changes;
  const renames = renamed !== undefined && !shapes.has('name') && path.length > 1;
  if (renames) {
    faults.push({ path: [...path, 'name'], message: 'To rename an entry, remove it and add it under its new name.' });
  }
  const merged = { ...current };
  const given = knownFields(renames ? others : changes, [...shapes.keys()], noun, path, faults);
  for (const [name, value] of Object.entries(given)) {
    const field = shapes.get(name) ?? {};
    if (value === null && !isNullable(field)) delete merged[name];
    else if (field.numbered && isFields(value)) merged[name] = mergeItems(merged[name], value, [...path, name], faults);
    else merged[name] = value;
  }
  return merged;
}

/** Each numbered item replaces the one in its place, or comes next after the last. */
function mergeItems(current: unknown, changes: Fields, path: Path, faults: Fault[]): unknown[] {
  const items = Array.isArray(current) ? [...current] : [];
  for (const [key, item] of Object.entries(changes)) {
    const place = /^\d+$/.test(key) ? Number(key) : 0;
    if (place >= 1 && place <= items.length + 1) items[place - 1] = item;
    else faults.push({ path: [...path, key], message: `Give a number from 1 to ${items.length + 1}, leaving no gap.` });
  }
  return items;
}
