import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import { writeResources } from '../basics/amounts.ts';
import type { Done } from '../basics/order-sheet.ts';
import { markUsed, nameAt, timesUsed } from '../basics/warlords.ts';
import { fortressName } from '../basics/write-order.ts';
import { unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Stance } from '../content/values.ts';
import { isNear } from '../map/places.ts';
import type { OrderOf, PlanOrder, ProvinceId } from '../order.ts';
import { hasAbility } from '../realm/army.ts';
import { buildingIn } from '../realm/buildings.ts';
import { whatGives } from '../realm/conversions.ts';
import { realmEffects } from '../realm/effects.ts';
import { hasFortress, holding } from '../realm/provinces.ts';
import { halfPrice } from '../realm/repairs.ts';
import type { Building, Plan, Province, Warlord, World } from '../state.ts';
import { conflictsOf, isRaidBy, openRole } from './conflicts.ts';

type Tactic = Exclude<PlanOrder, { type: 'pillage' | 'clear plan' }>;

/** What an ally decides for their own units, where the game allows it. */
const OWN_UNITS: Tactic['type'][] = ['line', 'position', 'withdraw', 'withdraw after losses'];

/** The plan for one battle, over the standing plan, over the defaults. A raid runs after one round unless told to stay. */
export function planFor(warlord: Warlord, target: ProvinceId, raiding: boolean): Plan & { stance: Stance } {
  const own = warlord.plans[target];
  const hitAndRun = raiding && { withdrawAfter: own?.withdrawLosses ? null : 1 };
  const plan: Plan = Object.assign({}, warlord.standingPlan, hitAndRun, own);
  const linesAgainst = { ...warlord.standingPlan.linesAgainst, ...own?.linesAgainst };
  return Object.assign(plan, { linesAgainst, stance: plan.stance ?? 'Hold' });
}

export function filePlan(world: World, warlord: Warlord, order: PlanOrder): Done {
  if (order.type === 'pillage') return markForPillage(world, warlord, order);
  const { at } = order;
  if (order.type === 'clear plan') {
    if (at === undefined) warlord.standingPlan = {};
    else delete warlord.plans[at];
    return { result: 'Cleared.' };
  }
  const warnings = at === undefined ? [] : checkBattle(world, warlord, at, order);
  const plan = at === undefined ? warlord.standingPlan : (warlord.plans[at] ?? {});
  const change = tactic(world, warlord, plan, order);
  Object.assign(plan, change);
  if (plan.position === undefined) delete plan.position;
  if (at === undefined) {
    const result = 'Part of your standing plan, for every battle from now on.';
    return { result, warnings: overridden(world, warlord, change) };
  }
  warlord.plans[at] = plan;
  return { result: `Part of your plan for the battle at ${at}.`, warnings };
}

/** Working buildings of this type. Nothing in a Fortress's province can be pillaged. */
export function pillageable(pack: Pack, province: Province, type: string): Building[] {
  if (hasFortress(pack, province)) return [];
  return province.buildings.filter((building) => building.type === type && building.pillagedOn === null);
}

/** As a turn ends. A plan for one's own land is kept until it is needed; the rest last as long as their war. */
export function forgetSpentPlans(world: World, warlord: Warlord): void {
  const fronts = conflictsOf(world, warlord.seat).map(({ target }) => target);
  const isKept = (at: string): boolean => fronts.includes(at) || warlord.provinces.some(({ id }) => id === at);
  warlord.plans = Object.fromEntries(Object.entries(warlord.plans).filter(([at]) => isKept(at)));
  for (const unit of warlord.units)
    if (unit.duty?.kind === 'raid' || !fronts.includes(unit.duty?.at ?? '')) unit.duty = null;
  if (fronts.length === 0) warlord.pillageTargets = [];
}

function tactic(world: World, warlord: Warlord, plan: Plan, order: Tactic): Plan {
  switch (order.type) {
    case 'stance':
      return { stance: order.stance };
    case 'line':
      for (const { unit } of order.line) unitType(world.pack, unit);
      if (order.against === undefined) return { line: order.line };
      requireGeneral(world.pack, warlord);
      return { linesAgainst: { ...plan.linesAgainst, [order.against]: order.line } };
    case 'position':
      if (!world.pack.settings.alliedOrders) refuse("In this game a side's commander places every unit.");
      return { position: order.position ?? undefined };
    case 'withdraw':
      return order.round === null ? { withdrawAfter: null, withdrawLosses: null } : { withdrawAfter: order.round };
    case 'withdraw after losses':
      return { withdrawLosses: order.losses };
    case 'hold':
      requireFortress(world, warlord, order);
      return { ground: { kind: 'hold', fortress: order.fortress ?? null } };
    case 'sally':
      return { ground: { kind: 'sally' } };
    case 'storm':
    case 'bypass':
      return { storm: order.type === 'storm' };
    case 'redeploy':
      requireGeneral(world.pack, warlord);
      return { gambit: { kind: 'redeploy' } };
    case 'change site':
      requireGeneral(world.pack, warlord);
      requireSite(world, warlord, order);
      return { gambit: { kind: 'change site', site: order.site ?? null } };
  }
}

/** A player who leaves out "at P1" most likely means the battle in hand, so is told where this will not count. */
function overridden(world: World, warlord: Warlord, change: Plan): string[] {
  const battles = conflictsOf(world, warlord.seat).filter((conflict) => {
    const plan = planFor(warlord, conflict.target, isRaidBy(conflict, warlord.seat));
    const parts = Object.keys(change) as (keyof Plan)[];
    return parts.some((part) => JSON.stringify(plan[part] ?? null) !== JSON.stringify(change[part]));
  });
  return [...new Set(battles.map(({ target }) => target))].map(
    (at) => `It does not count at ${at}, where that battle's own plan comes first. Add "at ${at}" to change that.`,
  );
}

/** Refuses a plan that can never be used, and warns of one that may not be. */
function checkBattle(world: World, warlord: Warlord, at: ProvinceId, order: Tactic): string[] {
  const { owner } = holding(world, at);
  const battles = conflictsOf(world, warlord.seat);
  const battle = battles.find(({ target }) => target === at);
  if (!battle && world.phase === 'plans')
    refuseElsewhere(world, at, [...new Set(battles.map(({ target }) => target))], order);
  if (!battle)
    return owner === warlord ? [] : [`You have no battle at ${at} yet. The plan lapses if none comes this turn.`];

  const role = openRole(battle, warlord.seat) ?? 'attacker';
  const only = roleNeeded(order);
  if (only && only !== role) refuse(`That is the ${only}'s choice, and at ${at} you are the ${role}.`);
  const commander = battle[role].commander ?? battle[role].leader;
  if (commander === warlord.seat || (world.pack.settings.alliedOrders && OWN_UNITS.includes(order.type))) return [];
  return [`${nameAt(world, commander)} commands there, and only their plan counts.`];
}

function roleNeeded(order: Tactic): 'attacker' | 'defender' | null {
  if (order.type === 'change site') return order.site === undefined ? 'attacker' : 'defender';
  if (order.type === 'hold' || order.type === 'sally') return 'defender';
  return order.type === 'storm' || order.type === 'bypass' ? 'attacker' : null;
}

function refuseElsewhere(world: World, at: ProvinceId, battles: ProvinceId[], order: Tactic): never {
  if (battles.length === 0) refuse(`You have no battle at ${at}, or anywhere else.`);
  const hint =
    order.type === 'hold' ? ` Did you mean "hold the ${fortressName(world.pack)} in ${at} at ${battles[0]}"?` : '';
  return refuse(`You have no battle at ${at}. "At" names the province fought for: ${joinWords(battles, 'or')}.${hint}`);
}

function requireFortress(world: World, warlord: Warlord, { fortress, at }: OrderOf<'hold'>): void {
  const defender = at === undefined ? warlord : holding(world, at).owner;
  const fortresses = defender.provinces.filter((province) => hasFortress(world.pack, province)).map(({ id }) => id);
  if (fortresses.length === 0) refuse(`${defender.name} has no fortress to hold.`);
  if (fortress !== undefined && !fortresses.includes(fortress)) {
    refuse(`${defender.name} has no fortress in ${fortress}, only in ${joinWords(fortresses)}.`);
  }
  if (fortress !== undefined) requireNear(world, fortress, at);
  if (fortress === undefined && at !== undefined && fortresses.length > 1 && !fortresses.includes(at)) {
    refuse(`Say which: hold the ${fortressName(world.pack)} in ${joinWords(fortresses, 'or')}.`);
  }
}

function requireSite(world: World, warlord: Warlord, { site, at }: OrderOf<'change site'>): void {
  if (site === undefined) return;
  const defender = at === undefined ? warlord : holding(world, at).owner;
  const { owner, province } = holding(world, site);
  if (owner !== defender) refuse(`${site} is not ${defender.name}'s province.`);
  if (hasFortress(world.pack, province)) refuse(`A battle cannot be moved to a fortress. Hold it instead.`);
  requireNear(world, site, at);
}

function requireNear(world: World, site: ProvinceId, at: ProvinceId | undefined): void {
  if (at !== undefined && !isNear(world, site, at))
    refuse(`${site} is not next to ${at}, so that battle cannot be there.`);
}

function requireGeneral(pack: Pack, warlord: Warlord): void {
  if (realmEffects(pack, warlord, 'general').length > 0) return;
  refuse(`It needs ${whatGives(pack, (effect) => effect.type === 'general')}.`);
}

/** The first target named in a step replaces those named before it, so a plan can be changed in the pause. */
function markForPillage(world: World, warlord: Warlord, { building: type, province: id }: OrderOf<'pillage'>): Done {
  const { pack } = world;
  const { owner, province } = holding(world, id);
  if (owner === warlord) refuse(`${id} is your own province.`);
  if (hasFortress(pack, province)) refuse(`${id} has a fortress, so nothing there can be pillaged.`);
  buildingIn(province, type);

  const step = `pillage targets in ${world.phase}`;
  const earlier = timesUsed(warlord, step) > 0 ? warlord.pillageTargets : [];
  const marked = earlier.filter((target) => target.building === type && target.province === id).length;
  const building = pillageable(pack, province, type)[marked];
  if (!building) refuse(`The ${type} in ${id} is already ${marked > 0 ? 'one of your targets' : 'pillaged'}.`);
  warlord.pillageTargets = [...earlier, { building: type, province: id }];
  markUsed(warlord, step);

  const pillagers = warlord.units.filter((unit) => hasAbility(pack, unit.type, 'pillages')).length;
  const loot = writeResources(pack, halfPrice(pack, building));
  const where = pack.settings.strategicMap ? `, for ${id} or a neighbour` : '';
  return {
    result: `It yields ${loot} if a pillager of yours lives to act in a battle against ${owner.name}${where}.`,
    warnings:
      pillagers > earlier.length ? [] : ['Each target needs a pillaging unit of its own, and you have too few.'],
  };
}
