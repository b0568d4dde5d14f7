import { signed } from '../../../engine/total.ts';
import { squeeze } from '../../../language/text.ts';
import { moraleCheckOf, type SheetedArmy } from './printed-sheet.ts';

export interface Macro {
  /** Roll20 allows no spaces in a macro's name. */
  name: string;
  text: string;
}

/** Roll20 acts on these anywhere in a macro, and undoes any escape when the macro is next opened. */
const ACTIVE = /[[\]{}|#@%&?=]/g;

function inert(text: string): string {
  return squeeze(text.replace(ACTIVE, ''));
}

const d20 = (bonus: number): string => `[[1d20${signed(bonus)}]]`;

/** One macro for each roll that the army makes, and one that shows its statistics. */
export function roll20Macros(sheeted: SheetedArmy): Macro[] {
  const { sheet, hp } = sheeted;
  const army = inert(sheet.name) || 'Army';
  const macro = (title: string, rows: [string, string | number][]): Macro => ({
    name: `${army} ${title}`.replaceAll(' ', '-'),
    text: ['&{template:default}', `{{name=${army}}}`, ...rows.map(([label, value]) => `{{${label}=${value}}}`)].join(
      ' ',
    ),
  });
  const damage = (bonus: number, die: number | null): [string, string][] => {
    if (die === null) return bonus === 0 ? [] : [['Damage on a hit', signed(bonus)]];
    return [['Damage on a hit', `+[[1d${die}${bonus === 0 ? '' : signed(bonus)}]]`]];
  };
  const shots = sheet.weapons.map(({ name, range, damageDie }) =>
    macro(inert(name) || 'Ranged', [
      ['Ranged', d20(sheet.ranged?.value ?? 0)],
      ['Range', range.value],
      ...damage(sheet.rangedDamage.value, damageDie),
    ]),
  );
  return [
    macro('Melee', [['Melee', d20(sheet.melee.value)], ...damage(sheet.meleeDamage.value, null)]),
    ...shots,
    macro('Morale', [['Morale', d20(moraleCheckOf(sheeted).value)]]),
    macro('Maneuver', [['Maneuver', d20(sheet.maneuver.value)]]),
    macro('Sheet', [
      ['Type', inert(sheet.type)],
      ['AC', sheet.ac.value],
      ['HP', `${hp ?? sheet.hp.value} of ${sheet.hp.value}`],
      ['Rout threshold', sheet.routThreshold.value],
      ['Maneuver DC', sheet.maneuverDc.value],
    ]),
  ];
}

/** Every army's macros, each on the line below its name. */
export function roll20Text(armies: readonly SheetedArmy[]): string {
  return armies
    .flatMap(roll20Macros)
    .map(({ name, text }) => `${name}\n${text}\n`)
    .join('\n');
}
