import { centreOf, HEX_CORNERS, type Hex } from '../../../rulesets/annulus/client.ts';
import { outlineOf } from '../../../tabletop/grid.ts';

/** For a polygon's `points`. */
export function hexOutline(hex: Hex): string {
  return outlineOf({ corners: HEX_CORNERS }, centreOf(hex));
}
