import type { z } from 'zod';
import { heed, type Play } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Origin } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import { findNamed, lexiconOf, namesOf } from '../content/lookup.ts';

/** One thing wrong with a design. */
export interface Fault {
  /** A field of the design, with a dot before a part of it: "level", "creature.cr", "gear". */
  field: string;
  /** What is wrong, as a sentence. */
  problem: string;
  /** The rule that forbids it. Null where the value cannot be read at all, which not even the referee can allow. */
  rule: { text: string; origin: Origin } | null;
  /** What may stand there instead, as a phrase: "1 to 3", "regular or elite". */
  allowed: string;
}

export function unreadable(field: string, problem: string, allowed: string): Fault {
  return { field, problem, rule: null, allowed };
}

export function forbidden(field: string, problem: string, text: string, origin: Origin, allowed: string): Fault {
  return { field, problem, rule: { text, origin }, allowed };
}

export function upTo(most: number): string {
  return most > 0 ? `up to ${most}` : 'none';
}

export function mayBeAllowed(fault: Fault): boolean {
  return fault.rule !== null;
}

/** The fields whose keys are not plain words. */
const FIELD_WORDS = new Map([
  ['levyCost', 'levy cost'],
  ['spellLevel', 'spell level'],
  ['creature.species', 'species'],
  ['creature.cr', 'creature CR'],
  ['creature.hitDie', 'creature hit die'],
  ['commander.name', 'commander name'],
  ['commander.kind', 'commander kind'],
  ['commander.cha', 'commander Cha'],
  ['commander.ranks', 'commander ranks'],
  ['gear.count', 'gear count'],
  ['gear.shots', 'Shots'],
  ['gear.mountAcr', 'mount ACR'],
  ['abilities.value', 'ability value'],
  ['abilities.modifiers', 'ability modifiers'],
  ['abilities.note', 'ability note'],
]);

/** Any other key is left as it was written, so that a misspelt one can be found in its file. */
export function fieldInWords(field: string): string {
  return FIELD_WORDS.get(field) ?? field;
}

/** "Trolls, level: Level 5 is too high for Regulars. Regulars reach … (source). Allowed: up to 3." */
export function describeFault(army: string, { field, problem, rule, allowed }: Fault): string {
  const because = rule ? ` Rule (${rule.origin}): ${rule.text}` : '';
  return `${army}, ${fieldInWords(field)}: ${problem}${because} Allowed: ${allowed}.`;
}

export type Written = Record<string, unknown>;

const MAX_SHOWN = 60;

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

/** Reads what a person wrote. A bad value adds a fault and gives undefined, so that reading goes on to the next. */
export class FieldReader {
  readonly faults: Fault[] = [];

  fault(field: string, problem: string, allowed: string): undefined {
    this.faults.push(unreadable(field, problem, allowed));
    return undefined;
  }

  required<Value>(field: string, value: unknown, schema: z.ZodType<Value>, allowed: string): Value | undefined {
    if (isBlank(value)) return this.fault(field, 'It is missing.', allowed);
    const result = schema.safeParse(value);
    return result.success ? result.data : this.fault(field, `${shown(value)} ${whyNot(value)}.`, allowed);
  }

  optional<Value>(field: string, value: unknown, schema: z.ZodType<Value>, allowed: string): Value | undefined {
    return isBlank(value) ? undefined : this.required(field, value, schema, allowed);
  }

  /** A set of fields. One that is not among `keys` is a fault, because it is most likely a misspelling. */
  group(field: string, value: unknown, keys: readonly string[]): Written | undefined {
    const allowed = `the fields ${joinWords(keys)}`;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      return this.fault(field || 'army', `${shown(value)} is not a set of fields.`, allowed);
    }
    for (const key of Object.keys(value).filter((key) => !keys.includes(key))) {
      this.fault(field ? `${field}.${key}` : key, 'There is no such field.', allowed);
    }
    return value as Written;
  }

  /** A single item stands for a list of one. */
  list(field: string, value: unknown, most: number): unknown[] {
    const items = (Array.isArray(value) ? value : [value]).filter((item) => !isBlank(item));
    if (items.length > most) this.fault(field, `There are ${items.length} entries.`, `up to ${most}`);
    return items.slice(0, most);
  }

  entry<Thing extends { name: string }>(field: string, value: unknown, things: readonly Thing[]): Thing | undefined {
    const found = typeof value === 'string' ? findNamed(things, value) : undefined;
    if (found) return found;
    const near = typeof value === 'string' ? lexiconOf(field, things).suggest(value) : [];
    const hint = near.length > 0 ? ` Did you mean ${joinWords(near, 'or')}?` : '';
    const problem = isBlank(value) ? 'It is missing.' : `${shown(value)} is not in the tables.${hint}`;
    return this.fault(field, problem, joinWords(namesOf(things), 'or'));
  }
}

function whyNot(value: unknown): string {
  const [, whole, rest] = (typeof value === 'string' && /^([1-9]\d{0,2})\.(\d{3})$/.exec(value)) || [];
  return whole ? `may be ${Number(value)} or ${whole}${rest}, so write it without the point` : 'is not allowed';
}

function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'A list' : 'A set of fields';
  const text = String(value);
  const short = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
  return typeof value === 'string' ? `"${short}"` : short;
}

/** Refuses with every fault of these armies at once. The referee may overrule them, unless a value cannot be read. */
export function heedFaults(play: Pick<Play, 'waived'>, armies: { army: string; faults: Fault[] }[]): void {
  const faults = armies.flatMap(({ army, faults }) =>
    faults.map((fault) => ({ fault, text: describeFault(army, fault) })),
  );
  const text = faults.map((each) => each.text).join('\n');
  if (!faults.every(({ fault }) => mayBeAllowed(fault))) refuse(text);
  if (faults.length > 0) heed(play, play.waived ? text : `${text}\nThe referee may allow it anyway.`);
}
