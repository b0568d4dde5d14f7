import type { SeatId } from '../../../engine/people.ts';
import { worth } from '../basics/amounts.ts';
import { nameAt } from '../basics/warlords.ts';
import type { ProvinceId } from '../order.ts';
import type { Conflict, Role, Side, World } from '../state.ts';

export const ROLES = ['attacker', 'defender'] as const;

export function enemyOf(role: Role): Role {
  return role === 'attacker' ? 'defender' : 'attacker';
}

export function newConflict(
  world: World,
  kind: Conflict['kind'],
  target: ProvinceId,
  attacker: SeatId,
  defender: SeatId,
): Conflict {
  const side = (leader: SeatId): Side => ({ leader, allies: [], barred: [], commander: null });
  const length = kind === 'war' ? world.pack.settings.warLength : 0;
  const sides = { attacker: side(attacker), defender: side(defender) };
  return { kind, target, declared: world.turn, length, extended: {}, hastened: {}, ...sides };
}

export function warAt(world: World, target: ProvinceId): Conflict | undefined {
  return world.conflicts.find((conflict) => conflict.kind === 'war' && conflict.target === target);
}

/** The battle is fought at the end of this turn. Hastening cancels turns after all extensions, down to none. */
export function battleTurn(conflict: Conflict): number {
  return conflict.declared + Math.max(0, conflict.length + worth(conflict.extended) - worth(conflict.hastened));
}

export function isDue(world: World, conflict: Conflict): boolean {
  return battleTurn(conflict) <= world.turn;
}

export function membersOf(side: Side): SeatId[] {
  return [side.leader, ...side.allies];
}

/** The side that everyone knows a warlord to be on. A raider has none, unless they also join the defence. */
export function openRole(conflict: Conflict, seat: SeatId): Role | undefined {
  if (isMember(conflict.defender, seat)) return 'defender';
  return conflict.kind === 'war' && isMember(conflict.attacker, seat) ? 'attacker' : undefined;
}

function isMember({ leader, allies }: Side, seat: SeatId): boolean {
  return leader === seat || allies.includes(seat);
}

export function leaveSide(conflict: Conflict, seat: SeatId): void {
  for (const side of ROLES.map((role) => conflict[role])) {
    side.allies = side.allies.filter((ally) => ally !== seat);
    side.barred = side.barred.filter((barred) => barred !== seat);
    if (side.commander === seat) side.commander = null;
  }
}

export function isRaidBy(conflict: Conflict, seat: SeatId): boolean {
  return conflict.kind === 'raid' && conflict.attacker.leader === seat;
}

/** The wars and raids that a warlord has a part in, open or secret. */
export function conflictsOf(world: World, seat: SeatId): Conflict[] {
  return world.conflicts.filter((conflict) => openRole(conflict, seat) !== undefined || isRaidBy(conflict, seat));
}

/** Whether the turn should pause for it: it is new, or its battle is now. */
export function needsPlans(world: World, conflict: Conflict): boolean {
  return conflict.declared === world.turn || isDue(world, conflict);
}

/** Those whom everyone knows to be taking part, which leaves out a raider. */
export function openMembers(conflict: Conflict): SeatId[] {
  return [...(conflict.kind === 'war' ? membersOf(conflict.attacker) : []), ...membersOf(conflict.defender)];
}

/** "the war for P1", or "the raid on P2". */
export function conflictTitle({ kind, target }: Pick<Conflict, 'kind' | 'target'>): string {
  return kind === 'war' ? `the war for ${target}` : `the raid on ${target}`;
}

export const UNKNOWN_RAIDERS = 'Unknown raiders';

/** Who is on a side, as the public may know it. */
export function sideNames(world: World, conflict: Conflict, role: Role): string[] {
  if (conflict.kind === 'raid' && role === 'attacker') return [UNKNOWN_RAIDERS];
  return membersOf(conflict[role]).map((seat) => nameAt(world, seat));
}

/** Those whom everyone knows to be on a side, its leader first. Raiders are never among them. */
export function namedMembers(conflict: Conflict, role: Role): SeatId[] {
  return conflict.kind === 'raid' && role === 'attacker' ? [] : membersOf(conflict[role]);
}
