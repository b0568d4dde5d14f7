import type { ProvinceId } from '../order.ts';
import { provinceEffects } from '../realm/effects.ts';
import type { Atlas, World } from '../state.ts';
import { neighboursOf } from './neighbours.ts';

/** All that a march depends on. It is public, so everyone works out the same routes. */
export interface Country {
  atlas: Atlas;
  /** The further provinces that a unit may move for passing through each province with a road. */
  roads: Map<ProvinceId, number>;
}

/** The provinces entered in each turn of a march. It is empty for a unit that is there already. */
export type Route = ProvinceId[][];

interface Step {
  at: ProvinceId;
  turn: number;
  /** The best road passed through so far this turn. */
  extra: number;
  before: Step | null;
}

/** A road serves whoever uses it, and whether or not its province is active. */
export function countryOf({ pack, map, warlords }: World): Country {
  const roads = new Map<ProvinceId, number>();
  for (const province of pack.settings.strategicMap ? warlords.flatMap(({ provinces }) => provinces) : []) {
    const extras = provinceEffects(pack, province, 'road').map(({ effect }) => effect.extra);
    if (extras.length > 0) roads.set(province.id, Math.max(...extras));
  }
  return { atlas: map, roads };
}

/** The way that takes the fewest turns, or null if there is none. */
export function findRoute(country: Country, from: ProvinceId, to: ProvinceId, speed: number): Route | null {
  for (const step of camps(country, from, speed)) if (step.at === to) return routeOf(step);
  return null;
}

/** Everywhere else that a unit can get to this turn. */
export function withinATurn(country: Country, from: ProvinceId, speed: number): ProvinceId[] {
  const found: ProvinceId[] = [];
  for (const { at, turn } of camps(country, from, speed)) {
    if (turn > 1) break;
    if (turn === 1) found.push(at);
  }
  return found;
}

/** Each province, by the first step to reach it, the soonest first. */
function* camps(country: Country, from: ProvinceId, speed: number): Generator<Step> {
  const reached = new Set([from]);
  let frontier: Step[] = speed > 0 ? [{ at: from, turn: 0, extra: 0, before: null }] : [];
  yield { at: from, turn: 0, extra: 0, before: null };
  for (let turn = 1; frontier.length > 0; turn += 1) {
    const steps = turnsMarch(country, frontier, speed, turn);
    frontier = [];
    for (const step of steps) {
      if (reached.has(step.at)) continue;
      reached.add(step.at);
      frontier.push(step);
      yield step;
    }
  }
}

/** Every step that one turn allows. A road counts for a unit that enters and leaves it, and not for one that starts there. */
function turnsMarch({ atlas, roads }: Country, starts: Step[], speed: number, turn: number): Step[] {
  const best = new Map(starts.map(({ at }) => [at, 0]));
  const all: Step[] = [];
  let last = starts;
  for (let moves = 1; last.length > 0; moves += 1) {
    const next: Step[] = [];
    for (const before of last) {
      const extra = moves === 1 ? 0 : Math.max(before.extra, roads.get(before.at) ?? 0);
      if (moves > speed + extra) continue;
      for (const at of neighboursOf(atlas, before.at)) {
        const worth = Math.max(extra, roads.get(at) ?? 0);
        if ((best.get(at) ?? -1) >= worth) continue;
        best.set(at, worth);
        next.push({ at, turn, extra, before });
      }
    }
    all.push(...next);
    last = next;
  }
  return all;
}

function routeOf(end: Step): Route {
  const route: Route = Array.from({ length: end.turn }, () => []);
  for (let step = end; step.before; step = step.before) route[step.turn - 1]?.unshift(step.at);
  return route;
}
