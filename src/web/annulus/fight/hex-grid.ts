import { centreOf, hexAt, type MapSize } from '../../../rulesets/annulus/scale/hex.ts';
import type { Grid, Point } from '../../map/index.ts';

export const HEX_CORNERS: readonly Point[] = Array.from({ length: 6 }, (_, corner) => ({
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
