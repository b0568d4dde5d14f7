import { Lexicon } from '../../../language/names.ts';
import type { Pack, TableEntry, TableName } from './schema.ts';

/** The word for one entry of each table. */
export const ENTRY_NOUNS: Record<TableName, string> = {
  sizes: 'size',
  classes: 'class',
  creatures: 'creature',
  gear: 'gear',
  abilities: 'ability',
  tactics: 'tactical action',
  conditions: 'condition',
  strategies: 'strategy',
  terrains: 'terrain',
  edicts: 'edict',
};

/** People write "armour" as often as "armor", "Wolf" for Wolves, and "potion" for the only kind that there is. */
function spellings(name: string): string[] {
  if (name === 'Healing potion') return [name, 'Potion'];
  if (name.endsWith('ves')) return [name, name.replace(/ves$/, 'f')];
  const british = name.replace(/\b(a)rmor\b/gi, '$1rmour').replace(/\b(d)efense\b/gi, '$1efence');
  return british === name ? [name] : [name, british];
}

export function lexiconOf<Thing extends { name: string }>(noun: string, things: readonly Thing[]): Lexicon<Thing> {
  return Lexicon.by(noun, things, (thing) => spellings(thing.name));
}

/** The thing with this name, however it is typed. Stored names are exact, so they never pay for a lexicon. */
export function findNamed<Thing extends { name: string }>(things: readonly Thing[], name: string): Thing | undefined {
  return things.find((thing) => thing.name === name) ?? lexiconOf('thing', things).find(name);
}

/** As `findNamed`, but an unknown name is refused with suggestions. */
export function named<Thing extends { name: string }>(noun: string, things: readonly Thing[], name: string): Thing {
  return things.find((thing) => thing.name === name) ?? lexiconOf(noun, things).read(name);
}

export function entryNamed<Name extends TableName>(pack: Pack, table: Name, name: string): TableEntry<Name> {
  return named<TableEntry<Name>>(ENTRY_NOUNS[table], pack[table], name);
}

export function namesOf(things: readonly { name: string }[]): string[] {
  return things.map(({ name }) => name);
}

/** Every table has at least one entry. */
function middleOf<Thing>(things: readonly Thing[]): Thing {
  return things[Math.floor(things.length / 2)] as Thing;
}

/** The strategy that changes nothing, or the middle one if a campaign has given them all effects. */
export function standardStrategy({ strategies }: Pack): TableEntry<'strategies'> {
  return strategies.find(({ effects }) => Object.keys(effects).length === 0) ?? middleOf(strategies);
}

export function usualEdict({ edicts }: Pack): string {
  return (edicts.find(({ name }) => name === 'Normal') ?? middleOf(edicts)).name;
}

/** The ground of every square that has not been painted. */
export function openGround({ terrains }: Pack): TableEntry<'terrains'> {
  return terrains[0] as TableEntry<'terrains'>;
}
