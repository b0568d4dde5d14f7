import { covers, times, worth } from '../basics/amounts.ts';
import { players } from '../basics/warlords.ts';
import type { Fighter } from '../battle/profile.ts';
import { unitType } from '../content/lookup.ts';
import { reaches } from '../map/places.ts';
import { inPlay } from '../realm/army.ts';
import { provinceEffects } from '../realm/effects.ts';
import { armyRoom } from '../realm/limits.ts';
import { type Holding, isProtected } from '../realm/provinces.ts';
import type { Province, Warlord } from '../state.ts';
import { conflictsOf, warAt } from '../war/conflicts.ts';
import type { BotContext } from './appraisal.ts';
import { best } from './dice.ts';
import { type BotPlan, tryOrder } from './plan.ts';
import { advantage, armyOf, chanceOfWinning, type Estimate, estimateOf, lineOf } from './scouting.ts';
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

/** The war that it will fight this turn, if any. It buys units that are ready at once where they would tip the odds. */
export function chooseWar(bot: BotContext): Holding | undefined {
  const { world, pack, self, leanings } = bot;
  const { nerve } = leanings;
  if (nerve === null || isTruce(bot) || pack.settings.warsPerTurn === 0) return undefined;
  if (conflictsOf(world, self.seat).length > 0) return undefined;
  const army = armyOf(self);
  const levy = quickLevy(bot);
  const bare = lineOf(pack, self, army);
  const swollen = levy.units.length > 0 ? lineOf(pack, self, [...army, ...levy.units]) : bare;
  const target = bestTarget(bot, swollen, armyPower(pack, [...army, ...levy.units]));
  if (!target) return undefined;

  if (chanceOfWinning(pack, bare, target.defence) >= nerve) return target;
  const [unit] = levy.units;
  if (unit === undefined || levy.cost > target.prize / 2) return undefined;
  if (chanceOfWinning(pack, swollen, target.defence) < nerve) return undefined;
  return tryOrder(bot, { type: 'train', unit, count: levy.units.length }) ? target : undefined;
}

/** It does not march, so on the strategic map it fights only where its whole army already reaches. */
export function isInReach({ world, self }: BotPlan, { id }: Province): boolean {
  return !world.pack.settings.strategicMap || inPlay(self).every((unit) => reaches(world, self, unit, id));
}

export function rivalsOf({ world, self }: BotPlan): Warlord[] {
  return players(world).filter((warlord) => warlord !== self);
}

export function isTruce({ world, pack }: BotPlan): boolean {
  return world.turn < pack.settings.firstWarTurn;
}

function bestTarget(plan: BotPlan, attack: Fighter[], power: number): Target | undefined {
  const { world, pack } = plan;
  const targets: Target[] = [];
  for (const owner of rivalsOf(plan)) {
    const estimate = estimateOf(pack, owner);
    if (estimate.power > power * OUTMATCHED) continue;
    for (const province of shortList(plan, estimate)) {
      const defence = estimate.defenceOf(province);
      if (advantage(attack, defence) < LEAST_ADVANTAGE) continue;
      const land = pack.settings.provincePoints + BUILDING_PRIZE * province.buildings.length;
      targets.push({ owner, province, defence, prize: isProtected(world, { owner, province }) ? PLUNDER : land });
    }
  }
  // The die keeps every conqueror from falling on the same seat.
  const appeal = ({ prize, defence }: Target): number => prize * Math.min(2, advantage(attack, defence)) ** 3;
  return best(targets, (target) => appeal(target) * (20 + plan.dice(10)));
}

/** A rival's richest province, the richest that has no defences, and the poorest. */
function shortList(plan: BotPlan, { provinces }: Estimate): Set<Province> {
  const { world, pack } = plan;
  const open = provinces.filter((province) => !warAt(world, province.id) && isInReach(plan, province));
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
