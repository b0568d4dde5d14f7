import { dequal } from 'dequal';
import { entriesOf, entryOf, type Fields, fieldsOf, type JsonSchema, ORIGIN, toTable } from './shape.ts';

/** Marks each entry that is neither the game's own nor as it was before as a house rule. */
export function withOrigins(shape: JsonSchema, pack: Fields, standard: Fields, before: Fields): Fields {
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
