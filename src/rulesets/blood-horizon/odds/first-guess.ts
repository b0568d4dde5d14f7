import type { SeatId } from '../../../engine/people.ts';
import { warlordAt } from '../basics/warlords.ts';
import { estimateOf } from '../bots/scouting.ts';
import { UNKNOWN_SEAT } from '../knowledge/known.ts';
import { reaches } from '../map/places.ts';
import { hasAbility } from '../realm/army.ts';
import type { Conflict, Role, World } from '../state.ts';
import { membersOf } from '../war/conflicts.ts';

const USUAL_RAID = 2;

/**
 * Where a guess at the others on a side starts: their real units under open books, or else what a computer warlord
 * would suppose from their buildings. Null if the viewer is alone on that side.
 */
export function firstGuess(known: World, conflict: Conflict, role: Role, seat: SeatId | null): string[] | null {
  const { pack } = known;
  const others = membersOf(conflict[role]).filter((member) => member !== seat);
  if (others.length === 0) return null;
  if (others.includes(UNKNOWN_SEAT)) {
    const raider = Object.keys(pack.units).find((type) => hasAbility(pack, type, 'pillages'));
    return raider ? Array<string>(USUAL_RAID).fill(raider) : [];
  }
  return others.flatMap((member) => {
    const rival = warlordAt(known, member);
    if (!pack.settings.openBooks) return estimateOf(pack, rival).army;
    return rival.units.filter((unit) => reaches(known, rival, unit, conflict.target)).map(({ type }) => type);
  });
}
