import { centreOf, type Hex, hexAt, type MapSize } from '../../../rulesets/annulus/client.ts';
import { type Grid, outlineOf, type Point } from '../../map/index.ts';

const HEX_CORNERS: readonly Point[] = Array.from({ length: 6 }, (_, corner) => ({
  x: Math.cos((corner * Math.PI) / 3),
  y: Math.sin((corner * Math.PI) / 3),
}));

export function hexGrid({ columns, rows }: MapSize): Grid {
  return {
    columns,
    rows,
    nameOf: ({ column, row }) => hexAt(column, row),
    centreOf: ({ column, row }) => centreOf(hexAt(column, row)),
    corners: HEX_CORNERS,
  };
}

/** For a polygon's `points`. */
export function hexOutline(hex: Hex): string {
  return outlineOf({ corners: HEX_CORNERS }, centreOf(hex));
}
