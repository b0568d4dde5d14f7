import { grid } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { signed, type Total, total } from '../../../engine/total.ts';
import { type Ability, type Design, describeCommander } from '../army/design.ts';
import { describeAbility } from '../army/read-choices.ts';
import type { Sheet } from '../army/sheet.ts';
import { term } from '../army/terms.ts';

/** An army to write out. One that is in service also has its present state. */
export interface SheetedArmy {
  design: Design;
  sheet: Sheet;
  hp?: number;
  morale?: Total;
  conditions?: string[];
}

export interface SheetNumber {
  label: string;
  total: Total;
  signed: boolean;
}

export const SHEET_LABELS = [
  'Level',
  'Alignment',
  'Army type',
  'AC',
  'Maneuver / DC',
  'Morale',
  'HP / Rout threshold',
  'Melee / Ranged / Shots',
  'Consumption',
  'Commander',
  'Tactical actions',
  'Conditions',
  'Gear',
  'Healing potions',
  'Abilities',
  'Morale check',
  'Melee damage',
  'Ranged attacks',
  'Headcount',
  'Levy cost',
] as const;
export type SheetLabel = (typeof SHEET_LABELS)[number];

/** One line of a sheet. Its parts are read in order, as a sentence. */
export interface SheetLine {
  label: SheetLabel;
  parts: (string | SheetNumber)[];
}

const NONE = '—';
const NEW_MORALE = total([term('A new army', 0, 'source')]);

const figure = (label: string, value: Total): SheetNumber => ({ label, total: value, signed: false });
const bonus = (label: string, value: Total): SheetNumber => ({ label, total: value, signed: true });
const listed = (items: string[]): string => items.join(', ') || NONE;

/** The fields below the army's name, in the order in which the game's text lists them, and then what its rolls add. */
export function sheetLines({ design, sheet, hp, morale = NEW_MORALE, conditions = [] }: SheetedArmy): SheetLine[] {
  const line = (label: SheetLabel, ...parts: SheetLine['parts']): SheetLine => ({ label, parts });
  const { commander } = design;
  const leader = commander ? describeCommander(commander) : 'Generic';
  const ranged = sheet.ranged ? bonus('Ranged', sheet.ranged) : NONE;
  return [
    line('Level', String(sheet.level)),
    line('Alignment', sheet.alignment ?? NONE),
    line('Army type', sheet.type),
    line('AC', figure('AC', sheet.ac)),
    line('Maneuver / DC', figure('Maneuver', sheet.maneuver), ' / ', figure('Maneuver DC', sheet.maneuverDc)),
    line('Morale', bonus('Morale', morale)),
    line(
      'HP / Rout threshold',
      `${hp ?? sheet.hp.value} of `,
      figure('Max HP', sheet.hp),
      ' / ',
      figure('Rout threshold', sheet.routThreshold),
    ),
    line(
      'Melee / Ranged / Shots',
      bonus('Melee', sheet.melee),
      ' / ',
      ranged,
      ' / ',
      sheet.shots ? figure('Shots', sheet.shots) : NONE,
    ),
    line(
      'Consumption',
      figure('Consumption', sheet.consumption),
      ' BP a month, or ',
      figure('A month in the field', sheet.fieldMonth),
      ' in the field',
    ),
    line('Commander', `${leader}, Command `, bonus('Command', sheet.command)),
    line(
      'Tactical actions',
      `${listed(design.tactics)} (limit `,
      figure('Tactical action limit', sheet.tacticLimit),
      ')',
    ),
    line('Conditions', listed(conditions)),
    line('Gear', listed(sheet.gear)),
    line('Healing potions', String(sheet.potions)),
    line(
      'Abilities',
      listed([...(design.class === null ? [] : [`${design.class} class`]), ...design.abilities.map(withNote)]),
    ),
    line('Morale check', 'd20', bonus('Morale check', moraleCheckOf({ sheet, morale }))),
    line('Melee damage', bonus('Melee damage', sheet.meleeDamage), ' on a hit'),
    line('Ranged attacks', ...rangedAttacks(sheet)),
    line('Headcount', String(design.headcount)),
    line('Levy cost', figure('Levy cost', sheet.levyCost), ' BP'),
  ];
}

/** All that the army adds to the d20 of a Morale check. */
export function moraleCheckOf({ sheet, morale = NEW_MORALE }: Pick<SheetedArmy, 'sheet' | 'morale'>): Total {
  return total([...morale.terms, term('Command', sheet.command.value, 'source'), ...sheet.moraleBonus.terms]);
}

function rangedAttacks({ weapons, rangedDamage }: Sheet): SheetLine['parts'] {
  if (weapons.length === 0) return [NONE];
  return weapons.flatMap(({ name, range, damageDie }, place) => [
    `${place > 0 ? '; ' : ''}${name}: range `,
    figure(`${name} range`, range),
    `, damage ${damageDie === null ? '' : `+1d${damageDie}`}`,
    bonus(`${name} damage`, rangedDamage),
  ]);
}

function withNote(ability: Ability): string {
  return ability.note ? `${describeAbility(ability)} (${ability.note})` : describeAbility(ability);
}

export function lineText({ parts }: SheetLine): string {
  return parts.map((part) => (typeof part === 'string' ? part : numberText(part))).join('');
}

function numberText({ total: { value }, signed: isSigned }: SheetNumber): string {
  return isSigned ? signed(value) : String(value);
}

/** The sheet as a notice, which `render` writes as text, Markdown or BBCode. `working` adds each figure's terms. */
export function sheetNotice(army: SheetedArmy, { working = false }: { working?: boolean } = {}): Notice {
  const lines = sheetLines(army);
  const blocks = [
    grid(
      ['Field', 'Value'],
      lines.map((line) => [line.label, lineText(line)]),
    ),
  ];
  if (working) {
    const numbers = [
      figure('ACR', army.sheet.acr),
      ...lines.flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string')),
    ];
    const rows = numbers.flatMap(({ label, total: { terms } }) =>
      terms.map((each, place) => [place === 0 ? label : '', each.label, signed(each.value), each.origin ?? '']),
    );
    blocks.push(grid(['Figure', 'Term', 'Adds', 'Origin'], rows));
  }
  return { topic: 'army', title: army.sheet.name, blocks };
}
