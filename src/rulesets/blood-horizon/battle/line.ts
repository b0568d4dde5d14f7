import { type Term, type Total, total } from '../../../engine/total.ts';
import { worth } from '../basics/amounts.ts';
import { unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Line, ProvinceId } from '../order.ts';
import { ownEffects, provinceEffects, publicSource } from '../realm/effects.ts';
import type { Province, Warlord } from '../state.ts';
import { planFor } from '../war/plans.ts';
import type { Soldier } from './muster.ts';
import type { Site } from './site.ts';

/** One place in a line. */
export interface Combatant {
  type: string;
  /** A garrison or a levy is nobody's unit, and returns fresh for each battle. */
  from: Soldier | 'garrison' | 'levy';
  strength: Total;
  hp: Total;
}

export interface Bonuses {
  strength: Term[];
  hp: Term[];
}

/** Those whom the plan names stand in front, in its order. The rest follow, cheapest first. */
export function arrange(pack: Pack, soldiers: Soldier[], plan: Line = []): Soldier[] {
  const price = ({ unit }: Soldier): number => worth(unitType(pack, unit.type).cost);
  let waiting = soldiers.toSorted((a, b) => price(a) - price(b));
  const placed: Soldier[] = [];
  for (const [index, { unit: type, count }] of plan.entries()) {
    const alike = waiting.filter(({ unit }) => unit.type === type);
    const called = alike.slice(0, count ?? Math.max(0, alike.length - wantedIn(plan.slice(index + 1), type)));
    placed.push(...called);
    waiting = waiting.filter((soldier) => !called.includes(soldier));
  }
  return [...placed, ...waiting];
}

const PLACE_IN_LINE = { front: 0, commanded: 1, rear: 2 };

/**
 * The commander's line, as each warlord's own orders change it. An ally's own line reorders their units within the
 * places that the commander gave them, and anyone may take all of theirs to the front or the rear.
 */
export function withAlliedOrders(pack: Pack, line: Soldier[], commander: Warlord, target: ProvinceId): Soldier[] {
  const plans = new Map(line.map(({ owner }) => [owner, planFor(owner, target, false)]));
  if (plans.size < 2 && plans.has(commander)) return line;
  const queues = new Map(
    [...plans].map(([owner, plan]) => {
      const own = line.filter((soldier) => soldier.owner === owner);
      return [owner, owner !== commander && plan.line ? arrange(pack, own, plan.line) : own];
    }),
  );
  const place = ({ owner }: Soldier): number => PLACE_IN_LINE[plans.get(owner)?.position ?? 'commanded'];
  return line.flatMap(({ owner }) => queues.get(owner)?.shift() ?? []).sort((a, b) => place(a) - place(b));
}

/** The garrison, and then the levies. */
export function homeGuard(pack: Pack, { province, attacked }: Site, bonuses: Bonuses, owner: Warlord): Combatant[] {
  const raised = (kind: 'garrison' | 'levy', provinces: Province[]): Combatant[] =>
    [...provinces.flatMap((each) => provinceEffects(pack, each, kind)), ...ownEffects(pack, owner, kind)].map(
      ({ effect }) => combatant(pack, effect.unit, kind, bonuses),
    );
  return [...(province ? raised('garrison', [province]) : []), ...raised('levy', attacked)];
}

export function combatant(pack: Pack, type: string, from: Combatant['from'], bonuses: Bonuses): Combatant {
  const { strength, hp } = unitType(pack, type);
  return {
    type,
    from,
    strength: total([{ label: type, value: strength }, ...bonuses.strength]),
    hp: total([{ label: type, value: hp }, ...bonuses.hp]),
  };
}

/** What a province's defences, and its owner's traits and tiers, add to each defender. */
export function fortification(pack: Pack, site: Province | null, owner: Warlord): Bonuses {
  const defences = site ? [...provinceEffects(pack, site, 'defence'), ...ownEffects(pack, owner, 'defence')] : [];
  const terms = (figure: keyof Bonuses): Term[] =>
    capped(
      defences
        .filter(({ effect }) => effect[figure] !== 0)
        .map(({ source, effect }) => ({ label: publicSource(pack, source), value: effect[figure] })),
      pack.settings.fortificationCap,
    );
  return { strength: terms('strength'), hp: terms('hp') };
}

function capped(terms: Term[], cap: number | null): Term[] {
  const excess = cap === null ? 0 : total(terms).value - cap;
  return excess > 0 ? [...terms, { label: 'over the cap', value: -excess, origin: 'assumed' }] : terms;
}

function wantedIn(line: Line, type: string): number {
  return line.reduce((sum, { unit, count }) => sum + (unit === type ? (count ?? 1) : 0), 0);
}
