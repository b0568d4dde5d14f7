import type { SeatId } from '../../../engine/people.ts';
import { reaches } from '../map/places.ts';
import { inPlay } from '../realm/army.ts';
import type { Conflict, Role, Unit, Warlord, World } from '../state.ts';
import { membersOf, openRole } from '../war/conflicts.ts';

export interface Soldier {
  owner: Warlord;
  unit: Unit;
}

/** The units that come to one battle, by seat and then oldest first. */
export type Muster = Record<Role, Soldier[]>;

/** Shares every army among these battles before any is fought, since a unit fights only once a turn. */
export function musterArmies(world: World, battles: Conflict[]): Map<Conflict, Muster> {
  const musters = new Map<Conflict, Muster>(battles.map((battle) => [battle, { attacker: [], defender: [] }]));
  for (const owner of world.warlords.filter(({ retired }) => !retired)) {
    const own = battles.filter((battle) => openRole(battle, owner.seat));
    for (const unit of inPlay(owner)) {
      const raiding = unit.duty?.kind === 'raid';
      if (!raiding && own.length === 0) continue;
      const inReach = own.filter(({ target }) => reaches(world, owner, unit, target));
      const battle = raiding ? raidFor(battles, owner.seat, unit) : battleFor(inReach, owner.seat, unit);
      const role = battle && (raiding ? 'attacker' : openRole(battle, owner.seat));
      if (battle && role) musters.get(battle)?.[role].push({ owner, unit });
    }
  }
  return musters;
}

function raidFor(battles: Conflict[], seat: SeatId, unit: Unit): Conflict | undefined {
  return battles.find(
    ({ kind, target, attacker }) => kind === 'raid' && target === unit.duty?.at && membersOf(attacker).includes(seat),
  );
}

/** Where it is assigned, else in defence of its owner's land, else in the oldest war. Wars come before raids. */
function battleFor(battles: Conflict[], seat: SeatId, unit: Unit): Conflict | undefined {
  if (battles.length === 1) return battles[0];
  const ranked = battles.toSorted((a, b) => Number(a.kind === 'raid') - Number(b.kind === 'raid'));
  return (
    ranked.find(({ target }) => target === unit.duty?.at) ??
    ranked.find(({ defender }) => defender.leader === seat) ??
    ranked[0]
  );
}
