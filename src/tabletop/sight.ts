import type { Point } from './grid.ts';

/** Far less than any real distance between a line and a corner, and far more than rounding. */
const HAIR = 1e-6;

/**
 * Whether walls stop a shot from the middle of one cell to the middle of another. A shot may graze a wall's corner or
 * run along its face, but not slip between two walls that touch. Walls on the two cells themselves stop nothing.
 */
export function isScreened(corners: readonly Point[], from: Point, to: Point, walls: readonly Point[]): boolean {
  const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  if (length === 0) return false;
  const way = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const halfWidth = corners.reduce((most, { x, y }) => Math.max(most, x * way.y - y * way.x), 0);
  let [isLeftShut, isRightShut] = [false, false];
  for (const wall of walls) {
    const [x, y] = [wall.x - from.x, wall.y - from.y];
    const along = x * way.x + y * way.y;
    if (along < HAIR || along > length - HAIR) continue;
    const aside = x * way.y - y * way.x;
    isLeftShut ||= Math.abs(aside - HAIR) < halfWidth;
    isRightShut ||= Math.abs(aside + HAIR) < halfWidth;
  }
  return isLeftShut && isRightShut;
}
