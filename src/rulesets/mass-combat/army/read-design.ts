import { z } from 'zod';
import { fold, joinWords } from '../../../language/text.ts';
import type { Pack } from '../content/schema.ts';
import { MAX_NAME_LENGTH, nameSchema, spellingOf } from '../content/values.ts';
import {
  type Commander,
  type Creature,
  commanderSchema,
  creatureSchema,
  type Design,
  designSchema,
  FRACTIONAL_CRS,
  HIT_DICE,
  levelOf,
  MAX_HEADCOUNT,
  MAX_LEVEL,
  trainingSchema,
} from './design.ts';
import { type Fault, FieldReader, isBlank, type Written } from './faults.ts';
import { readAbilities, readGear, readTactics } from './read-choices.ts';

const A_NAME = `text of up to ${MAX_NAME_LENGTH} characters`;
const A_LEVEL = `a whole number from 1 to ${MAX_LEVEL}`;

const lowerCase = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const anyName = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), nameSchema);
const anyTraining = z.preprocess((value) => (typeof value === 'string' ? spellingOf(value) : value), trainingSchema);
const anyKind = z.preprocess(
  (value) => (lowerCase(value) === 'pc' ? 'player' : lowerCase(value)),
  commanderSchema.shape.kind,
);
const anyCr = z.preprocess(toCr, creatureSchema.shape.cr);
const anyHitDie = z.preprocess(
  (value) => (typeof value === 'string' ? Number(value.trim().replace(/^\d*d(\d+)(?: ?[+-] ?\d+)?$/i, '$1')) : value),
  creatureSchema.shape.hitDie,
);

/**
 * Reads every field, whatever is wrong with the others. A field with a fault is given its least demanding value, so
 * that the rules can still judge the rest of the design without blaming it twice.
 */
export function readDesign(input: unknown, pack: Pack): { design: Design; faults: Fault[] } {
  const read = new FieldReader();
  const written = read.group('', input, designSchema.keyof().options) ?? {};
  const { headcount, spellLevel } = designSchema.shape;
  const design: Design = {
    name: read.required('name', written.name, anyName, A_NAME) ?? 'Unnamed army',
    alignment: read.optional('alignment', written.alignment, nameSchema, A_NAME) ?? null,
    training: read.required('training', written.training, anyTraining, 'regular or elite') ?? 'elite',
    ...readTroops(written, pack, read),
    headcount:
      read.required('headcount', written.headcount, headcount, `a whole number from 1 to ${MAX_HEADCOUNT}`) ?? 1,
    spellLevel: read.optional('spellLevel', written.spellLevel, spellLevel, 'a whole number from 0 to 9') ?? 0,
    gear: readGear(written.gear, pack, read),
    abilities: readAbilities(written.abilities, pack, read),
    tactics: readTactics(written.tactics, pack, read),
    commander: readCommander(written.commander, read),
  };
  if (design.creature && !isBlank(written.level) && written.level !== levelOf(design)) {
    read.fault('level', "A creature army's level is set by its CR.", `${levelOf(design)}, or nothing`);
  }
  return { design, faults: read.faults };
}

function readTroops(written: Written, pack: Pack, read: FieldReader): Pick<Design, 'class' | 'level' | 'creature'> {
  if (isBlank(written.creature)) {
    return {
      class: read.entry('class', written.class, pack.classes)?.name ?? null,
      level: read.required('level', written.level, designSchema.shape.level, A_LEVEL) ?? 1,
      creature: null,
    };
  }
  if (!isBlank(written.class)) read.fault('class', 'A creature army has no class.', 'a class or a creature, not both');
  return { class: null, level: null, creature: readCreature(written.creature, read) };
}

function readCreature(value: unknown, read: FieldReader): Creature {
  const written = read.group('creature', value, creatureSchema.keyof().options);
  if (!written) return { cr: 1, hitDie: 8 };
  const species = read.optional('creature.species', written.species, nameSchema, A_NAME);
  return {
    ...(species && { species }),
    cr: read.required('creature.cr', written.cr, anyCr, joinWords([A_LEVEL, ...FRACTIONAL_CRS], 'or')) ?? 1,
    hitDie: read.required('creature.hitDie', written.hitDie, anyHitDie, joinWords(HIT_DICE.map(String), 'or')) ?? 8,
  };
}

/** 0.5, "1/2" and "½" are one CR, and so are 0.33 and 0.333. */
function toCr(value: unknown): unknown {
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  const size = quotient(
    fold(String(value))
      .replace(/^\s*cr/i, '')
      .replace(',', '.'),
  );
  return FRACTIONAL_CRS.find((fraction) => Math.abs(quotient(fraction) - size) < 0.007) ?? size;
}

function quotient(fraction: string): number {
  const [top, bottom = '1', ...rest] = fraction.split(/[/⁄]/);
  return rest.length > 0 ? Number.NaN : Number(top) / Number(bottom);
}

function readCommander(value: unknown, read: FieldReader): Commander | null {
  if (isBlank(value) || lowerCase(value) === 'generic') return null;
  const written = read.group('commander', value, commanderSchema.keyof().options);
  if (!written) return null;
  const { cha, ranks } = commanderSchema.shape;
  return {
    name: read.required('commander.name', written.name, anyName, A_NAME) ?? 'Unnamed commander',
    kind: read.optional('commander.kind', written.kind, anyKind, 'player or npc') ?? 'npc',
    cha: read.optional('commander.cha', written.cha, cha, 'a modifier from -5 to 30') ?? 0,
    ranks: read.optional('commander.ranks', written.ranks, ranks, `a whole number from 0 to ${MAX_LEVEL}`) ?? 0,
  };
}
