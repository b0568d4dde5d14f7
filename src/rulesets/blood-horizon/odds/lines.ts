import { refuse } from '../../../engine/refusal.ts';
import { normalise, squeeze } from '../../../language/text.ts';
import type { Pack } from '../content/schema.ts';
import { SLOTS } from '../orders/slots.ts';
import { type Vocabulary, vocabularyOf } from '../orders/vocabulary.ts';
import { newWorld } from '../realm/setup.ts';

export const MAX_IN_LINE = 200;

/** "1 Militia, 2 Warriors" as a name for each unit, in the order written. */
export function readUnits(pack: Pack, text: string): string[] {
  const lots = readList(pack, text, SLOTS.line).map(({ unit, count = 1 }) => ({ name: unit, count }));
  return spellOut(lots, 'units');
}

export function readBuildings(pack: Pack, text: string): string[] {
  return spellOut(readList(pack, text, SLOTS.buildings), 'buildings');
}

function readList<Item>(pack: Pack, text: string, read: (text: string, names: Vocabulary) => Item[]): Item[] {
  const typed = squeeze(normalise(text).trim().replaceAll('\n', ', '));
  return typed === '' ? [] : read(typed, vocabularyOf(newWorld(pack), null));
}

function spellOut(lots: { name: string; count: number }[], things: string): string[] {
  const size = lots.reduce((sum, { count }) => sum + count, 0);
  if (size > MAX_IN_LINE) refuse(`That is ${size} ${things}, and the limit for odds is ${MAX_IN_LINE} a side.`);
  return lots.flatMap(({ name, count }) => Array<string>(count).fill(name));
}
