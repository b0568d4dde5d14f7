import type { SeatId } from '../../../engine/people.ts';
import { Refusal, refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { writeUnits } from '../basics/amounts.ts';
import { announce, inform } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { nameAt, warlordAt } from '../basics/warlords.ts';
import { reaches, tooFar } from '../map/places.ts';
import type { OrderOf, ProvinceId } from '../order.ts';
import { hasAbility, inPlay, inTraining, pickUnits } from '../realm/army.ts';
import { extensionLimit } from '../realm/limits.ts';
import type { Conflict, Side, Unit, Warlord, World } from '../state.ts';
import { requireFreeToAttack } from '../treaties/bonds.ts';
import { battleTurn, conflictTitle, membersOf, openRole } from './conflicts.ts';

// Allies, commanders, a war's length, and who fights where. These orders see only the sides that are public, so no
// answer can say who is behind a raid.

/** The battle that an order is about does not exist. While orders are still being filed, it yet may. */
export class NoSuchBattle extends Refusal {}

interface Front {
  conflict: Conflict;
  side: Side;
}

export function join(world: World, warlord: Warlord, order: OrderOf<'join'>): Done {
  const friend = nameAt(world, order.leader);
  if (order.leader === warlord.seat) refuse('You cannot join yourself.');
  const { at, fronts } = frontsOf(world, order.leader, order.at, `${friend} has`);
  for (const { conflict, side } of fronts) {
    const role = openRole(conflict, warlord.seat);
    if (role && conflict[role] !== side) refuse(`You are on the other side of ${conflictTitle(conflict)}.`);
    if (!role && side === conflict.attacker) requireFreeToAttack(world, warlord.seat, conflict.defender.leader);
    if (side.barred.includes(warlord.seat)) refuse(`You are barred from ${friend}'s side at ${at}.`);
  }
  const joined = fronts.filter(({ side }) => !membersOf(side).includes(warlord.seat));
  for (const { side } of joined) side.allies.push(warlord.seat);
  if (joined.length === 0) return { result: 'You are on that side already.', at };
  announce(world, 'ally joins', { who: warlord.seat, whom: order.leader, place: at });
  return {
    result: "Your units will fight in the commander's line.",
    at,
    warnings: tooFar(world, warlord, inPlay(warlord), at),
  };
}

export function bar(world: World, warlord: Warlord, order: OrderOf<'bar'>): Done {
  const ally = warlordAt(world, order.ally);
  const { at, fronts } = frontsOf(world, warlord.seat, order.at);
  for (const { side } of fronts) {
    if (![side.leader, side.commander].includes(warlord.seat)) refuse('Only a leader or a commander may bar an ally.');
    if ([side.leader, warlord.seat].includes(ally.seat)) refuse(`${ally.name} leads that side, and cannot be barred.`);
  }
  if (fronts.some(({ side }) => side.allies.includes(ally.seat))) {
    announce(world, 'ally barred', { who: warlord.seat, whom: ally.seat, place: at });
    inform(ally, `${warlord.name} bars you from the battle at ${at}.`);
  }
  for (const { side } of fronts) {
    side.allies = side.allies.filter((seat) => seat !== ally.seat);
    side.barred = [...new Set([...side.barred, ally.seat])];
    if (side.commander === ally.seat) side.commander = null;
  }
  return { result: `${ally.name} cannot fight on your side there.`, at };
}

export function nameCommander(world: World, warlord: Warlord, order: OrderOf<'commander'>): Done {
  const commander = nameAt(world, order.commander);
  const { at, fronts } = frontsOf(world, warlord.seat, order.at);
  for (const { side } of fronts) {
    if (side.leader !== warlord.seat) refuse(`Only ${nameAt(world, side.leader)} may name that side's commander.`);
    if (!membersOf(side).includes(order.commander)) throw new NoSuchBattle(`${commander} has not joined you at ${at}.`);
  }
  for (const { side } of fronts) side.commander = order.commander === side.leader ? null : order.commander;
  announce(world, 'commander named', { who: warlord.seat, whom: order.commander, place: at });
  return { result: `${commander}'s plan will count, so long as they field a unit.`, at };
}

export function extend(world: World, warlord: Warlord, order: OrderOf<'extend'>): Done {
  const war = warOf(world, warlord, order.at);
  if (war.declared !== world.turn)
    refuse(`A war is extended only in the turn that it is declared, turn ${war.declared}.`);
  const limit = extensionLimit(world.pack, warlord);
  const turns = (war.extended[warlord.seat] ?? 0) + order.turns;
  if (turns > limit) refuse(`That would add ${counted(turns, 'turn')}, and your active fortresses allow ${limit}.`);
  war.extended[warlord.seat] = turns;
  announce(world, 'war extended', { who: warlord.seat, place: war.target, turns: counted(order.turns, 'turn') });
  return changedLength(world, war);
}

export function hasten(world: World, warlord: Warlord, order: OrderOf<'hasten'>): Done {
  const war = warOf(world, warlord, order.at);
  const limit = inPlay(warlord).filter(({ type }) => hasAbility(world.pack, type, 'hastens')).length;
  const turns = (war.hastened[warlord.seat] ?? 0) + order.turns;
  if (turns > limit)
    refuse(`That would cancel ${counted(turns, 'turn')}, and your war machines in play allow ${limit}.`);
  war.hastened[warlord.seat] = turns;
  announce(world, 'war hastened', { who: warlord.seat, place: war.target, turns: counted(order.turns, 'turn') });
  return changedLength(world, war);
}

/** Replaces any earlier assignment of these types to this battle. Units with no other duty are taken first. */
export function assign(world: World, warlord: Warlord, order: OrderOf<'assign'>): Done {
  const { at } = frontsOf(world, warlord.seat, order.at);
  const pool = [...inPlay(warlord), ...inTraining(warlord)].filter(({ duty }) => duty?.kind !== 'raid');
  const elsewhere = pool.filter(({ duty }) => duty !== null && duty.at !== at);
  const preferred = [...pool.filter((unit) => !elsewhere.includes(unit)), ...elsewhere];
  const isFar = (unit: Unit): number => Number(!reaches(world, warlord, unit, at));
  const units = pickUnits(
    world.pack,
    preferred.sort((a, b) => isFar(a) - isFar(b)),
    order.units,
    'that are not raiding',
  );

  for (const unit of pool) if (unit.duty?.at === at && unit.type in order.units) unit.duty = null;
  for (const unit of units) unit.duty = { kind: 'battle', at };
  return {
    result: `${writeUnits(world.pack, order.units)} will fight there when that battle comes.`,
    at,
    warnings: tooFar(world, warlord, units, at),
  };
}

/** A warlord's sides in the battles for one province: the one named, or else their only one. */
function frontsOf(
  world: World,
  seat: SeatId,
  named: ProvinceId | undefined,
  subject: string = 'You have',
): { at: ProvinceId; fronts: Front[] } {
  const fronts = world.conflicts.flatMap((conflict) => {
    const role = openRole(conflict, seat);
    return role && conflict.target === (named ?? conflict.target) ? [{ conflict, side: conflict[role] }] : [];
  });
  const targets = [...new Set(fronts.map(({ conflict }) => conflict.target))];
  const [at, second] = targets;
  if (!at) throw new NoSuchBattle(`${subject} no battle${named ? ` at ${named}` : ''}.`);
  if (second) refuse(`Say which battle: at ${joinWords(targets, 'or')}.`);
  return { at, fronts };
}

function warOf(world: World, warlord: Warlord, named: ProvinceId | undefined): Conflict {
  const { fronts } = frontsOf(world, warlord.seat, named);
  const war = fronts.find(({ conflict }) => conflict.kind === 'war');
  return war?.conflict ?? refuse('A raid is always fought at once.');
}

function changedLength(world: World, war: Conflict): Done {
  return { result: `So far, that puts the battle on turn ${Math.max(world.turn, battleTurn(war))}.`, at: war.target };
}
