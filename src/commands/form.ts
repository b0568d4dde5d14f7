import { dequal } from 'dequal';
import { capitalise } from '../language/text.ts';
import { inWords, isFields } from '../packs/shape.ts';
import type { CommandDescription } from './command.ts';
import { type Field, type FormContext, fieldOf, startingValue, type Values } from './fields.ts';

/** One field that the user has changed. */
interface Touch {
  /** Of an object, only the keys that were changed, so that the others still follow the game. */
  value: unknown;
  /** The game as it stood when they first changed it. */
  view: unknown;
}

/** A command's form, as far as it has been filled in. It knows nothing of how it is drawn. */
export interface FormState {
  /** Fields that whoever opened the form has settled. They are sent, and not asked for. */
  settled: Values;
  touched: Record<string, Touch>;
  /** The game as it stood on opening. What the form is about is chosen from this, so it never shifts. */
  opened: unknown;
}

export interface Slot {
  name: string;
  field: Field;
  value: unknown;
  at: FormContext;
}

export function openForm(view: unknown, settled: Values, suggested: Values = {}): FormState {
  const touched = Object.entries(suggested).map(([name, value]) => [name, { value, view }]);
  return { settled, touched: Object.fromEntries(touched), opened: view };
}

/** Every field, with what it now holds. */
export function slotsOf({ fields }: CommandDescription, form: FormState, view: unknown): Slot[] {
  const values: Values = { ...form.settled };
  const at = { view, values };
  return Object.entries(fields).map(([name, schema]) => {
    const field = fieldOf(schema, at);
    if (!(name in form.settled)) {
      const follows = field.initial !== undefined && !field.leads;
      const pinned = follows ? '' : startingValue(field, { view: form.opened, values });
      const untouched = pinned === '' ? startingValue(field, at) : pinned;
      const touch = form.touched[name];
      values[name] = touch ? overlaid(untouched, touch.value) : untouched;
    }
    return { name, field, value: values[name], at };
  });
}

export function changed(
  form: FormState,
  slots: Slot[],
  { name, field, value: shown, at }: Slot,
  next: unknown,
): FormState {
  const later = slots.slice(slots.findIndex((slot) => slot.name === name) + 1).map((slot) => slot.name);
  const kept = Object.entries(form.touched).filter(([other]) => !field.leads || !later.includes(other));
  const before = form.touched[name];
  const value = isFields(shown) && isFields(next) ? { ...Object(before?.value), ...changes(shown, next) } : next;
  return { ...form, touched: { ...Object.fromEntries(kept), [name]: { value, view: before?.view ?? at.view } } };
}

/** The fields to send. An optional one is left out unless it was touched or settled. */
export function sentFields(form: FormState, slots: Slot[]): Values {
  const sent = slots.flatMap(({ name, field, value }) => {
    const touch = form.touched[name];
    if (name in form.settled) return [];
    if (!touch) return field.isOptional && !field.leads && !field.ticked ? [] : [[name, field.partial ? {} : value]];
    return [[name, field.partial ? touch.value : value]];
  });
  return { ...form.settled, ...Object.fromEntries(sent) };
}

/** A sentence for each touched figure that the game has changed since, which sending the form would overwrite. */
export function overtaken(form: FormState, slots: Slot[]): string[] {
  return slots.flatMap((slot) => {
    const { name, field, at } = slot;
    const touch = form.touched[name];
    if (!touch || !field.initial || field.leads) return [];
    const [was, now] = [field.initial({ ...at, view: touch.view }), field.initial(at)];
    const moves =
      isFields(was) && isFields(now) && isFields(touch.value)
        ? Object.entries(touch.value).map(([key, typed]) => [inSentence(key), was[key] ?? 0, now[key] ?? 0, typed ?? 0])
        : [[labelOf(slot), was, now, touch.value]];
    return moves
      .filter(([, from, to, typed]) => !dequal(from, to) && !dequal(to, typed))
      .map(([label, from, to]) => `${label} changed${typeof to === 'number' ? ` from ${from} to ${to}` : ''}.`);
  });
}

/** The form once its user has been told how the game now stands. */
export function caughtUp(form: FormState, view: unknown): FormState {
  const touched = Object.entries(form.touched).map(([name, { value }]) => [name, { value, view }]);
  return { ...form, touched: Object.fromEntries(touched) };
}

export function labelOf({ name, field: { label }, at }: Omit<Slot, 'value'>): string {
  return (typeof label === 'function' ? label(at) : label) ?? inSentence(name);
}

function inSentence(name: string): string {
  return /^\p{Lu}/u.test(name) ? name : capitalise(inWords(name));
}

function changes(shown: Values, next: Values): Values {
  const keys = Object.keys({ ...shown, ...next }).filter((key) => !dequal(shown[key], next[key]));
  return Object.fromEntries(keys.map((key) => [key, next[key]]));
}

function overlaid(untouched: unknown, touched: unknown): unknown {
  if (!isFields(touched)) return touched;
  const merged = Object.entries({ ...(isFields(untouched) && untouched), ...touched });
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}
