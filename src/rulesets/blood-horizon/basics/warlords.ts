import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Warlord, World } from '../state.ts';

export function warlordAt(world: World, seat: SeatId): Warlord {
  return world.warlords.find((warlord) => warlord.seat === seat) ?? refuse(`No warlord sits at seat ${seat}.`);
}

export function nameAt(world: World, seat: SeatId): string {
  return warlordAt(world, seat).name;
}

/** A world in which to try a realm order on a copy of one warlord, leaving no news and no question behind. */
export function withWarlord(world: World, warlord: Warlord): World {
  return {
    ...world,
    warlords: world.warlords.map((other) => (other.seat === warlord.seat ? warlord : other)),
    news: [],
    questions: [],
  };
}

/** A warlord with no land is out, until the referee gives them some. */
export function isPlaying(warlord: Warlord): boolean {
  return !warlord.retired && (warlord.foreign || warlord.provinces.length > 0);
}

export function playing(world: World): Warlord[] {
  return world.warlords.filter(isPlaying);
}

/** Those who can win, which invaders cannot. */
export function players(world: World): Warlord[] {
  return playing(world).filter(({ foreign }) => !foreign);
}

export function timesUsed(warlord: Warlord, thing: string): number {
  return warlord.used[thing] ?? 0;
}

export function markUsed(warlord: Warlord, thing: string, times: number = 1): void {
  warlord.used[thing] = timesUsed(warlord, thing) + times;
}

/** For what a setting allows only so often in a turn. `thing` is a plural, such as "raids". */
export function requireAllowance(warlord: Warlord, thing: string, perTurn: number | null, wanted: number = 1): void {
  const used = timesUsed(warlord, thing);
  if (perTurn !== null && used + wanted > perTurn)
    refuse(`The limit on ${thing} is ${perTurn} a turn, and this would make ${used + wanted}.`);
}
