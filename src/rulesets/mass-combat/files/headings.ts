import { normalise } from '../../../language/text.ts';

/** What people call each field, as a column's heading or as a key. An export uses the first. */
export const HEADINGS = {
  name: ['Name', 'Army', 'Army name', 'Unit', 'Unit name'],
  alignment: ['Alignment'],
  training: ['Training', 'Regular or elite', 'Regular/elite'],
  class: ['Class', 'Army class'],
  level: ['Level', 'Lvl'],
  creature: ['Creature', 'Species', 'Creature species', 'Creature type'],
  cr: ['CR', 'Creature CR', 'Challenge rating'],
  classOrCreature: ['Class/creature', 'Class or creature', 'Class/creature type'],
  levelOrCr: ['Level/CR', 'Level or CR'],
  hitDie: ['Hit die', 'HD', 'Hit dice', 'Creature hit die'],
  headcount: ['Headcount', 'Troops', 'Count', 'Number', 'Individuals'],
  spellLevel: ['Spell level', 'Highest spell level'],
  gear: ['Gear', 'Equipment'],
  potions: ['Potions', 'Healing potions'],
  abilities: ['Abilities', 'Ability', 'Special abilities'],
  tactics: ['Tactical actions', 'Tactics', 'Tactical action'],
  commander: ['Commander', 'Commander name', 'Leader'],
  kind: ['Commander kind', 'Kind'],
  cha: ['Cha', 'Cha mod', 'Charisma', 'Charisma modifier', 'Commander Cha'],
  ranks: ['Ranks', 'Profession', 'Profession ranks', 'Commander ranks'],
  rulerLevel: ['Ruler level', "Ruler's level", 'Ruler'],
} as const;
export type Heading = keyof typeof HEADINGS;

/** "Hit Die", "hit_die" and "HIT DIE (sides)" are one heading. */
export function keyOf(heading: string): string {
  return normalise(heading)
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

const BY_KEY = new Map(
  Object.entries(HEADINGS).flatMap(([field, names]) => names.map((name) => [keyOf(name), field as Heading] as const)),
);

export function fieldHeaded(heading: string): Heading | undefined {
  return BY_KEY.get(keyOf(heading));
}
