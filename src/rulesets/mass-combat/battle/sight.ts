import { isScreened } from '../../../tabletop/sight.ts';
import { centreOf, SQUARE_CORNERS } from '../state/squares.ts';
import type { Battlefield } from './battlefield.ts';
import type { Unit } from './unit.ts';

/** Fog stops a player's shot whatever it covers, so that trying one tells them nothing of the ground beneath. */
export function isShotStopped(field: Battlefield, unit: Unit, target: Unit): boolean {
  const { walls, fogged } = field.screens();
  const screens = fogged.length > 0 && unit.players.length > 0 ? [...walls, ...fogged] : walls;
  if (screens.length === 0 || unit.trait('flies') || target.trait('flies')) return false;
  return isScreened(SQUARE_CORNERS, centreOf(unit.piece.at), centreOf(target.piece.at), screens);
}
