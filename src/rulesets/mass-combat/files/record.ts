import { abilitySchema, gearItemSchema } from '../army/design.ts';
import { type Fault, unreadable, type Written } from '../army/faults.ts';
import { splitJoined } from '../army/read-choices.ts';
import { modifiersSchema } from '../content/effects.ts';
import { findNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { isNothing, toList, toNumber, undoDate } from './cells.ts';
import { type ArmyFigures, fieldHeaded, type Heading, keyOf } from './columns.ts';

/** One army as a file has it: a row under its headings, or a set of keys. */
export interface ArmyRecord {
  line: number;
  fields: [heading: string, value: unknown][];
  /** What a spreadsheet gives for the figures that are worked out again. */
  figures?: Partial<Record<keyof ArmyFigures, string | undefined>>;
  /** What else the file has for it, which these rules have no use for. */
  unread?: string[];
}

/** What a file holds, before any army in it is judged. */
export interface Records {
  records: ArmyRecord[];
  rulerLevel: unknown;
  warnings: string[];
}

interface Gathered {
  fields: Partial<Record<Heading, unknown>>;
  unknown: Written;
  faults: Fault[];
}

const ITEM_KEYS = [gearItemSchema, abilitySchema, modifiersSchema].flatMap((schema) => Object.keys(schema.shape));

export function isFieldSet(value: unknown): value is Written {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Puts a record into the shape of a `DesignInput`. What the values mean is for the builder to judge. */
export function designOf(record: ArmyRecord, pack: Pack): { input: Written; rulerLevel: unknown; faults: Fault[] } {
  const { fields, unknown, faults } = gather(withSharedColumnsSettled(record, pack));
  const { name, alignment, training, creature: species, cr, hitDie, commander, kind, cha, ranks } = fields;
  const isGeneric = typeof commander === 'string' && /^\s*generic( commander)?\s*$/i.test(commander);
  const input = {
    ...unknown,
    ...{ name, alignment, training, class: fields.class },
    level: toNumber(fields.level),
    creature: group({ species, cr: undoDate(cr), hitDie }),
    headcount: headcountOf(fields.headcount, pack),
    spellLevel: toNumber(fields.spellLevel),
    gear: [...choices(fields.gear, pack).map(normaliseItem), ...potions(toNumber(fields.potions), pack)],
    abilities: choices(fields.abilities, pack).map(normaliseItem),
    tactics: choices(fields.tactics, pack),
    commander: isGeneric
      ? null
      : group({ name: commander, kind, cha: filled(cha, commander), ranks: filled(ranks, commander) }),
  };
  return { input, rulerLevel: fields.rulerLevel, faults };
}

/** "Class/creature" and "Level/CR" each serve two fields. A row with a hit die and no class is of creatures. */
function withSharedColumnsSettled({ line, fields }: ArmyRecord, pack: Pack): ArmyRecord {
  const cell = (field: Heading): unknown => fields.find(([heading]) => fieldHeaded(heading) === field)?.[1];
  const isClassed =
    isNothing(cell('hitDie')) || !isNothing(cell('class')) || findNamed(pack.classes, String(cell('classOrCreature')));
  const meant: Partial<Record<Heading, Heading>> = isClassed
    ? { classOrCreature: 'class', levelOrCr: 'level' }
    : { classOrCreature: 'creature', levelOrCr: 'cr' };
  return {
    line,
    fields: fields.map(([heading, value]) => {
      const field = fieldHeaded(heading);
      return [(field && meant[field]) ?? heading, value];
    }),
  };
}

/** A size, such as Medium, stands for the headcount at which it starts. */
function headcountOf(value: unknown, { sizes }: Pack): unknown {
  const number = toNumber(value);
  return (typeof number === 'string' ? findNamed(sizes, number)?.headcount : undefined) ?? number;
}

function choices(value: unknown, pack: Pack): unknown[] {
  return toList(value).flatMap((item): unknown[] => (typeof item === 'string' ? splitJoined(item, pack) : [item]));
}

function gather(record: ArmyRecord): Gathered {
  const { fields, unknown, faults }: Gathered = { fields: {}, unknown: Object.create(null), faults: [] };
  for (const [heading, value] of record.fields.flatMap(flatten)) {
    const field = fieldHeaded(heading);
    if (!field) unknown[heading] = value;
    else if (field !== 'name' && isNothing(value)) continue;
    else if (isCountOfDice(heading, value)) {
      faults.push(unreadable('creature.hitDie', `${value} may be a count of Hit Dice.`, 'the die, as in d8'));
      fields.hitDie = 'd8';
    } else if (field in fields && fields[field] !== value) {
      faults.push(unreadable(field, 'It is given twice, and the two differ.', 'one value'));
    } else fields[field] = value;
  }
  return { fields, unknown, faults };
}

/** Pathfinder writes "6 HD" for six dice of any size. Only under "Hit die" is a bare number the die's sides. */
function isCountOfDice(heading: string, value: unknown): boolean {
  return ['hd', 'hitdice'].includes(keyOf(heading)) && typeof toNumber(value) === 'number';
}

/** `commander: {name, cha}` says the same as the columns "Commander name" and "Commander Cha". */
function flatten([heading, value]: [string, unknown]): [string, unknown][] {
  const field = fieldHeaded(heading);
  if ((field !== 'creature' && field !== 'commander') || !isFieldSet(value)) return [[heading, value]];
  return Object.entries(value).map(([key, part]) => [`${field}.${key}`, part]);
}

function group(parts: Written): Written | null {
  return Object.values(parts).some((part) => part !== undefined) ? parts : null;
}

/** A column filled down with zeros names no commander. */
function filled(value: unknown, commander: unknown): unknown {
  const number = toNumber(value);
  return commander === undefined && number === 0 ? undefined : number;
}

function potions(count: unknown, { gear }: Pack): Written[] {
  if (count === undefined || count === 0) return [];
  return [
    { name: gear.find(({ healsPerAcr }) => healsPerAcr)?.name ?? 'Healing potion', ...(count !== 1 && { count }) },
  ];
}

function normaliseItem(written: unknown): unknown {
  const item = normaliseFields(written);
  return isFieldSet(item) && item.modifiers ? { ...item, modifiers: normaliseFields(item.modifiers) } : item;
}

/** A set of fields may have its keys in any letter case, and its numbers as text. */
function normaliseFields(fields: unknown): unknown {
  if (!isFieldSet(fields)) return fields;
  const entries = Object.entries(fields).map(([written, value]) => {
    const key = ITEM_KEYS.find((known) => keyOf(known) === keyOf(written)) ?? written;
    return [key, key === 'name' || key === 'note' ? value : toNumber(value)];
  });
  return Object.fromEntries(entries);
}
