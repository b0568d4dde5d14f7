import { looseSpelling } from '../../language/names.ts';
import { cellsOf, type Grid, type Place } from '../grid.ts';
import { type Force, MAX_NAME_LENGTH, type Prepared, type Side } from './prepared.ts';

/** Takes the forces that are due out of those still to come. */
export function takeWaves<Design>(
  prepared: Prepared<Design> | undefined,
  isDue: (force: Force<Design>) => boolean,
): Force<Design>[] {
  const due = prepared?.waves.filter(isDue) ?? [];
  if (prepared && due.length > 0) prepared.waves = prepared.waves.filter((force) => !isDue(force));
  return due;
}

export function middleOfEdge({ columns, rows }: Pick<Grid, 'columns' | 'rows'>, side: Side): Place {
  const margin = columns > 4 ? 1 : 0;
  return { column: side === 0 ? margin : columns - 1 - margin, row: Math.floor((rows - 1) / 2) };
}

/** Every cell, in the order in which a side fills them: a line near its own edge, from the middle outwards. */
export function alongEdge(grid: Grid, side: Side): string[] {
  const [{ rows }, home] = [grid, middleOfEdge(grid, side)];
  return cellsOf(grid)
    .map(({ name, column, row }) => ({
      name,
      remove: Math.abs(column - home.column) * rows + Math.abs(row - home.row),
    }))
    .sort((a, b) => a.remove - b.remove)
    .map(({ name }) => name);
}

/** "Axemen", then "Axemen 2". */
export function numbered(name: string, taken: readonly string[]): string {
  const spellings = new Set(taken.map(looseSpelling));
  let candidate = name;
  for (let number = 2; spellings.has(looseSpelling(candidate)); number++) candidate = suffixed(name, ` ${number}`);
  return candidate;
}

/**
 * A piece that arrives unseen is called after its cell, as "Wolves (J4)", and takes its number only when it is met.
 * Otherwise a gap in the numbers would tell the players of it.
 */
export function unmetName(name: string, cell: string): string {
  return suffixed(name, ` (${cell})`);
}

function suffixed(name: string, suffix: string): string {
  return name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
}
