import type { SeatId } from '../../../engine/people.ts';
import { worth } from '../basics/amounts.ts';
import type { Pack } from '../content/schema.ts';
import { STANCES } from '../content/values.ts';
import { isNear } from '../map/places.ts';
import type { Order } from '../order.ts';
import { countUnits, hasAbility, inPlay } from '../realm/army.ts';
import { listPrice } from '../realm/buildings.ts';
import { ownEffects, provinceEffects } from '../realm/effects.ts';
import { hasFortress, holding } from '../realm/provinces.ts';
import type { Building, Computer, Conflict, Province, Unit, World } from '../state.ts';
import { conflictsOf, needsPlans } from '../war/conflicts.ts';
import { type BotContext, LEANINGS } from './appraisal.ts';
import { type BotDice, best, pick } from './dice.ts';
import { economyOf } from './economy.ts';
import { foundKingdom, inciteRivals } from './loyalty.ts';
import { type BotPlan, openPlan, tryOrder, writeDown } from './plan.ts';
import { raiseGuard } from './recruiting.ts';
import { estimateOf } from './scouting.ts';
import { spend } from './spending.ts';
import { chooseIncomes, makeWhatIsLacking, sellGluts, tendHand } from './stewardship.ts';
import { chooseWar, isInReach, isTruce, rivalsOf } from './warfare.ts';

/** A computer warlord's orders for this step. `seen` is the world as its seat knows it. */
export function think(seen: World, seat: SeatId, computer: Computer, dice: BotDice): Order[] {
  const plan = openPlan(seen, seat, dice);
  if (seen.phase === 'orders') rule(plan, computer);
  if (seen.phase === 'plans' || !plan.pack.settings.battlePause) planBattles(plan, computer.covering);
  return plan.orders;
}

/** One who covers for an absent player leaves that player's policies, choices and hand as they are. */
function rule(plan: BotPlan, { temperament, covering }: Computer): void {
  const { world, pack, self, orders, dice } = plan;
  const bot: BotContext = {
    world,
    pack,
    self,
    orders,
    dice,
    economy: economyOf(plan),
    leanings: LEANINGS[temperament],
  };
  raiseGuard(bot);
  const war = chooseWar(bot);
  sellGluts(bot);
  makeWhatIsLacking(bot);
  if (!covering) chooseIncomes(bot);
  spend(bot, covering);
  if (!covering) {
    tendHand(bot);
    foundKingdom(bot);
    if (bot.leanings.pillagers > 0) inciteRivals(bot, rivalsOf(bot));
  }
  if (war) tryOrder(bot, { type: 'declare war', defender: war.owner.seat, target: war.province.id });
  else if (bot.leanings.pillagers > 0) raid(bot);
}

/** With `keepsPlans`, a plan that has been made already stands. */
function planBattles(plan: BotPlan, keepsPlans: boolean): void {
  const { world, self } = plan;
  const planned = new Set(keepsPlans ? Object.keys(self.plans) : []);
  for (const conflict of conflictsOf(world, self.seat)) {
    if (!needsPlans(world, conflict) || planned.has(conflict.target)) continue;
    planned.add(conflict.target);
    planBattle(plan, conflict);
    if (conflict.attacker.leader === self.seat) markLoot(plan, conflict);
  }
}

/** No stance is better than another, so it takes one at random. A General avoids walls, or else counters the enemy. */
function planBattle(plan: BotPlan, { kind, target: at, attacker }: Conflict): void {
  const { world, pack, self } = plan;
  writeDown(plan, { type: 'stance', stance: pick(plan.dice, STANCES) ?? 'Hold', at });
  const isAttacking = attacker.leader === self.seat;
  if (ownEffects(pack, self, 'general').length === 0 || (kind === 'raid' && isAttacking)) return;
  const { province } = holding(world, at);
  const isWalled = !hasFortress(pack, province) && provinceEffects(pack, province, 'defence').length > 0;
  tryOrder(plan, { type: isAttacking && isWalled ? 'change site' : 'redeploy', at });
}

/** Sends its pillagers against the least guarded province of the rival who seems weakest. */
function raid(plan: BotPlan): void {
  const { pack } = plan;
  const band = pillagersOf(plan);
  if (band.length === 0 || isTruce(plan) || pack.settings.raidsPerTurn === 0) return;
  const isPrey = (province: Province): boolean => lootIn(pack, province).length > 0 && isInReach(plan, province);
  const victim = best(
    rivalsOf(plan).filter(({ provinces }) => provinces.some(isPrey)),
    (rival) => plan.dice(3) - estimateOf(pack, rival).power,
  );
  const ways = victim?.provinces.filter((province) => isInReach(plan, province)) ?? [];
  const way = best(ways, ({ buildings }) => -buildings.length);
  if (way) tryOrder(plan, { type: 'raid', target: way.id, units: countUnits(band) });
}

/** The dearest buildings of the warlord whom it attacks, one for each pillager. */
function markLoot(plan: BotPlan, { target }: Conflict): void {
  const { world, pack } = plan;
  const pillagers = pillagersOf(plan).length;
  if (pillagers === 0) return;
  const marks: { building: string; province: string; price: number }[] = [];
  for (const province of holding(world, target).owner.provinces) {
    for (const building of isNear(world, province.id, target) ? lootIn(pack, province) : []) {
      marks.push({ building: building.type, province: province.id, price: worth(listPrice(pack, building)) });
    }
  }
  for (const { building, province } of marks.sort((a, b) => b.price - a.price).slice(0, pillagers)) {
    tryOrder(plan, { type: 'pillage', building, province });
  }
}

function pillagersOf({ pack, self }: BotPlan): Unit[] {
  return inPlay(self).filter(({ type }) => hasAbility(pack, type, 'pillages'));
}

function lootIn(pack: Pack, province: Province): Building[] {
  const working = province.buildings.filter(({ pillagedOn }) => pillagedOn === null);
  return working.length === 0 || hasFortress(pack, province) ? [] : working;
}
