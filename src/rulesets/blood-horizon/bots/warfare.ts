import { covers, times, worth } from '../basics/amounts.ts';
import type { Fighter } from '../battle/profile.ts';
import { unitType } from '../content/lookup.ts';
import { reaches } from '../map/places.ts';
import { inPlay } from '../realm/army.ts';
import { provinceEffects } from '../realm/effects.ts';
import { armyRoom } from '../realm/limits.ts';
import { type Holding, isProtected } from '../realm/provinces.ts';
import type { Province, Warlord, World } from '../state.ts';
import { isAtPeace } from '../treaties/bonds.ts';
import { conflictsOf, warAt } from '../war/conflicts.ts';
import type { BotContext } from './appraisal.ts';
import { best } from './dice.ts';
import { marchOn, turnsAway } from './marching.ts';
import { type BotPlan, tryOrder } from './plan.ts';
import { claimantOf, leaderOf, mayAttack, rivalsOf, sizeUp } from './rivals.ts';
import { advantage, armyOf, chanceOfWinning, type Estimate, lineOf } from './scouting.ts';
import { armyPower, readiestUnit } from './strength.ts';

interface Target extends Holding {
  defence: Fighter[];
  prize: number;
}

/** What plundering a protected home is supposed to bring. */
const PLUNDER = 2;
/** What a building adds to a province as a prize. */
const BUILDING_PRIZE = 5;
/** Below this advantage no temperament would attack, so the odds are not worked out. */
const LEAST_ADVANTAGE = 1.05;
/** No General makes up for an army this many times as strong. */
const OUTMATCHED = 1.4;
/** Against the title's claimant: the least chance that it takes, and how much stronger it hopes that others make it. */
const DARING = 0.15;
const EXPECTED_HELP = 1.5;
/** How much a ruthless warlord prefers the leader's land. */
const SPITE = 2;

/** The war that it will fight this turn, if any. It buys units that are ready at once where they would tip the odds. */
export function chooseWar(bot: BotContext): Target | undefined {
  const { world, pack, self, leanings } = bot;
  if (leanings.nerve === null || !mayAttack(bot) || pack.settings.warsPerTurn === 0) return undefined;
  if (conflictsOf(world, self.seat).length > 0) return undefined;
  const army = armyOf(self);
  const levy = quickLevy(bot);
  const bare = lineOf(pack, self, army);
  const swollen = levy.units.length > 0 ? lineOf(pack, self, [...army, ...levy.units]) : bare;
  const target = bestTarget(bot, swollen, armyPower(pack, [...army, ...levy.units]));
  if (!target) return undefined;
  const nerve = nerveAgainst(bot, target.owner);

  if (chanceOfWinning(pack, bare, target.defence) >= nerve) return target;
  const [unit] = levy.units;
  if (unit === undefined || levy.cost > target.prize / 2) return undefined;
  if (chanceOfWinning(pack, swollen, target.defence) < nerve) return undefined;
  return tryOrder(bot, { type: 'train', unit, count: levy.units.length }) ? target : undefined;
}

/** Declares the war. On the strategic map it marches first, and declares once enough of its army is near. */
export function attack(plan: BotPlan, { owner, province, defence }: Target): void {
  const { world, pack, self } = plan;
  if (pack.settings.strategicMap) {
    marchOn(plan, province.id, inPlay(self));
    const near = inPlay(self).flatMap((unit) => (reaches(world, self, unit, province.id) ? [unit.type] : []));
    if (chanceOfWinning(pack, lineOf(pack, self, near), defence) < nerveAgainst(plan, owner)) return;
  }
  tryOrder(plan, { type: 'declare war', defender: owner.seat, target: province.id });
}

/** What taking a province is supposed to bring. */
export function prizeIn(world: World, held: Holding): number {
  if (isProtected(world, held)) return PLUNDER;
  return world.pack.settings.provincePoints + BUILDING_PRIZE * held.province.buildings.length;
}

function nerveAgainst(plan: BotPlan, rival: Warlord): number {
  const nerve = plan.leanings.nerve ?? Number.POSITIVE_INFINITY;
  return rival === claimantOf(plan) ? Math.min(nerve, DARING) : nerve;
}

function bestTarget(plan: BotPlan, attack: Fighter[], power: number): Target | undefined {
  const { world, pack, self, skill } = plan;
  const claimant = claimantOf(plan);
  const targets: Target[] = [];
  for (const owner of rivalsOf(plan)) {
    if (world.treaties.length > 0 && isAtPeace(world, self.seat, owner.seat)) continue;
    const estimate = sizeUp(plan, owner);
    // Others may join in against the claimant.
    const hope = owner === claimant ? EXPECTED_HELP : 1;
    if (estimate.power > power * OUTMATCHED * hope) continue;
    for (const province of shortList(plan, estimate)) {
      const defence = estimate.defenceOf(province);
      if (advantage(attack, defence) * hope < LEAST_ADVANTAGE) continue;
      targets.push({ owner, province, defence, prize: prizeIn(world, { owner, province }) });
    }
  }
  const urgent = targets.filter(
    ({ owner, defence }) => owner === claimant && chanceOfWinning(pack, attack, defence) >= DARING,
  );
  const leader = skill.isRuthless && targets.length > 1 ? leaderOf(plan) : undefined;
  const army = pack.settings.strategicMap ? inPlay(self) : [];
  function appeal({ owner, province, prize, defence }: Target): number {
    const odds = Math.min(2, advantage(attack, defence)) ** 3;
    return (prize * odds * (owner === leader ? SPITE : 1)) / (1 + turnsAway(plan, army, province.id)) ** 2;
  }
  // The die keeps every conqueror from falling on the same seat.
  return best(urgent.length > 0 ? urgent : targets, (target) => appeal(target) * (20 + plan.dice(10)));
}

/** A rival's richest province, the richest that has no defences, and the poorest. */
function shortList(plan: BotPlan, { provinces }: Estimate): Set<Province> {
  const { world, pack } = plan;
  const open = provinces.filter((province) => !warAt(world, province.id));
  const unwalled = open.find((province) => provinceEffects(pack, province, 'defence').length === 0);
  return new Set([open[0], unwalled, open.at(-1)].filter((province) => province !== undefined));
}

/** As many as it has room and stock for, of the best unit that needs no building and no time. */
function quickLevy({ pack, self }: BotPlan): { units: string[]; cost: number } {
  const room = armyRoom(pack, self);
  const type = room > 0 ? readiestUnit(pack, self) : undefined;
  if (type === undefined) return { units: [], cost: 0 };
  const { cost } = unitType(pack, type);
  let count = 0;
  while (count < room && covers(self.stock, times(cost, count + 1))) count += 1;
  return { units: Array(count).fill(type), cost: count * worth(cost) };
}
