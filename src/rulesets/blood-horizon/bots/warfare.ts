import { isProtected } from '../battle/aftermath.ts';
import type { Fighter } from '../battle/profile.ts';
import { unitType } from '../content/lookup.ts';
import { STANCES } from '../orders/order.ts';
import { covers, times, worth } from '../rules/amounts.ts';
import { countUnits, hasAbility, inPlay, trainingNeeds } from '../rules/army.ts';
import { conflictsOf, warAt } from '../rules/conflicts.ts';
import { ownEffects, provinceEffects } from '../rules/effects.ts';
import { armyLimit } from '../rules/limits.ts';
import { type Holding, hasFortress, holding } from '../rules/provinces.ts';
import { halfPrice } from '../rules/repairs.ts';
import { playing } from '../rules/warlords.ts';
import type { Conflict, Warlord } from '../state.ts';
import type { Counsel } from './appraisal.ts';
import { hasReached, mightOf } from './might.ts';
import { advantage, chanceOfWinning, lineOf, supposedArmy } from './scouting.ts';
import { give, type Slate } from './slate.ts';
import { best, pick } from './whim.ts';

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

/** The war that it will fight this turn, if any. It buys units that are ready at once where they would tip the odds. */
export function chooseWar(counsel: Counsel): Holding | undefined {
  const { world, pack, self, leanings } = counsel;
  const { nerve } = leanings;
  if (nerve === null || isTruce(counsel) || pack.settings.warsPerTurn === 0) return undefined;
  if (conflictsOf(world, self.seat).length > 0) return undefined;
  const army = inPlay(self).map(({ type }) => type);
  const levy = quickLevy(counsel);
  const [bare, swollen] = [lineOf(pack, self, army), lineOf(pack, self, [...army, ...levy.units])];
  const target = bestTarget(counsel, swollen);
  if (!target) return undefined;

  if (chanceOfWinning(pack, bare, target.defence) >= nerve) return target;
  const [unit] = levy.units;
  if (unit === undefined || levy.cost > target.prize / 2) return undefined;
  if (chanceOfWinning(pack, swollen, target.defence) < nerve) return undefined;
  return give(counsel, { type: 'train', unit, count: levy.units.length }) ? target : undefined;
}

export function declare(slate: Slate, { owner, province }: Holding): void {
  if (give(slate, { type: 'declare war', defender: owner.seat, target: province.id })) markLoot(slate, owner);
}

/** Sends its pillagers against the least guarded province of the rival who seems weakest. */
export function raid(slate: Slate): void {
  const { world, pack, self } = slate;
  const band = inPlay(self).filter(({ type }) => hasAbility(pack, type, 'pillages'));
  if (band.length === 0 || isTruce(slate) || pack.settings.raidsPerTurn === 0) return;
  const victim = best(
    rivalsOf(slate).filter((rival) => lootOf(slate, rival).length > 0),
    (rival) => slate.whim(3) - supposedArmy(world, rival).reduce((sum, type) => sum + mightOf(pack, type), 0),
  );
  const way = best(victim?.provinces ?? [], (province) => -province.buildings.length);
  if (victim && way && give(slate, { type: 'raid', target: way.id, units: countUnits(band) })) markLoot(slate, victim);
}

/** No stance is better than another, so it takes one at random. A General avoids walls, or else counters the enemy. */
export function planBattle(slate: Slate, { kind, target: at, attacker }: Conflict): void {
  const { world, pack, self } = slate;
  give(slate, { type: 'stance', stance: pick(slate.whim, STANCES) ?? 'Hold', at });
  const isAttacking = attacker.leader === self.seat;
  if (ownEffects(pack, self, 'general').length === 0 || (kind === 'raid' && isAttacking)) return;
  const { province } = holding(world, at);
  const isWalled = !hasFortress(pack, province) && provinceEffects(pack, province, 'defence').length > 0;
  give(slate, { type: isAttacking && isWalled ? 'change site' : 'redeploy', at });
}

export function rivalsOf({ world, self }: Slate): Warlord[] {
  return playing(world).filter((warlord) => warlord !== self);
}

export function isTruce({ world, pack }: Slate): boolean {
  return world.turn < pack.settings.firstWarTurn;
}

function bestTarget(slate: Slate, attack: Fighter[]): Target | undefined {
  const { world, pack } = slate;
  const targets = rivalsOf(slate).flatMap((owner) => {
    const army = supposedArmy(world, owner);
    if (advantage(attack, lineOf(pack, owner, army)) < LEAST_ADVANTAGE) return [];
    return owner.provinces.flatMap((province): Target[] => {
      const defence = lineOf(pack, owner, army, province);
      if (warAt(world, province.id) || advantage(attack, defence) < LEAST_ADVANTAGE) return [];
      const land = pack.settings.provincePoints + BUILDING_PRIZE * province.buildings.length;
      return [{ owner, province, defence, prize: isProtected(world, { owner, province }) ? PLUNDER : land }];
    });
  });
  // The whim keeps every conqueror from falling on the same seat.
  return best(
    targets,
    ({ prize, defence }) => prize * Math.min(2, advantage(attack, defence)) ** 3 * (20 + slate.whim(10)),
  );
}

/** As many as it has room and stock for, of the best unit that needs no building and no time. */
function quickLevy({ pack, self }: Slate): { units: string[]; cost: number } {
  const ready = Object.keys(pack.units).filter((type) => {
    const { trainingTurns, tier } = unitType(pack, type);
    return trainingTurns === 0 && hasReached(pack, self, tier) && trainingNeeds(pack, type).length === 0;
  });
  const type = best(ready, (each) => mightOf(pack, each) / Math.max(1, worth(unitType(pack, each).cost)));
  if (type === undefined) return { units: [], cost: 0 };
  const { cost } = unitType(pack, type);
  const room = armyLimit(pack, self).value - self.units.length;
  let count = 0;
  while (count < room && covers(self.stock, times(cost, count + 1))) count += 1;
  return { units: Array(count).fill(type), cost: count * worth(cost) };
}

function markLoot(slate: Slate, victim: Warlord): void {
  const pillagers = inPlay(slate.self).filter(({ type }) => hasAbility(slate.pack, type, 'pillages')).length;
  if (pillagers === 0) return;
  const richest = lootOf(slate, victim).sort((a, b) => b.loot - a.loot);
  for (const { building, province } of richest.slice(0, pillagers))
    give(slate, { type: 'pillage', building, province });
}

function lootOf({ pack }: Slate, victim: Warlord): { building: string; province: string; loot: number }[] {
  return victim.provinces.flatMap((province) =>
    (hasFortress(pack, province) ? [] : province.buildings)
      .filter(({ pillagedOn }) => pillagedOn === null)
      .map((building) => ({ building: building.type, province: province.id, loot: worth(halfPrice(pack, building)) })),
  );
}
