import { PUBLIC, REFEREE_ONLY } from '../../../../engine/notice.ts';
import type { SeatId } from '../../../../engine/people.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { isPlaying, warlordAt } from '../../basics/warlords.ts';
import type { ProvinceId } from '../../order.ts';
import { holding } from '../../realm/provinces.ts';
import type { Conflict, Warlord, World } from '../../state.ts';
import { battleTurn, conflictTitle, newConflict, openRole, ROLES, warAt } from '../../war/conflicts.ts';
import type { EditOf } from '../edit.ts';
import { inPublic, type Ruling } from './ruling.ts';

type Battle = Pick<Conflict, 'kind' | 'target'>;

export function startWar(world: World, { seat, target, turn }: EditOf<'start war'>): Ruling {
  const attacker = requirePlaying(warlordAt(world, seat));
  const defender = requirePlaying(holding(world, target).owner);
  if (defender.seat === seat) refuse(`${target} is ${attacker.name}'s own province.`);
  if (warAt(world, target)) refuse(`There is already a war for ${target}.`);
  const war = newConflict(world, 'war', target, seat, defender.seat);
  if (turn !== undefined) fixBattle(world, war, turn);
  world.conflicts.push(war);
  const when =
    world.phase === 'setup' && turn === undefined ? '' : ` The battle is at the end of turn ${battleTurn(war)}.`;
  return inPublic(`By the referee's word, ${attacker.name} is at war with ${defender.name} for ${target}.${when}`);
}

export function setBattleTurn(world: World, { target, turn }: EditOf<'set battle turn'>): Ruling {
  fixBattle(world, requireWar(world, target), turn);
  return inPublic(`The referee moves the battle for ${target} to the end of turn ${turn}.`);
}

export function setSide(world: World, { target, seat, role }: EditOf<'set side'>): Ruling {
  const war = requireWar(world, target);
  const ally = warlordAt(world, seat);
  if (ROLES.some((side) => war[side].leader === seat))
    refuse(`${ally.name} leads a side in that war. Cancel the war instead.`);
  if (role === null && !openRole(war, seat)) refuse(`${ally.name} has no part in ${conflictTitle(war)}.`);
  leaveSide(war, seat);
  if (role === null) return inPublic(`The referee takes ${ally.name} out of ${conflictTitle(war)}.`);
  war[role].allies.push(requirePlaying(ally).seat);
  return inPublic(`The referee puts ${ally.name} with the ${role}s in ${conflictTitle(war)}.`);
}

export function cancelBattle(world: World, edit: EditOf<'cancel battle'>): Ruling {
  if (!world.conflicts.some((conflict) => isSame(conflict, edit)))
    refuse(`There is no ${edit.kind} at ${edit.target}.`);
  callOff(world, (conflict) => isSame(conflict, edit));
  return inPublic(`The referee calls off ${conflictTitle(edit)}.`);
}

/**
 * The battle need not be declared yet, since without the pause it is declared and fought in one resolve. Only the
 * referee is told now; the battle's report gives the verdict, and the reason if that is for the public.
 */
export function giveVerdict(world: World, edit: EditOf<'verdict'>): Ruling {
  const { kind, target, result } = edit;
  holding(world, target);
  const later = world.conflicts.find((conflict) => isSame(conflict, edit) && battleTurn(conflict) > world.turn);
  if (later) refuse(`That battle is on turn ${battleTurn(later)}, and a verdict lasts only for the present turn.`);
  world.verdicts = world.verdicts.filter((verdict) => !isSame(verdict, edit));
  if (result === null) return { text: `The dice will decide ${conflictTitle(edit)}.`, audience: REFEREE_ONLY };
  world.verdicts.push({
    kind,
    target,
    result,
    reason: (edit.audience ?? PUBLIC) === PUBLIC ? (edit.reason ?? null) : null,
  });
  const outcome = result === 'draw' ? 'is a draw' : `goes to the ${result}`;
  return { text: `If it is fought this turn, ${conflictTitle(edit)} ${outcome}.`, audience: REFEREE_ONLY };
}

/** Raiders who were out on one of these come home, and are free to fight elsewhere. */
export function callOff(world: World, isOff: (conflict: Conflict) => boolean): void {
  for (const { kind, target, attacker } of world.conflicts.filter(isOff)) {
    const band = kind === 'raid' ? warlordAt(world, attacker.leader).units : [];
    for (const unit of band) if (unit.duty?.kind === 'raid' && unit.duty.at === target) unit.duty = null;
  }
  world.conflicts = world.conflicts.filter((conflict) => !isOff(conflict));
}

export function leaveSide(conflict: Conflict, seat: SeatId): void {
  for (const side of ROLES.map((role) => conflict[role])) {
    side.allies = side.allies.filter((ally) => ally !== seat);
    side.barred = side.barred.filter((barred) => barred !== seat);
    if (side.commander === seat) side.commander = null;
  }
}

/** It overrides the extending and hastening so far. */
function fixBattle(world: World, war: Conflict, turn: number): void {
  if (turn < world.turn) refuse(`Turn ${turn} is over. The earliest is turn ${world.turn}.`);
  war.length = turn - war.declared;
  war.extended = {};
  war.hastened = {};
}

function requireWar(world: World, target: ProvinceId): Conflict {
  return warAt(world, target) ?? refuse(`There is no war for ${target}.`);
}

function requirePlaying(warlord: Warlord): Warlord {
  return isPlaying(warlord) ? warlord : refuse(`${warlord.name} is out of the game.`);
}

function isSame(a: Battle, b: Battle): boolean {
  return a.kind === b.kind && a.target === b.target;
}
