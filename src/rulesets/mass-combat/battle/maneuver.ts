import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { unmetNeed } from '../army/limits.ts';
import { entryNamed, namesOf, standardStrategy } from '../content/lookup.ts';
import { distance, type Square, squareName } from '../state/squares.ts';
import { type Battlefield, type Fight, onMap, unitWithId } from './battlefield.ts';
import { type Check, moraleBonus, passesMorale } from './checks.ts';
import { disengageChecks, passesAll } from './engagement.ts';
import {
  canEnter,
  HALVES,
  isBlindTo,
  isOnField,
  isUnexplored,
  movementLeft,
  type Reach,
  search,
  stepToward,
} from './ground.ts';
import { travel } from './travel.ts';
import { terrainAt, type Unit } from './unit.ts';

function isRetreating({ battle }: Battlefield, { piece }: Unit): boolean {
  return piece.feint?.round === battle.round;
}

/** The army whose false retreat this one must chase. */
export function lureOf(field: Battlefield, unit: Unit): Unit | undefined {
  return field.units.find(
    (other) => isRetreating(field, other) && other.piece.feint?.target === unit.id && other.isInSight,
  );
}

export function whyNotMove(field: Battlefield, unit: Unit): string | null {
  const lure = lureOf(field, unit);
  if (unit.piece.lastStand) return `${unit.name} is making its last stand.`;
  if (lure) return `${unit.name} must chase ${lure.name}, and does so as the phase ends.`;
  return unit.piece.thisRound.pinned ? `${unit.name} has failed to disengage this round.` : null;
}

export function whyNotWithdraw(field: Battlefield, unit: Unit): string | null {
  if (unit.isEngaged) return `${unit.name} is Engaged, and must disengage a round before it withdraws.`;
  if (unit.piece.thisRound.moved > 0) return `${unit.name} has moved, and withdraws only in place of moving.`;
  return whyNotMove(field, unit);
}

export function checksToMove(field: Battlefield, unit: Unit): Check[] {
  return isRetreating(field, unit) ? [] : disengageChecks(field, unit);
}

/** The way to a square, or a refusal that says what is in the way. */
export function routeTo(field: Battlefield, unit: Unit, to: Square): Reach {
  const name = squareName(to);
  if (!isOnField(field.battle, to)) refuse(`${name} is off the map.`);
  const holder = onMap(field).find((other) => distance(other.piece.at, to) === 0 && !isBlindTo(unit, other));
  if (holder) refuse(`${holder.name} is on ${name}.`);
  if (!isUnexplored(field, unit, to) && !canEnter(field, unit, to)) {
    refuse(`${unit.name} cannot cross ${terrainAt(field.pack, field.battle, to).name}.`);
  }
  const route = search(field, unit, Number.POSITIVE_INFINITY, (reach) => distance(reach, to) === 0);
  if (!route) refuse(`${unit.name} has no way through to ${name}.`);
  const left = movementLeft(unit);
  if (route.cost <= left) return route;
  return refuse(`${name} is ${route.cost / HALVES} away for ${unit.name}, which has ${left / HALVES} Maneuver left.`);
}

export function move(fight: Fight, unit: Unit, route: Reach): void {
  if (passesAll(fight, unit, checksToMove(fight, unit))) {
    travel(fight, unit, route, 'moves');
    return;
  }
  unit.piece.thisRound.pinned = true;
  fight.say(unit, () => `${unit.name} stays Engaged.`);
}

/** The chase comes last, whichever side moved first, because only then is it known where it leads. */
export function giveChase(fight: Fight): void {
  for (const lure of onMap(fight).filter((unit) => isRetreating(fight, unit) && !unit.isHidden)) {
    const chaser = unitWithId(fight, lure.piece.feint?.target ?? null);
    if (!chaser?.isOnMap || chaser.piece.lastStand) continue;
    const route = stepToward(fight, chaser, [lure.piece.at], 1);
    if (route) travel(fight, chaser, route, `chases ${lure.name}`);
  }
}

function whyOrdersAreFixed({ battle }: Battlefield, unit: Unit): string | null {
  const cause = unit.piece.ambushed && battle.round === 1 ? 'Ambushed' : unit.trait('mindless')?.name;
  return cause ? `${unit.name} keeps standard strategy and no tactical action (${cause}).` : null;
}

/** Any in its first round, and afterwards those within a step of where it began the round. */
export function strategiesOpenTo(field: Battlefield, unit: Unit): string[] {
  const { strategies } = field.pack;
  if (whyOrdersAreFixed(field, unit)) return [standardStrategy(field.pack).name];
  const names = namesOf(strategies);
  if (unit.piece.firstRound === field.battle.round) return names;
  const opening = names.indexOf(unit.piece.thisRound.openingStrategy);
  return names.slice(Math.max(0, opening - 1), opening + 2);
}

export function chooseStrategy(fight: Fight, unit: Unit, typed: string): void {
  const { name } = entryNamed(fight.pack, 'strategies', typed);
  const open = strategiesOpenTo(fight, unit);
  if (!open.includes(name)) {
    refuse(whyOrdersAreFixed(fight, unit) ?? `Strategy moves one step a round: ${joinWords(open, 'or')}.`);
  }
  unit.piece.strategy = name;
  fight.say(unit, () => `${unit.name} takes the ${name} strategy.`);
}

export function whyNotTactic(field: Battlefield, unit: Unit, name: string | null): string | null {
  const { piece, army, sheet } = unit;
  if (name === piece.tactic) return `${unit.name} already has ${name ?? 'no tactical action'}.`;
  if (piece.thisRound.triedTactic) return `${unit.name} has made its one check to change tactical action this round.`;
  if (name === null) return whyOrdersAreFixed(field, unit);
  const { tactics } = army.design;
  if (!tactics.includes(name)) {
    return `${unit.name} does not know ${name}. It knows ${joinWords(tactics) || counted(0, 'tactical action')}.`;
  }
  const need = unmetNeed(entryNamed(field.pack, 'tactics', name), sheet);
  return need ? `${name} needs ${need}.` : whyOrdersAreFixed(field, unit);
}

/** Null in the army's first round, when it chooses freely. */
export function tacticCheck(field: Battlefield, unit: Unit): Check | null {
  if (unit.piece.firstRound === field.battle.round) return null;
  return { name: 'Morale check', bonus: moraleBonus(field, unit), dc: field.pack.settings.tacticDc };
}

export function chooseTactic(fight: Fight, unit: Unit, name: string | null): void {
  const check = tacticCheck(fight, unit);
  if (check) unit.piece.thisRound.triedTactic = true;
  if (check && !passesMorale(fight, unit, 'to change tactical action', check.dc)) return;
  unit.piece.tactic = name;
  fight.say(unit, () => `${unit.name} uses ${name ?? 'no tactical action'}.`);
}
