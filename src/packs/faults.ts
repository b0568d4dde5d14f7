import type { Fault } from '../engine/house-rules.ts';
import { Refusal } from '../engine/refusal.ts';
import { joinWords } from '../language/text.ts';
import { fieldsOf, isNullable, type JsonSchema, nounFor, valuesOf, withoutNull } from './shape.ts';

export type Path = Fault['path'];

const MAX_FAULTS_LISTED = 20;
const MAX_FAULTS_SOUGHT = 200;
const MAX_ITEMS_LISTED = 12;

/** A pack is refused whole, with all its faults at once. */
export class PackRefusal extends Refusal {
  readonly faults: Fault[];

  /** `place` says where a path is in a file, as in "pack.yaml:12: ". */
  constructor(faults: Fault[], place: (path: Path) => string = () => '') {
    const lines = faults.slice(0, MAX_FAULTS_LISTED).map((fault) => place(fault.path) + writeFault(fault));
    const more = faults.length - lines.length;
    super([...lines, ...(more > 0 ? [`And at least ${more} more.`] : [])].join('\n'));
    this.faults = faults;
  }
}

/** Adds a fault. Far past the most that can be shown it gives up, since each suggestion takes some finding. */
export function note(faults: Fault[], fault: Fault): void {
  if (faults.push(fault) >= MAX_FAULTS_SOUGHT) throw new PackRefusal(faults);
}

export function refuseIfAny(faults: Fault[]): void {
  if (faults.length > 0) throw new PackRefusal(faults);
}

export function writeFault({ path, message }: Fault): string {
  return path.length > 0 ? `${writePath(path)}: ${message}` : message;
}

export function writePath(path: Path): string {
  return path.join('.');
}

/** Something cannot go while these use it. */
export function inUse(table: string, name: string, users: string[]): Fault {
  const all = [...new Set(users)];
  const more = all.length - MAX_ITEMS_LISTED;
  const listed = joinWords([...all.slice(0, MAX_ITEMS_LISTED), ...(more > 0 ? [`${more} more`] : [])]);
  return {
    path: [table, name],
    message: `${name} is in use by ${listed}, so it cannot be removed or renamed. Keep it, or change those first.`,
  };
}

/** What may stand in a place, to follow "Give": "a whole number from 1 to 7". */
export function describeExpected(shape: JsonSchema): string {
  if (isNullable(shape)) return `${describeExpected(withoutNull(shape))}, or none`;
  if (shape.anyOf) return joinWords(shape.anyOf.map(describeExpected), 'or');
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
      return describeText(shape);
    case 'array':
      return `a list${shape.maxItems ? ` of ${shape.minItems ?? 0} to ${shape.maxItems} items` : shape.minItems ? ' that is not empty' : ''}`;
    default:
      return describeFields(shape);
  }
}

function bounds({ minimum, exclusiveMinimum, maximum, type }: JsonSchema): string {
  const least = exclusiveMinimum !== undefined && type === 'integer' ? exclusiveMinimum + 1 : minimum;
  const from =
    least === undefined ? (exclusiveMinimum === undefined ? '' : ` above ${exclusiveMinimum}`) : ` from ${least}`;
  return maximum === undefined || maximum === Number.MAX_SAFE_INTEGER ? from : `${from} to ${maximum}`;
}

function describeText({ pattern, maxLength, description }: JsonSchema): string {
  if (pattern) return `text that fits. ${description ?? `It must match ${pattern}.`}`.replace(/\.$/, '');
  return maxLength ? `text of up to ${maxLength} characters` : 'some text';
}

function describeFields(shape: JsonSchema): string {
  const table = shape.propertyNames?.refers?.[0];
  if (table && valuesOf(shape)) return `amounts, as in { ${nounFor(table).toUpperCase()}: 2 }`;
  const names = shape.required ?? fieldsOf(shape).map(([name]) => name);
  return names.length > 0 ? `fields, as in { ${names[0]}: … }` : 'fields, as in { type: … }';
}
