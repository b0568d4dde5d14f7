// The sums that need no campaign, for the command line and the page of table aids.

import { refuse } from '../../engine/refusal.ts';
import { readNumber } from '../../language/amounts.ts';
import { counted } from '../../language/text.ts';
import { MAX_SIZE } from './content/stat-block.ts';
import { POOLS, type Pools } from './content/values.ts';
import { FULL_POOL, membersOf, SQUAD_MEMBERS } from './health.ts';
import { readMetres, readPools } from './language/figures.ts';
import { type Burst, hexesInDisc, type Reach, writeBurst, writeReach, writeRung } from './scale/ladder.ts';
import { describeSpace, MAX_SQUAD_SIZE, spaceOf, WHOLE_HEX } from './scale/space.ts';

export interface Footprint {
  /** A fraction of one space, or a number of whole ones. */
  spaces: number;
  text: string;
}

export function readSquadPools(text: string): Pools {
  const pools = readPools(text);
  return POOLS.every((pool) => pools[pool] <= FULL_POOL) ? pools : refuse(`A squad's pools stop at ${FULL_POOL}.`);
}

export function readRadius(text: string): number {
  return readMetres(text) || refuse('A radius of 0 is a single target, and is not scaled.');
}

export function readSize(text: string): number {
  return readNumber(text.trim(), 1, MAX_SIZE);
}

export function describeSquad(pools: Pools): string {
  const { attention, energy, flesh } = pools;
  return `Attention ${attention}, Energy ${energy}, Flesh ${flesh}: ${membersOf(pools)} of ${SQUAD_MEMBERS} members left.`;
}

export function describeSpaces(size: number): string {
  const { lone, squad } = spacesFor(size);
  return `Alone: ${lone.text}. As a squad: ${squad?.text ?? 'too large for the table'}.`;
}

export function describeReach(reach: Reach): string {
  const scaled = reach.hexes > 0 ? writeReach(reach) : `0 hexes. It needs ${writeReach(reach)} or a shared space`;
  return `${writeRung(reach)}: ${scaled}.`;
}

export function describeBurst(burst: Burst): string {
  const spaces = `${counted(burst.fullSpaces, 'full space')} and ${counted(burst.halfSpaces, 'half space')}`;
  return `Radius ${writeRung(burst)}: ${writeBurst(burst)}, which is ${spaces}.`;
}

/** `squad` is null for creatures too large to form one. */
export function spacesFor(size: number): { lone: Footprint; squad: Footprint | null } {
  return { lone: footprint(size, false), squad: size > MAX_SQUAD_SIZE ? null : footprint(size, true) };
}

function footprint(size: number, squad: boolean): Footprint {
  const { share, radius } = spaceOf(size, squad);
  return { spaces: (hexesInDisc(radius) * share) / WHOLE_HEX, text: describeSpace(size, squad) };
}
