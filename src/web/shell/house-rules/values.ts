import { dequal } from 'dequal';
import { capitalise } from '../../../language/text.ts';
import {
  entriesOf,
  type Fields,
  fieldsOf,
  inWords,
  type JsonSchema,
  variantsOf,
  withoutNull,
} from '../../../packs/shape.ts';

/** Fields whose names read badly as words. */
const ABBREVIATIONS = /\b(?:hp|acr?|dc)\b/g;

export function labelOf(field: string): string {
  return capitalise(inWords(field).replace(ABBREVIATIONS, (word) => word.toUpperCase()));
}

/** The names that a field may hold. */
export function namesIn(tables: Fields, refers: string[] = []): string[] {
  return [...new Set(refers.flatMap((table) => [...entriesOf(tables[table]).keys()]))];
}

export function leastOf({ minimum, exclusiveMinimum, type }: JsonSchema): number | undefined {
  return exclusiveMinimum !== undefined && type === 'integer' ? exclusiveMinimum + 1 : (minimum ?? exclusiveMinimum);
}

/** What a field holds before anything is entered. */
export function blank(whole: JsonSchema, tables: Fields): unknown {
  const shape = withoutNull(whole);
  if (shape.default !== undefined) return shape.default;
  if (shape.const !== undefined) return shape.const;
  if (shape.enum) return shape.enum[0];
  if (shape.refers) return namesIn(tables, shape.refers)[0] ?? '';
  const [variant] = variantsOf(shape)?.variants.values() ?? [];
  if (variant) return blank(variant, tables);
  switch (shape.type) {
    case 'boolean':
      return false;
    case 'integer':
    case 'number':
      return Math.min(shape.maximum ?? 1, Math.max(leastOf(shape) ?? 1, 1));
    case 'array':
      return Array.from({ length: shape.minItems ?? 0 }, () => blank(shape.items ?? {}, tables));
    case 'object': {
      const required = fieldsOf(shape).filter(([name]) => shape.required?.includes(name));
      return Object.fromEntries(required.map(([name, field]) => [name, blank(field, tables)]));
    }
    default:
      return '';
  }
}

/** The fields that differ, as a pack gives them: null takes one away. */
export function changedFields(shape: JsonSchema, before: Fields, after: Fields): Fields {
  const changed = fieldsOf(shape).filter(([name]) => !dequal(before[name], after[name]));
  return Object.fromEntries(changed.map(([name]) => [name, after[name] ?? null]));
}

export function without(fields: Fields, name: string): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([other]) => other !== name));
}

export function isHouseRule(shape: JsonSchema, standard: Fields | undefined, entry: Fields): boolean {
  return !standard || Object.keys(changedFields(shape, standard, entry)).length > 0;
}
