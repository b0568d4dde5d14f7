import { type WoundWord, woundWord } from '../../tabletop/wounds.ts';
import type { Reading } from './content/pack.ts';
import { POOLS, type Pool, type Pools } from './content/values.ts';

export const SQUAD_MEMBERS = 10;
/** One soldier's share of each pool, and so the gap between breakpoints. */
export const PER_MEMBER = 5;
export const FULL_POOL = SQUAD_MEMBERS * PER_MEMBER;

export function poolsOf(each: (pool: Pool) => number): Pools {
  return { attention: each('attention'), energy: each('energy'), flesh: each('flesh') };
}

export function freshSquad(): Pools {
  return poolsOf(() => FULL_POOL);
}

export function membersOf({ flesh }: Pools): number {
  return Math.ceil(flesh / PER_MEMBER);
}

export function lessArmour(damage: number, armour: number): number {
  return Math.max(0, damage - armour);
}

/** `spared` members are out of harm's way, so damage beyond the pools of the others is lost. */
export function damageSquad(pools: Pools, hits: readonly number[], reading: Reading, spared: number = 0): Pools {
  const safe = poolsOf((pool) => Math.min(pools[pool], PER_MEMBER * spared));
  const exposed = poolsOf((pool) => pools[pool] - safe[pool]);
  const left = hits.reduce(reading === 'stack' ? stack : spill, exposed);
  return poolsOf((pool) => safe[pool] + left[pool]);
}

/** A lone creature's pools drain one after another. */
export function damageCreature(pools: Pools, hits: readonly number[]): Pools {
  return hits.reduce((left, hit) => drain(left, hit, () => 0).pools, pools);
}

/** One soldier takes all that they can before the next is touched. */
function stack(pools: Pools, damage: number): Pools {
  if (damage === 0 || pools.flesh === 0) return pools;
  const others = PER_MEMBER * (membersOf(pools) - 1);
  const { pools: after, unspent } = drain(pools, damage, () => others);
  return stack(after, unspent);
}

/** Every hit takes Attention and Energy to their next breakpoints, and the rest from Flesh. */
function spill(pools: Pools, damage: number): Pools {
  if (pools.flesh === 0) return pools;
  const breakpoint = (pool: Pool): number => Math.max(0, PER_MEMBER * (Math.ceil(pools[pool] / PER_MEMBER) - 1));
  return drain(pools, damage, (pool) => (pool === 'flesh' ? 0 : breakpoint(pool))).pools;
}

function drain(before: Pools, damage: number, floorOf: (pool: Pool) => number): { pools: Pools; unspent: number } {
  const pools = { ...before };
  let unspent = damage;
  for (const pool of POOLS) {
    const taken = Math.min(unspent, Math.max(0, pools[pool] - floorOf(pool)));
    pools[pool] -= taken;
    unspent -= taken;
  }
  return { pools, unspent };
}

/** The most that healing can bring a squad's pools to: the dead stay dead. */
export function healingLimit(pools: Pools): Pools {
  return poolsOf(() => PER_MEMBER * membersOf(pools));
}

/** A pool that is already over its limit, as under the spill reading it can be, is left alone. */
export function heal(pools: Pools, pool: Pool, amount: number, limit: Pools): Pools {
  return { ...pools, [pool]: Math.max(pools[pool], Math.min(limit[pool], pools[pool] + amount)) };
}

export function restoreMembers(pools: Pools, members: number): Pools {
  const wipedOut = pools.flesh === 0;
  return poolsOf((pool) => Math.min(FULL_POOL, (wipedOut ? 0 : pools[pool]) + PER_MEMBER * members));
}

/** The pools shared out among the ten, so that the last soldier with any Flesh is the one now falling. */
export function soldiersOf(pools: Pools): Pools[] {
  return Array.from({ length: SQUAD_MEMBERS }, (_, index) =>
    poolsOf((pool) => Math.max(0, Math.min(PER_MEMBER, pools[pool] - PER_MEMBER * index))),
  );
}

/** "45/48/50" */
export function writePools(pools: Pools): string {
  return POOLS.map((pool) => pools[pool]).join('/');
}

export function sumOf(pools: Pools): number {
  return POOLS.reduce((sum, pool) => sum + pools[pool], 0);
}

export function woundsOf(pools: Pools, full: Pools): WoundWord {
  return woundWord(pools.flesh === 0 ? 0 : sumOf(pools), sumOf(full));
}
