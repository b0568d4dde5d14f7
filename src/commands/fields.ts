import { z } from 'zod';

export type Values = Record<string, unknown>;

/** What a field may depend on: what the viewer sees, and the fields before it. */
export interface FormContext<View = unknown> {
  view: View;
  values: Values;
}

export interface Choice {
  value: string;
  label: string;
  description?: string | undefined;
}

/** How a form asks for one field. The kind of control, and its bounds, come from the field's schema. */
export interface Question<View = unknown, Value = unknown> {
  /** The field's name in words, if absent. */
  label?: string | ((at: FormContext<View>) => string);
  hint?: string | ((at: FormContext<View>) => string | undefined);
  /** What a string may be, what a list may hold, or the names in a record of amounts. */
  options?(at: FormContext<View>): readonly (Choice | string)[];
  /** What it shows until it is touched. It follows the game, and an optional field is not sent until then. */
  initial?(at: FormContext<View>): Value | undefined;
  /** It says what the command is about, so it is always sent, and changing it starts the later fields afresh. */
  leads?: boolean;
  /** The label of the choice that stands for null, or for leaving it out. */
  none?: string;
  /** It is asked for only while a box with this label is ticked. */
  tick?: string;
  /** Whether that box starts ticked. */
  ticked?(at: FormContext<View>): boolean;
  /** It is folded away under this summary. */
  folded?: string;
  /** A text area of this height. For a list of strings, each line is an item. */
  rows?: number;
  /** A list that may hold a choice twice. This labels the button that adds one. */
  another?: string;
  /** Of a record or an object, only the keys that were touched are sent. */
  partial?: boolean;
  /** Asks as if for this schema, where earlier fields decide what kind of value it is. */
  as?(at: FormContext<View>): z.ZodType;
  /** The name of one of the game's own controls. */
  control?: string;
  /** It is not asked for. */
  hidden?: boolean | ((at: FormContext<View>) => boolean);
}

const questions = z.registry<{ question: unknown }>();

/**
 * Returns `field`, which gives a schema its question. The result is still a schema, and may be made optional. Applied to
 * a field, it changes only what it names.
 */
export function fieldsFor<View>() {
  return <Schema extends z.ZodType>(schema: Schema, question: Question<View, NoInfer<z.input<Schema>>>): Schema => {
    const asked = schema.clone();
    questions.add(asked as z.ZodType, { question: { ...questionOf(schema), ...question } });
    return asked;
  };
}

/** A field taken apart. */
export interface Field extends Question {
  /** Without `optional`, `nullable` and `default`. */
  inner: z.ZodType;
  isOptional: boolean;
  isNullable: boolean;
  /** The schema's own default. */
  fallback?: unknown;
}

export function fieldOf(schema: z.core.$ZodType, at: FormContext): Field {
  const { as, ...question } = questionOf(schema);
  return { ...(as ? fieldOf(as(at), at) : unwrapped(schema)), ...question };
}

/** Null where the field is not a matter of choosing. */
export function choicesOf({ options, inner }: Field, at: FormContext): Choice[] | null {
  const named = inner instanceof z.ZodArray ? inner.element : inner instanceof z.ZodRecord ? inner.keyType : inner;
  const listed = options?.(at) ?? (named instanceof z.ZodEnum ? named.options.map(String) : null);
  return listed?.map((each) => (typeof each === 'string' ? { value: each, label: each } : each)) ?? null;
}

/** Choices from their labels, by value. */
export function labelled(labels: Record<string, string>): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** What an untouched field holds. */
export function startingValue(field: Field, at: FormContext): unknown {
  const absent = field.isNullable ? null : undefined;
  if (field.tick !== undefined) return field.ticked?.(at) ? presentValue(field, at) : absent;
  const initial = field.initial?.(at);
  if (initial !== undefined) return initial;
  if (field.fallback !== undefined) return field.fallback;
  if (field.isOptional) return undefined;
  return field.isNullable ? null : presentValue(field, at);
}

/** The same, for a field that must hold something. */
export function presentValue(field: Field, at: FormContext): unknown {
  const { inner } = field;
  const initial = field.initial?.(at) ?? field.fallback;
  if (initial !== undefined && initial !== null) return initial;
  const first = choicesOf(field, at)?.[0]?.value ?? '';
  if (inner instanceof z.ZodNumber) return Math.max(0, boundsOf(inner).min ?? 0);
  if (inner instanceof z.ZodBoolean) return false;
  if (inner instanceof z.ZodArray) return field.another === undefined ? [] : [first];
  if (inner instanceof z.ZodRecord) return {};
  if (!(inner instanceof z.ZodObject)) return first;
  return Object.fromEntries(
    Object.entries(inner.shape).map(([name, part]) => [name, startingValue(fieldOf(part, at), at)]),
  );
}

export function boundsOf(schema: z.core.$ZodType): { min?: number; max?: number; fractional: boolean } {
  const { type, minimum, maximum, exclusiveMinimum } = z.toJSONSchema(schema, { unrepresentable: 'any' });
  const fractional = type === 'number';
  const min = typeof exclusiveMinimum === 'number' ? exclusiveMinimum + (fractional ? 0 : 1) : minimum;
  const isBound = (limit: number | undefined): limit is number =>
    limit !== undefined && Math.abs(limit) < Number.MAX_SAFE_INTEGER;
  return { ...(isBound(min) && { min }), ...(isBound(maximum) && { max: maximum }), fractional };
}

function isWrapper(schema: unknown): schema is z.ZodOptional | z.ZodNullable | z.ZodDefault {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault;
}

function questionOf(schema: z.core.$ZodType): Question {
  return (questions.get(schema)?.question as Question) ?? (isWrapper(schema) ? questionOf(schema.unwrap()) : {});
}

function unwrapped(schema: z.core.$ZodType): Field {
  if (!isWrapper(schema)) return { inner: schema as z.ZodType, isOptional: false, isNullable: false };
  const field = unwrapped(schema.unwrap());
  if (schema instanceof z.ZodNullable) return { ...field, isNullable: true };
  return schema instanceof z.ZodDefault
    ? { ...field, fallback: schema.def.defaultValue }
    : { ...field, isOptional: true };
}
