/** The part of JSON Schema that Muster's tables use, with Muster's own two keywords. */
export interface JsonSchema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  maxLength?: number;
  pattern?: string;
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  propertyNames?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  /** It is the name of an entry in one of these tables. */
  refers?: string[];
  /** A pack may change one item of this list by its number. */
  numbered?: boolean;
}

export type Fields = Record<string, unknown>;

/** Muster sets it, and a pack cannot. */
export const ORIGIN = 'origin';

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isNullable(shape: JsonSchema): boolean {
  return shape.anyOf?.some(({ type }) => type === 'null') ?? false;
}

/** What it is when it is not null. */
export function withoutNull(shape: JsonSchema): JsonSchema {
  if (!isNullable(shape)) return shape;
  const { anyOf = [], ...rest } = shape;
  const others = anyOf.filter(({ type }) => type !== 'null');
  return others.length === 1 ? { ...others[0], ...rest } : { ...rest, anyOf: others };
}

/** What a map holds under each of its names. */
export function valuesOf({ additionalProperties }: JsonSchema): JsonSchema | undefined {
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

/** The forms that it can take, by the field that tells them apart. */
export function variantsOf({
  oneOf = [],
}: JsonSchema): { field: string; variants: Map<string, JsonSchema> } | undefined {
  const [field] = Object.entries(oneOf[0]?.properties ?? {}).find(([, each]) => each.const !== undefined) ?? [];
  if (field === undefined) return undefined;
  return { field, variants: new Map(oneOf.map((variant) => [`${variant.properties?.[field]?.const}`, variant])) };
}

/** The fields that a pack may give. */
export function fieldsOf(shape: JsonSchema): [name: string, shape: JsonSchema][] {
  return Object.entries(shape.properties ?? {}).filter(([name]) => name !== ORIGIN);
}

/** If the section is a table, one of its entries without the name. A table is a map by name, or a list of named things. */
export function entryOf(section: JsonSchema): JsonSchema | undefined {
  const mapped = valuesOf(section);
  if (mapped) return mapped.properties && mapped;
  const { name, ...properties } = section.items?.properties ?? {};
  return name && { ...section.items, properties, required: section.items?.required?.filter((each) => each !== 'name') };
}

/** A table's entries by name, in order, whichever way the game keeps them. */
export function entriesOf(table: unknown): Map<string, Fields> {
  if (Array.isArray(table)) return new Map(table.map(({ name, ...entry }) => [name, entry]));
  return new Map(Object.entries((table ?? {}) as Record<string, Fields>));
}

export function toTable(section: JsonSchema, entries: Map<string, Fields>): unknown {
  return section.items ? [...entries].map(([name, entry]) => ({ name, ...entry })) : Object.fromEntries(entries);
}

/** "trainingTurns" as "training turns". */
export function inWords(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** The word for one entry of a table: "policies" gives "policy". */
export function nounFor(table: string): string {
  return inWords(table)
    .replace(/ies$/, 'y')
    .replace(/(?<=ss)es$|s$/, '');
}
