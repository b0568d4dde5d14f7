import { joinWords } from '../language/text.ts';
import { fieldsOf, isNullable, type JsonSchema, nounFor, valuesOf, withoutNull } from './shape.ts';

/** What may stand in a place, to follow "Give": "a whole number from 1 to 7". */
export function wanted(shape: JsonSchema): string {
  if (isNullable(shape)) return `${wanted(withoutNull(shape))}, or none`;
  if (shape.anyOf) return joinWords(shape.anyOf.map(wanted), 'or');
  if (shape.enum) return joinWords(shape.enum.map(String), 'or');
  if (shape.refers) return `a name from the ${joinWords(shape.refers, 'or')}`;
  switch (shape.type) {
    case 'boolean':
      return 'true or false';
    case 'integer':
      return `a whole number${bounds(shape)}`;
    case 'number':
      return `a number${bounds(shape)}`;
    case 'string':
      return wantedText(shape);
    case 'array':
      return `a list${shape.maxItems ? ` of ${shape.minItems ?? 0} to ${shape.maxItems} items` : shape.minItems ? ' that is not empty' : ''}`;
    default:
      return wantedFields(shape);
  }
}

function bounds({ minimum, exclusiveMinimum, maximum, type }: JsonSchema): string {
  const least = exclusiveMinimum !== undefined && type === 'integer' ? exclusiveMinimum + 1 : minimum;
  const from =
    least === undefined ? (exclusiveMinimum === undefined ? '' : ` above ${exclusiveMinimum}`) : ` from ${least}`;
  return maximum === undefined || maximum === Number.MAX_SAFE_INTEGER ? from : `${from} to ${maximum}`;
}

function wantedText({ pattern, maxLength, description }: JsonSchema): string {
  if (pattern) return `text that fits. ${description ?? `It must match ${pattern}.`}`.replace(/\.$/, '');
  return maxLength ? `text of up to ${maxLength} characters` : 'some text';
}

function wantedFields(shape: JsonSchema): string {
  const table = shape.propertyNames?.refers?.[0];
  if (table && valuesOf(shape)) return `amounts, as in { ${nounFor(table).toUpperCase()}: 2 }`;
  const names = shape.required ?? fieldsOf(shape).map(([name]) => name);
  return names.length > 0 ? `fields, as in { ${names[0]}: … }` : 'fields, as in { type: … }';
}
