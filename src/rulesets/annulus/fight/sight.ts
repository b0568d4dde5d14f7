import { isScreened } from '../../../tabletop/sight.ts';
import { centreOf, HEX_CORNERS, type Hex } from '../scale/hex.ts';
import type { Battlefield, Combatant } from './battlefield.ts';

/** Returns whether a hex is cut off from this one by blocked hexes, where the campaign plays that they stop shots. */
export function screenedFrom(field: Battlefield, from: Hex, more: readonly Hex[] = []): (to: Hex) => boolean {
  const walls = field.wallsStopShots ? [...field.blocked, ...more].map(centreOf) : [];
  const start = centreOf(from);
  return (to) => walls.length > 0 && isScreened(HEX_CORNERS, start, centreOf(to), walls);
}

/** Fog stops a player's shot whatever it covers, so that trying one tells them nothing of the ground beneath. */
export function objectToSight(field: Battlefield, self: Combatant, to: Hex, mark: string): string | null {
  if (!screenedFrom(field, self.hex, self.players.length > 0 ? field.fog : [])(to)) return null;
  return `Line of sight: ${self.name} has no clear shot at ${mark}. Move to where nothing stands between.`;
}
