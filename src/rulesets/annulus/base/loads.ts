import { bulkOf, type StatBlock } from '../content/stat-block.ts';
import { formOf, headcount, pieceOf, profileOf } from '../lookup.ts';
import { distance } from '../scale/hex.ts';
import { SIZE_STEPS, spaceOf } from '../scale/space.ts';
import type { AnnulusState, Creature, Unit } from '../state.ts';

/** The size of the one creature as which it carries and crews. Casualties do not shrink a squad. */
export function workingSize(kind: Unit['kind'], block: Pick<StatBlock, 'size' | 'mount'>): number {
  return bulkOf(block) + (kind === 'squad' ? SIZE_STEPS : 0);
}

export function weightOn({ load = [] }: Pick<Unit, 'load'>): number {
  return load.reduce((sum, { weight }) => sum + weight, 0);
}

/** Null until the referee has given the figure for its size. */
export function capacityOf(game: AnnulusState, unit: Unit): number | null {
  return game.carrying[workingSize(formOf(unit), profileOf(game, unit))] ?? null;
}

/** A crew that is not on the map rides inside. One that is must stand in or beside the vehicle's space. */
export function lacksCrew(game: AnnulusState, vehicle: Creature): boolean {
  if (vehicle.block.crew === null) return false;
  const crew = game.units.find(({ id }) => id === vehicle.crewedBy);
  if (!crew || headcount(crew) === 0) return true;
  const [own, theirs] = [pieceOf(game, vehicle.id), pieceOf(game, crew.id)];
  if (!own || !theirs) return false;
  const radius = (unit: Unit): number => spaceOf(bulkOf(profileOf(game, unit)), formOf(unit) === 'squad').radius;
  return distance(own.hex, theirs.hex) - radius(vehicle) - radius(crew) > 1;
}
