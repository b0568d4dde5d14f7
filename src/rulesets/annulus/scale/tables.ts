import { grid } from '../../../engine/blocks.ts';
import type { Block } from '../../../engine/notice.ts';
import type { Rounding } from '../content/settings.ts';
import { scaleBurst, scaleReach, writeBurst, writeReach } from './ladder.ts';
import { MAX_SQUAD_SIZE, spaceOf, writeSpace } from './space.ts';

const RUNGS = [1, 2, 5, 10, 20, 50, 100, 200];
/** The game's table of bursts stops here. */
const LAST_PRINTED_RADIUS = 50;

export function reachTable(rounding: Rounding): Block {
  const rows = RUNGS.map((metres) => [`${metres} m`, writeReach(scaleReach(metres, rounding))]);
  return grid(['Reach', 'On the map'], rows);
}

export function burstTable(rounding: Rounding): Block {
  const rows = RUNGS.map((metres) => {
    const burst = scaleBurst(metres, rounding);
    const scaled = `${writeBurst(burst)}${metres > LAST_PRINTED_RADIUS ? ' (assumed)' : ''}`;
    return [`${metres} m`, scaled, burst.fullSpaces, burst.halfSpaces];
  });
  return grid(['Radius', 'On the map', 'Full spaces', 'Half spaces'], rows);
}

export function spaceTable(): Block {
  const sizes = Array.from({ length: MAX_SQUAD_SIZE }, (_, index) => index + 1);
  return grid(
    ['Size', 'Lone creature', 'Squad'],
    sizes.map((size) => [`${size}`, describeSpace(size, false), describeSpace(size, true)]),
  );
}

export function describeSpace(size: number, squad: boolean): string {
  const space = spaceOf(size, squad);
  return `${writeSpace(space)}${space.origin === 'assumed' ? ' (assumed)' : ''}`;
}
