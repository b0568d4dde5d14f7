import { dequal } from 'dequal';
import { REMOVE } from './merge.ts';
import {
  entriesOf,
  entryOf,
  type Fields,
  fieldsOf,
  isFields,
  type JsonSchema,
  variantsOf,
  withoutNull,
} from './shape.ts';

/** The least pack that turns one set of tables into another. */
export function difference(shape: JsonSchema, before: Fields, after: Fields): Fields {
  const replace: string[] = [];
  const sections = Object.entries(shape.properties ?? {}).flatMap(([name, section]) => {
    const entry = entryOf(section);
    if (!entry && !section.properties) return dequal(before[name], after[name]) ? [] : [[name, after[name]]];
    const [old, now] = entry ? [entriesOf(before[name]), entriesOf(after[name])] : [];
    if (old && now && needsReplacing([...old.keys()], [...now.keys()])) {
      replace.push(name);
      old.clear();
    }
    const changes =
      entry && old && now
        ? tableChanges(entry, old, now)
        : fieldChanges(section, (before[name] ?? {}) as Fields, after[name] as Fields);
    return isEmpty(changes) ? [] : [[name, changes]];
  });
  return { ...(replace.length > 0 && { replace }), ...Object.fromEntries(sections) };
}

/** Changes leave old entries in their places and put new ones last, so no change can bring about any other order. */
function needsReplacing(old: string[], now: string[]): boolean {
  const kept = old.filter((name) => now.includes(name));
  return (kept.length === 0 && old.length > 0) || kept.some((name, index) => now[index] !== name);
}

function tableChanges(shape: JsonSchema, old: Map<string, Fields>, now: Map<string, Fields>): Fields {
  const removed = [...old.keys()].filter((name) => !now.has(name)).map((name) => [name, REMOVE]);
  const changed = [...now].flatMap(([name, entry]) => {
    const earlier = old.get(name);
    const changes = earlier ? fieldChanges(shape, earlier, entry) : brief(shape, entry);
    return earlier && isEmpty(changes) ? [] : [[name, changes]];
  });
  return Object.fromEntries([...removed, ...changed]);
}

function fieldChanges(shape: JsonSchema, old: Fields, now: Fields): Fields {
  const changes = fieldsOf(shape).flatMap(([name, field]) => {
    const [was, is] = [brief(field, old[name]), brief(field, now[name])];
    if (dequal(was, is)) return [];
    if (!field.numbered || !Array.isArray(was) || !Array.isArray(is) || is.length < was.length)
      return [[name, is ?? null]];
    const items = is.flatMap((item, index) => (dequal(item, was[index]) ? [] : [[index + 1, item]]));
    return [[name, Object.fromEntries(items)]];
  });
  return Object.fromEntries(changes);
}

/** Without origins, or anything that would be filled in the same if left out. */
function brief(whole: JsonSchema, value: unknown): unknown {
  const shape = withoutNull(whole);
  if (Array.isArray(value)) return value.map((item) => brief(shape.items ?? {}, item));
  if (!isFields(value)) return value;
  const union = variantsOf(shape);
  const variant = union?.variants.get(`${value[union.field]}`) ?? shape;
  if (!variant.properties) return value;
  const given = fieldsOf(variant).filter(
    ([name, field]) => value[name] !== undefined && !dequal(value[name], field.default),
  );
  return Object.fromEntries(given.map(([name, field]) => [name, brief(field, value[name])]));
}

function isEmpty(changes: unknown): boolean {
  return Object.keys(changes as Fields).length === 0;
}
