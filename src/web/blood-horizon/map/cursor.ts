import { centreOf, type Hex, type Point } from '../../../rulesets/blood-horizon/client.ts';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest hex that lies that way, across any gap. Straight ahead counts as nearer than off to one side. */
export function nextHex<Cell extends Hex>(cells: Cell[], from: Hex, way: Point): Cell | undefined {
  const start = centreOf(from);
  const ahead = cells.flatMap((cell) => {
    const [x, y] = [centreOf(cell).x - start.x, centreOf(cell).y - start.y];
    const along = x * way.x + y * way.y;
    const aside = x * way.y - y * way.x;
    // The last term sends Up and Down to opposite sides of a tie, so that each undoes the other.
    return along > 0 ? [{ cell, distance: along + 2 * Math.abs(aside) + aside / 100 }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.cell;
}
