import { stringify } from 'yaml';
import { capitalise } from '../../../language/text.ts';
import type { Ability, Design, GearItem } from '../army/design.ts';
import { describeAbility, describeGear } from '../army/read-choices.ts';
import { isNothing } from './cells.ts';
import { armyFigures, FIGURE_COLUMNS, HEADINGS, type Heading } from './columns.ts';
import type { SheetedArmy } from './printed-sheet.ts';

type Cell = string | number;

const COLUMNS: [Heading, (design: Design) => Cell | null | undefined][] = [
  ['name', ({ name }) => name],
  ['alignment', ({ alignment }) => alignment],
  ['training', ({ training }) => capitalise(training)],
  ['class', (design) => design.class],
  ['level', ({ level }) => level],
  ['creature', ({ creature }) => creature?.species],
  // A spreadsheet would take a bare 1/2 for a date.
  ['cr', ({ creature }) => (typeof creature?.cr === 'string' ? `CR ${creature.cr}` : creature?.cr)],
  ['hitDie', ({ creature }) => creature && `d${creature.hitDie}`],
  ['headcount', ({ headcount }) => headcount],
  ['spellLevel', ({ spellLevel }) => spellLevel || null],
  ['gear', ({ gear }) => listCell(gear.map(writtenGear))],
  ['abilities', ({ abilities }) => listCell(abilities.map(writtenAbility))],
  ['tactics', ({ tactics }) => listCell(tactics)],
  ['commander', ({ commander }) => commander?.name],
  ['kind', ({ commander }) => commander?.kind],
  ['cha', ({ commander }) => commander?.cha],
  ['ranks', ({ commander }) => commander?.ranks],
];

/** Headings, then one army a row: its choices, which `readArmies` reads back, and then its figures. */
export function armyRows(armies: readonly SheetedArmy[]): Cell[][] {
  const headings = [...COLUMNS.map(([field]) => HEADINGS[field][0]), ...FIGURE_COLUMNS.map(({ heading }) => heading)];
  const rows = armies.map(({ design, sheet }) => {
    const figures = armyFigures(sheet);
    const cells = [...COLUMNS.map(([, cell]) => cell(design)), ...FIGURE_COLUMNS.map(({ figure }) => figures[figure])];
    return cells.map((cell) => cell ?? '');
  });
  return [headings, ...rows];
}

/** The file that a person would write for these armies. */
export function armiesToYaml(armies: readonly SheetedArmy[], rulerLevel?: number): string {
  const written = armies.map(({ design }) => {
    const all = { ...design, gear: design.gear.map(writtenGear), abilities: design.abilities.map(writtenAbility) };
    return Object.fromEntries(
      Object.entries(all).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)),
    );
  });
  return stringify({ rulerLevel, armies: written });
}

/** As text, unless text would lose part of it. */
function writtenGear(item: GearItem): string | GearItem {
  return [item.count, item.shots, item.mountAcr].filter(Boolean).length > 1 ? item : describeGear(item);
}

function writtenAbility(ability: Ability): string | Ability {
  return ability.modifiers || ability.note ? ability : describeAbility(ability);
}

function listCell(items: unknown[]): string {
  const isPlain = items.every((item) => typeof item === 'string' && !/^\[|[,;|]/.test(item) && !isNothing(item));
  return isPlain ? items.join(', ') : stringify(items, { collectionStyle: 'flow', lineWidth: 0 }).trim();
}
