import { distance, squareName } from '../state/squares.ts';
import { type Fight, onMap } from './battlefield.ts';
import { breakOff } from './engagement.ts';
import { isBlindTo, passableSteps, type Reach } from './ground.ts';
import { clearFog, expose, tellApart } from './hiding.ts';
import type { Unit } from './unit.ts';

/** Takes an army along a route. One that players planned may meet what they could not see, and then it stops short. */
export function travel(fight: Fight, unit: Unit, route: Reach, verb: string): void {
  const isUnsure = unit.players.length > 0 && (fight.fog.size > 0 || fight.units.some(({ isHidden }) => isHidden));
  if (!isUnsure) {
    arrive(fight, unit, route, verb);
    return;
  }
  const planned = stepsOf(route);
  const walked = passableSteps(fight, unit, planned);
  const end = walked.at(-1);
  const barred = planned[walked.length];
  if (!unit.isHidden) clearFog(fight, planned.slice(0, walked.length + 1));
  if (end) arrive(fight, unit, end, verb);
  if (!barred) return;
  fight.say(unit, () => `${unit.name} stops short of ${squareName(route)}.`, 'warning');
  const met = onMap(fight).find((other) => isBlindTo(unit, other) && distance(other.piece.at, barred) === 0);
  if (met) expose(fight, met);
}

function stepsOf(route: Reach): Reach[] {
  return route.from ? [...stepsOf(route.from), route] : [];
}

function arrive(fight: Fight, unit: Unit, { x, y, cost }: Pick<Reach, 'x' | 'y' | 'cost'>, verb: string): void {
  const [from, wasHidden] = [unit.piece.at, unit.isHidden];
  const to = squareName({ x, y });
  breakOff(fight, unit);
  if (!wasHidden && fight.fog.has(to)) fight.say(unit, () => `${unit.name} passes out of sight.`);
  unit.piece.at = { x, y };
  unit.piece.thisRound.moved += cost;
  if (wasHidden && !unit.isHidden) {
    tellApart(fight, unit);
    fight.say(unit, () => `${unit.name} comes into sight on ${to}.`, 'warning');
  } else fight.say(unit, () => `${unit.name} ${verb} from ${squareName(from)} to ${to}.`);
}
