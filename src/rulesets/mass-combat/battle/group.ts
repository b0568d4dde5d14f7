import type { Square } from '../state/squares.ts';
import { attack, whyNoAttack } from './actions.ts';
import { enemiesOf, type Fight } from './battlefield.ts';
import { stepToward } from './ground.ts';
import { move, whyNotMove } from './maneuver.ts';
import { attacksOpenTo, bestAttack, rangeNow } from './targets.ts';
import type { Unit } from './unit.ts';

export interface Aim {
  target?: Unit | undefined;
  to?: Square | undefined;
}

/** Carries out one army's part in an order to several. It returns why the army cannot, and then leaves it its turn. */
type Part = (fight: Fight, unit: Unit, aim: Aim) => string | null;

export const GROUP_ORDERS: Record<'advance' | 'hold' | 'attack', Part> = {
  advance: (fight, unit, aim) =>
    fight.battle.phase === 'maneuver' ? approach(fight, unit, aim, 1) : 'Armies advance in the Maneuver phase.',
  hold,
  attack: (fight, unit, aim) =>
    fight.battle.phase === 'maneuver'
      ? approach(fight, unit, aim, Math.max(1, rangeNow(fight, unit)))
      : strike(fight, unit, aim),
};

export function hold(fight: Fight, unit: Unit): null {
  unit.piece.done = true;
  fight.say(unit, () => `${unit.name} holds.`);
  return null;
}

/** An Engaged army leaves its melee only if it is sent to a square. */
function approach(fight: Fight, unit: Unit, { target, to }: Aim, range: number): string | null {
  const objection = whyNotMove(fight, unit);
  if (objection) return objection;
  const goals = to ? [to] : (target ? [target] : enemiesOf(fight, unit)).map(({ piece }) => piece.at);
  if (goals.length === 0) return `${unit.name} has no enemy in sight.`;
  const route = unit.isEngaged && !to ? undefined : stepToward(fight, unit, goals, to ? 0 : range);
  if (!route) return hold(fight, unit);
  move(fight, unit, route);
  unit.piece.done = true;
  return null;
}

function strike(fight: Fight, unit: Unit, { target }: Aim): string | null {
  const planned = bestAttack(attacksOpenTo(fight, unit).filter((each) => each.target === (target ?? each.target)));
  if (!planned) return target ? whyNoAttack(fight, unit, target, null) : `${unit.name} has no target in this phase.`;
  attack(fight, planned);
  return null;
}
