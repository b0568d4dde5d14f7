import { players } from '../basics/warlords.ts';
import { inPlay } from '../realm/army.ts';
import { holding } from '../realm/provinces.ts';
import { score } from '../standings/standings.ts';
import type { Conflict, Role, Warlord } from '../state.ts';
import { membersOf } from '../war/conflicts.ts';
import { best } from './dice.ts';
import type { BotPlan } from './plan.ts';
import { armyOf, chanceOfWinning, type Estimate, estimateFrom, estimateOf, lineOf } from './scouting.ts';
import { armyPower } from './strength.ts';

// What one computer warlord makes of the others.

/** A spy's report is believed for this many turns. */
const FRESH = 2;

export function rivalsOf({ world, self }: BotPlan): Warlord[] {
  return players(world).filter((warlord) => warlord !== self);
}

export function isTruce({ world, pack }: BotPlan): boolean {
  return world.turn < pack.settings.firstWarTurn;
}

export function mayAttack({ world, pack, skill }: BotPlan): boolean {
  return world.turn >= pack.settings.firstWarTurn + skill.grace;
}

/** The rival who claims the title, if it has the wit to care. */
export function claimantOf(plan: BotPlan): Warlord | undefined {
  const { claim } = plan.world;
  return claim && plan.skill.isShrewd ? rivalsOf(plan).find(({ seat }) => seat === claim.seat) : undefined;
}

/** The rival with the best standing, if that is better than its own. */
export function leaderOf({ world, self }: BotPlan): Warlord | undefined {
  const leader = best(players(world), (warlord) => score(world, warlord).value);
  return leader === self ? undefined : leader;
}

export function hasFreshReport({ world, self }: BotPlan, { seat }: Warlord): boolean {
  const report = self.intelligence?.[seat];
  return report !== undefined && world.turn - report.turn <= FRESH;
}

/** From its own spy's report while that is fresh, and otherwise from what is public. */
export function sizeUp(plan: BotPlan, rival: Warlord): Estimate {
  const { pack, self } = plan;
  const units = hasFreshReport(plan, rival) && !pack.settings.openBooks && self.intelligence?.[rival.seat]?.units;
  if (!units) return estimateOf(pack, rival);
  const army = Object.entries(units).flatMap(([type, count]) => Array<string>(count).fill(type));
  return estimateFrom(pack, rival, army);
}

/** How many times stronger the rival's army seems than its own. */
export function mightOf(plan: BotPlan, rival: Warlord): number {
  const own = armyPower(plan.pack, armyOf(plan.self));
  return (sizeUp(plan, rival).power + 1) / (own + 1);
}

/** The chance that one side wins a war, if this warlord's army fights for it. */
export function chanceFor(plan: BotPlan, war: Conflict, role: Role): number {
  const { world, pack, self } = plan;
  const lineFor = (side: Role): ReturnType<typeof lineOf> => {
    const members = world.warlords.filter(({ seat }) => membersOf(war[side]).includes(seat) && seat !== self.seat);
    const units = members.flatMap((member) => sizeUp(plan, member).army);
    if (side === role) units.push(...inPlay(self).map(({ type }) => type));
    const leader = members.find(({ seat }) => seat === war[side].leader) ?? self;
    return lineOf(pack, leader, units, side === 'defender' ? holding(world, war.target).province : undefined);
  };
  const attack = chanceOfWinning(pack, lineFor('attacker'), lineFor('defender'));
  return role === 'attacker' ? attack : 1 - attack;
}
