import type { SeatId } from '../../../engine/people.ts';
import { players, warlordAt } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import type { ProvinceId } from '../order.ts';
import type { Warlord, World } from '../state.ts';
import { addPoints, publicTracks, tierOf } from './progress.ts';

// How knowledge spreads, besides by trade. It goes by tiers, which are public, so what is learned betrays no points.

function spreadingTracks(pack: Pack): string[] {
  return publicTracks(pack).filter((track) => pack.tracks[track]?.spreads);
}

export function learnByConquest(world: World, victor: Warlord, loser: Warlord, place: ProvinceId): void {
  const { pack } = world;
  for (const track of victor.foreign ? [] : spreadingTracks(pack)) {
    const lead = Math.max(0, tierOf(pack, loser, track) - tierOf(pack, victor, track));
    addPoints(world, victor, track, lead * pack.settings.conquestSpread, `Learned by taking ${place}`);
  }
}

/** Everyone is judged before anyone learns, so the order of seats does not matter. */
export function learnFromAllies(world: World, alliesOf: (seat: SeatId) => SeatId[]): void {
  const { pack } = world;
  if (pack.settings.allySpread === 0) return;
  for (const track of spreadingTracks(pack)) {
    const learners = players(world).filter((warlord) =>
      alliesOf(warlord.seat).some((ally) => tierOf(pack, warlordAt(world, ally), track) > tierOf(pack, warlord, track)),
    );
    for (const learner of learners) addPoints(world, learner, track, pack.settings.allySpread, 'Learned from an ally');
  }
}
