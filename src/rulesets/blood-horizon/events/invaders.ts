import { announce, inform } from '../basics/news.ts';
import { isPlaying } from '../basics/warlords.ts';
import { unitsOf } from '../realm/army.ts';
import { addFaction, hasFreeSeat, isNameTaken } from '../realm/setup.ts';
import type { ActiveEvent, Conflict, Warlord, World } from '../state.ts';
import { conflictsOf, newConflict, warAt } from '../war/conflicts.ts';
import type { EventEffectOf } from './course.ts';

/** A province has one war at a time, and a faction needs a seat. Until there is room, the invaders wait. */
export function canInvade(world: World, { province }: Pick<ActiveEvent, 'province'>): boolean {
  return province !== null && !warAt(world, province) && hasFreeSeat(world);
}

export function invade(world: World, victim: Warlord, event: ActiveEvent, effect: EventEffectOf<'invasion'>): void {
  const { province: target } = event;
  if (target === null || warAt(world, target)) return;
  const invader = sendFaction(world, victim, { ...effect, target, length: event.last - world.turn });
  announce(world, 'invasion', { who: invader.seat, whom: victim.seat, place: target });
  inform(victim, `${invader.name} declares war on you for ${target}.`);
}

type Attack = Omit<EventEffectOf<'invasion'>, 'type'> & Pick<Conflict, 'target' | 'length'>;

/** From here on it is an ordinary war, and the referee may give the faction any order. */
export function sendFaction(
  world: World,
  victim: Warlord,
  { faction, units, stance, target, length }: Attack,
): Warlord {
  const invader = factionCalled(world, faction);
  for (const unit of unitsOf(units)) invader.units.push({ ...unit, duty: { kind: 'battle', at: target } });
  invader.retired = false;
  invader.plans[target] = { stance };
  world.conflicts.push({ ...newConflict(world, 'war', target, invader.seat, victim.seat), length });
  return invader;
}

/** Invaders who have won land stay and defend it, and a referee may give them orders. The rest leave with their last war. */
export function dismissInvaders(world: World): void {
  for (const faction of world.warlords.filter((warlord) => warlord.foreign && isPlaying(warlord))) {
    if (faction.provinces.length > 0 || conflictsOf(world, faction.seat).length > 0) continue;
    faction.retired = true;
    faction.units = [];
    announce(world, 'invaders leave', { who: faction.seat });
  }
}

/** A faction that has come before comes again under its old seat. */
function factionCalled(world: World, wanted: string): Warlord {
  for (let number = 1; ; number += 1) {
    const name = number === 1 ? wanted : `${wanted.slice(0, 55)} ${number}`;
    const known = world.warlords.find((warlord) => warlord.foreign && warlord.name === name);
    if (known) return known;
    if (!isNameTaken(world, name)) return addFaction(world, name);
  }
}
