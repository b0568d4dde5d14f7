import { attempt, Refusal } from '../../../engine/refusal.ts';
import { readCounted } from '../../../language/amounts.ts';
import { joinWords, normalise } from '../../../language/text.ts';
import { modifiersSchema } from '../content/effects.ts';
import { findNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { countSchema, MAX_NAME_LENGTH, nameSchema, noteSchema } from '../content/values.ts';
import { type Ability, abilitySchema, type GearItem, gearItemSchema, MAX_CHOICES } from './design.ts';
import { FieldReader, isBlank, type Written } from './faults.ts';

const POSITIVE = countSchema.min(1);
const FROM_ONE = 'a whole number from 1 to 1000';

/** Naming an item twice is the same as giving it a count of two. */
export function readGear(written: unknown, pack: Pack, read: FieldReader): GearItem[] {
  const gear: GearItem[] = [];
  for (const entry of read.list('gear', written, MAX_CHOICES)) {
    const item = readGearItem(entry, pack, read);
    const earlier = gear.find(({ name }) => name === item?.name);
    if (item && earlier) earlier.count = (earlier.count ?? 1) + (item.count ?? 1);
    else if (item) gear.push(item);
  }
  return gear.filter(({ count = 1 }) => read.required('gear.count', count, POSITIVE, FROM_ONE));
}

function readGearItem(entry: unknown, pack: Pack, read: FieldReader): GearItem | undefined {
  const written = typeof entry === 'string' ? splitGear(entry, pack) : entry;
  const fields = read.group('gear', written, gearItemSchema.keyof().options);
  const type = fields && read.entry('gear', fields.name, pack.gear);
  if (!fields || !type) return undefined;

  const count = read.optional('gear.count', fields.count, POSITIVE, FROM_ONE);
  const shots = read.optional('gear.shots', fields.shots, POSITIVE, FROM_ONE);
  const mountAcr = read.optional('gear.mountAcr', fields.mountAcr, POSITIVE, FROM_ONE);
  if (shots && !type.effects.weapon?.shots) read.fault('gear.shots', `${type.name} has no Shots.`, 'nothing');
  if (mountAcr && !type.pricedByMount) read.fault('gear.mountAcr', `${type.name} is not a mount.`, 'nothing');
  return { name: type.name, ...(count && { count }), ...(shots && { shots }), ...(mountAcr && { mountAcr }) };
}

/** "2 Healing potions", "Ranged (2) with 3 shots", "Mounts (ACR 3)" */
function splitGear(text: string, pack: Pack): Written {
  const name = normalise(text).trim();
  if (name.length > 2 * MAX_NAME_LENGTH || findNamed(pack.gear, name)) return { name };
  const [, weapon, shots] = /^(.+?)[ ,:]+(?:with )?\(?(\d+) shots?\)?$/i.exec(name) ?? [];
  if (weapon) return { name: weapon, shots: Number(shots) };
  const [, mount, acr] = /^(.+?)[ ,:]+(?:of )?\(?acr (\d+)\)?$/i.exec(name) ?? [];
  if (mount) return { name: mount, mountAcr: Number(acr) };
  const counted = attempt(() => readCounted(name));
  return counted instanceof Refusal ? { name } : { ...counted };
}

/** The text that `readGear` reads back as the same item. */
export function describeGear({ name, count, shots, mountAcr }: GearItem): string {
  if (shots) return `${name} with ${shots} ${shots === 1 ? 'shot' : 'shots'}`;
  if (mountAcr) return `${name} (ACR ${mountAcr})`;
  return count && count > 1 ? `${name} x${count}` : name;
}

export function readAbilities(written: unknown, pack: Pack, read: FieldReader): Ability[] {
  const abilities = read.list('abilities', written, MAX_CHOICES).flatMap((one) => readAbility(one, pack, read) ?? []);
  return withoutRepeats('abilities', abilities, read);
}

function readAbility(entry: unknown, pack: Pack, read: FieldReader): Ability | undefined {
  const written = typeof entry === 'string' ? splitAbility(entry, pack) : entry;
  const fields = read.group('abilities', written, abilitySchema.keyof().options);
  if (!fields) return undefined;
  const modifierNames = `whole numbers for ${joinWords(modifiersSchema.keyof().options, 'or')}`;
  const modifiers = read.optional('abilities.modifiers', fields.modifiers, modifiersSchema, modifierNames);
  const note = read.optional('abilities.note', fields.note, noteSchema, 'text of up to 500 characters');
  const extras = { ...(modifiers && { modifiers }), ...(note && { note }) };

  const isListed = typeof fields.name === 'string' && findNamed(pack.abilities, fields.name);
  if (!isListed && !(isBlank(fields.modifiers) && isBlank(fields.note))) {
    const name = read.required('abilities', fields.name, nameSchema, 'a name');
    return name === undefined ? undefined : { name, ...extras };
  }
  const type = read.entry('abilities', fields.name, pack.abilities);
  if (!type) {
    const fault = read.faults.at(-1);
    if (fault) fault.allowed += '; or any other name, with a note or modifiers';
    return undefined;
  }
  if (!type.value) {
    if (!isBlank(fields.value)) read.fault('abilities.value', `${type.name} takes no number.`, 'nothing');
    return { name: type.name, ...extras };
  }
  const { least, most, usual } = type.value;
  const value = read.optional('abilities.value', fields.value, countSchema.min(least).max(most), `${least} to ${most}`);
  return { name: type.name, value: value ?? usual, ...extras };
}

/** "Fast healing 5", "Breath weapon (2)" */
function splitAbility(text: string, pack: Pack): Written {
  const name = normalise(text).trim();
  if (name.length > 2 * MAX_NAME_LENGTH || findNamed(pack.abilities, name)) return { name };
  const [, ability, value] = /^(.+?) \(?(?:range )?(\d+)\)?$/i.exec(name) ?? [];
  return ability ? { name: ability, value: Number(value) } : { name };
}

export function describeAbility({ name, value }: Ability): string {
  return value === undefined ? name : `${name} ${value}`;
}

export function readTactics(written: unknown, pack: Pack, read: FieldReader): string[] {
  const tactics = read
    .list('tactics', written, MAX_CHOICES)
    .flatMap((one) => read.entry('tactics', one, pack.tactics) ?? []);
  return withoutRepeats('tactics', tactics, read).map(({ name }) => name);
}

/** Which of a design's lists a choice belongs in. Whether its numbers are allowed is for the builder to say. */
export function listFor(choice: string, pack: Pack): 'gear' | 'abilities' | 'tactics' | undefined {
  if (findNamed(pack.tactics, choice)) return 'tactics';
  if (readGear(choice, pack, new FieldReader()).length > 0) return 'gear';
  return readAbilities(choice, pack, new FieldReader()).length > 0 ? 'abilities' : undefined;
}

/** "Mounts and Magic armor" is two choices, unless the tables have one by that name. */
export function splitJoined(choice: string, pack: Pack): string[] {
  const parts = choice.replace(/^and /i, '').split(/ and | & /i);
  return parts.length > 1 && listFor(choice, pack) ? [choice] : parts;
}

function withoutRepeats<Thing extends { name: string }>(field: string, things: Thing[], read: FieldReader): Thing[] {
  return things.filter(({ name }, index) => {
    const isFirst = things.findIndex((other) => other.name === name) === index;
    if (!isFirst) read.fault(field, `${name} is listed twice.`, 'each one once');
    return isFirst;
  });
}
