import { z } from 'zod';
import type { PackFormat } from '../engine/house-rules.ts';
import { headerSchema, shapeOf, tableNames } from './format.ts';
import { REMOVE, STANDARD } from './merge.ts';
import { entryOf, type Fields, fieldsOf, isFields, isNullable, type JsonSchema, ORIGIN } from './shape.ts';

const OWN_KEYWORDS = ['refers', 'numbered'];

/** The JSON Schema of a pack for one game, for editors. */
export function packJsonSchema(format: PackFormat): Fields {
  const header = z.toJSONSchema(headerSchema, { io: 'input' });
  const tables = tableNames(format);
  const { rules, replace, ...about } = (header as JsonSchema).properties ?? {};
  const sections = fieldsOf(shapeOf(format)).map(([name, section]) => [name, sectionChanges(section)]);
  const schema = {
    $schema: header.$schema,
    title: `A Muster pack for ${format.rules}`,
    type: 'object',
    properties: {
      rules: { ...rules, const: format.rules },
      ...about,
      ...(tables.length > 0 && { replace: { ...replace, items: { enum: tables } } }),
      ...Object.fromEntries(sections),
    },
    additionalProperties: false,
  };
  // A strict validator refuses a schema with keywords that it does not know.
  const isOwn = (key: string, value: unknown): boolean =>
    key === ORIGIN || (OWN_KEYWORDS.includes(key) && !isFields(value));
  return JSON.parse(JSON.stringify(schema, (key, value) => (isOwn(key, value) ? undefined : value)));
}

function sectionChanges(section: JsonSchema): JsonSchema {
  const entry = entryOf(section);
  if (!entry) return section.properties ? fieldChanges(section) : section;
  const words = { enum: [REMOVE, STANDARD], description: "Takes it out, or puts back the game's own." };
  const propertyNames = section.propertyNames ?? section.items?.properties?.name;
  return { type: 'object', propertyNames, additionalProperties: { anyOf: [fieldChanges(entry), words] } };
}

/** No field is required, since a change names only those that it changes. */
function fieldChanges(shape: JsonSchema): JsonSchema {
  const fields = fieldsOf(shape).map(([name, field]) => {
    const { description, ...value } = field;
    const forms: JsonSchema[] = [
      ...(field.numbered
        ? [{ type: 'object', propertyNames: { pattern: '^[1-9][0-9]*$' }, additionalProperties: field.items }]
        : []),
      ...(shape.required?.includes(name) || isNullable(field) ? [] : [{ type: 'null' }]),
    ];
    return [name, forms.length > 0 ? { description, anyOf: [value, ...forms] } : field];
  });
  return { type: 'object', properties: Object.fromEntries(fields), additionalProperties: false };
}
