import type { Total } from '../../../engine/total.ts';
import { joinWords, normalise } from '../../../language/text.ts';
import { FIGURE_LABELS, LISTED_FIGURES, type ListedFigure, type Sheet } from '../army/sheet.ts';
import { sameName } from '../content/values.ts';
import { isNothing, toNumber } from './cells.ts';

/** What people call each field, as a column's heading or as a key. An export uses the first. */
export const HEADINGS = {
  name: ['Name', 'Army', 'Army name', 'Unit', 'Unit name'],
  alignment: ['Alignment'],
  training: ['Training', 'Regular or elite', 'Regular/elite'],
  class: ['Class', 'Army class'],
  level: ['Level', 'Lvl'],
  creature: ['Creature', 'Species', 'Creature species', 'Creature type'],
  cr: ['CR', 'Creature CR', 'Challenge rating'],
  type: ['Type', 'Army type'],
  classOrCreature: ['Class/creature', 'Class or creature', 'Class/creature type'],
  levelOrCr: ['Level/CR', 'Level or CR'],
  hitDie: ['Hit die', 'HD', 'Hit dice', 'Creature hit die'],
  headcount: ['Headcount', 'Troops', 'Count', 'Number', 'Individuals'],
  spellLevel: ['Spell level', 'Highest spell level'],
  gear: ['Gear', 'Equipment'],
  resources: ['Resources'],
  potions: ['Potions', 'Healing potions'],
  abilities: ['Abilities', 'Ability', 'Special abilities'],
  special: ['Special'],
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

/** A sheet's figures without their working. Ranged and Shots are null where the army has none. */
export type ArmyFigures = Pick<Sheet, 'name' | 'size'> & {
  [Figure in ListedFigure]: Sheet[Figure] extends Total ? number : number | null;
};

export function armyFigures(sheet: Sheet): ArmyFigures {
  const values = LISTED_FIGURES.map((figure) => [figure, sheet[figure]?.value ?? null]);
  return { name: sheet.name, size: sheet.size, ...Object.fromEntries(values) };
}

/** An export adds these columns. An import works them out again. */
export const FIGURE_COLUMNS: { heading: string; figure: keyof ArmyFigures }[] = [
  { heading: 'Size', figure: 'size' },
  ...LISTED_FIGURES.map((figure) => ({ heading: FIGURE_LABELS[figure], figure })),
];

/** A sentence on the figures that a file gives otherwise than they are worked out, if there are any. */
export function disagreements(sheet: Sheet, given: Partial<Record<keyof ArmyFigures, string | undefined>>): string[] {
  const worked = armyFigures(sheet);
  const differing = FIGURE_COLUMNS.filter(({ figure }) => {
    const [cell = '', value] = [given[figure], worked[figure]];
    return !isNothing(cell) && (typeof value === 'string' ? !sameName(cell, value) : toNumber(cell) !== (value ?? 0));
  });
  if (differing.length === 0) return [];
  const listed = (figures: Partial<Record<keyof ArmyFigures, unknown>>): string =>
    joinWords(differing.map(({ heading, figure }) => `${heading} ${figures[figure] ?? 'none'}`));
  return [
    `${sheet.name}: the file has ${listed(given)}, but its choices give ${listed(worked)}. The worked figures are used.`,
  ];
}
