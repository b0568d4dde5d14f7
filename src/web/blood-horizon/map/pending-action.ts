import type { SeatId } from '../../../engine/people.ts';
import {
  type Amounts,
  type Command,
  countryOf,
  type Line,
  neighboursOf,
  type ProvinceId,
  unitType,
  type World,
  withinATurn,
  writeLine,
} from '../../../rulesets/blood-horizon/client.ts';
import type { Cell } from './world-map.tsx';

/** Something begun in a province's panel, which the next choice on the map completes. */
export type PendingMapAction = { from: ProvinceId } & (
  | { kind: 'move'; units: Line }
  | { kind: 'station'; seat: SeatId; units: Line }
  | { kind: 'border' }
  | { kind: 'shift' }
);

export function lineOf(units: Amounts): Line {
  return Object.entries(units).flatMap(([unit, count]) => (count > 0 ? [{ unit, count }] : []));
}

export function promptFor(pending: PendingMapAction): string {
  switch (pending.kind) {
    case 'move':
      return `Choose where to move ${writeLine(pending.units)}. The ringed provinces are one turn away.`;
    case 'station':
      return `Choose where to put ${writeLine(pending.units)}.`;
    case 'border':
      return `Choose a province to link with ${pending.from}, or a ringed one to unlink.`;
    case 'shift':
      return `Choose an unexplored hex for ${pending.from}, or a province to swap it with.`;
  }
}

export function ringedFor(world: World, pending: PendingMapAction): readonly ProvinceId[] {
  if (pending.kind === 'border') return neighboursOf(world.map, pending.from);
  if (pending.kind !== 'move') return [];
  const slowest = Math.min(...pending.units.map(({ unit }) => unitType(world.pack, unit).speed));
  return withinATurn(countryOf(world), pending.from, slowest);
}

/** The referee's edit that a pending action makes of a choice, if it makes one. */
export function editFor(world: World, pending: PendingMapAction, { id, q, r }: Cell): Command | null {
  const { from } = pending;
  if (pending.kind === 'shift') return { type: 'move province', province: from, q, r };
  if (id === undefined || pending.kind === 'move') return null;
  if (pending.kind === 'station')
    return { type: 'station', seat: pending.seat, units: pending.units, from, province: id };
  return { type: 'set border', province: from, other: id, open: !neighboursOf(world.map, from).includes(id) };
}
