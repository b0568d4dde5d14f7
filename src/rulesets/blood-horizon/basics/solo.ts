import { refuse } from '../../../engine/refusal.ts';
import type { Pack } from '../content/schema.ts';
import type { Warlord, World } from '../state.ts';
import { playing } from './warlords.ts';

// A game with the `solo` setting has no referee, so it refuses whatever would wait for one.

export function hasReferee({ settings }: Pack): boolean {
  return !settings.solo;
}

/** `instead` says what the player can do about it. */
export function requireReferee(pack: Pack, instead: string): void {
  if (!hasReferee(pack)) refuse(`A solo game has no referee. ${instead}`);
}

/** Friends may share a game that has no referee. This is true only where there is nobody to talk to. */
export function isPlayedAlone({ pack, warlords, openSeats }: World): boolean {
  const people = warlords.filter(({ computer, foreign }) => !foreign && (!computer || computer.covering));
  return !hasReferee(pack) && people.length + openSeats.length <= 1;
}

/** Those with whom a warlord can trade or sign a treaty. */
export function partnersFor(world: World, { seat }: Warlord): Warlord[] {
  return playing(world).filter((other) => other.seat !== seat && makesDeals(world.pack, other));
}

export function requireMakesDeals(pack: Pack, partner: Warlord): void {
  if (!makesDeals(pack, partner)) refuse(`${partner.name} will deal with nobody. Only a war can move them.`);
}

/** Invaders and rebels speak only through a referee. Without one they hold what they took, and defend it. */
function makesDeals(pack: Pack, { foreign }: Warlord): boolean {
  return !foreign || hasReferee(pack);
}
