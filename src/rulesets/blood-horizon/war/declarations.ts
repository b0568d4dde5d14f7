import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { joinWords } from '../../../language/text.ts';
import { worth, writeUnits } from '../basics/amounts.ts';
import { announce, inform } from '../basics/news.ts';
import { carryOut, type Done, fail, type LineFor, type OrderSheet, ofType, waiting } from '../basics/order-sheet.ts';
import { isPlaying, markUsed, requireAllowance, warlordAt } from '../basics/warlords.ts';
import { reaches, tooFar } from '../map/places.ts';
import type { OrderOf, ProvinceId } from '../order.ts';
import { countUnits, hasAbility, inPlay, pickUnits } from '../realm/army.ts';
import { describeProtection, type Holding, holding, provinceNumber } from '../realm/provinces.ts';
import type { Conflict, Warlord, World } from '../state.ts';
import { isAtPeace, requireFreeToAttack } from '../treaties/bonds.ts';
import { battleTurn, isRaidBy, newConflict, warAt } from './conflicts.ts';
import { planFor } from './plans.ts';
import { DIE, rollOff } from './roll-off.ts';

interface Claim extends Holding {
  declarer: Warlord;
  entry: LineFor<OrderOf<'declare war'>>;
}

/** A province is the target of one war at a time, so those who declare for it at once roll for it. */
export function declareWars(world: World, sheets: OrderSheet[], context: RuleContext): void {
  const claims: Claim[] = [];
  for (const sheet of sheets) {
    for (const entry of waiting(sheet, ofType('declare war'))) {
      const claim = attempt(() => makeClaim(world, sheet.warlord, entry, claims));
      if (claim instanceof Refusal) fail(entry, claim);
      else claims.push(claim);
    }
  }
  for (const target of new Set(claims.map(({ province }) => province))) {
    const rivals = claims.filter(({ province }) => province === target);
    const key = ({ declarer }: Claim): string => `turn ${world.turn} declaration for ${target.id} by ${declarer.seat}`;
    const [winner, ...losers] = rollOff(rivals, (claim) => context.roll(DIE, key(claim)));
    if (!winner) continue;
    const { declarer, entry } = winner.entrant;
    carryOut(world, declarer, entry, () => declareWar(world, winner.entrant, winner.rolls));
    for (const { entrant, rolls } of losers) {
      const contest = `${winner.rolls.join(', ')} against your ${rolls.join(', ')}`;
      carryOut(world, entrant.declarer, entrant.entry, () =>
        refuse(`${declarer.name} declared for ${target.id} too, and rolled ${contest}.`),
      );
    }
  }
}

export function launchRaid(world: World, raider: Warlord, order: OrderOf<'raid'>): Done {
  const { pack } = world;
  const { owner } = requireTarget(world, raider, order.target);
  requireAllowance(raider, 'raids', pack.settings.raidsPerTurn);
  if (world.conflicts.some((conflict) => isRaidBy(conflict, raider.seat) && conflict.target === order.target)) {
    refuse(`You are already raiding ${order.target}.`);
  }
  const able = Object.keys(pack.units).filter((type) => hasAbility(pack, type, 'pillages'));
  if (worth(order.units) === 0 || Object.keys(order.units).some((type) => !able.includes(type))) {
    refuse(`A raid is made by ${joinWords(able, 'or')} alone. To attack with other units, declare war.`);
  }
  const free = inPlay(raider).filter(({ duty }) => duty?.kind !== 'raid');
  const near = free.filter((unit) => reaches(world, raider, unit, order.target));
  const which = pack.settings.strategicMap ? `in or next to ${order.target}` : 'in play';
  for (const unit of pickUnits(pack, near, order.units, which)) unit.duty = { kind: 'raid', at: order.target };

  markUsed(raider, 'raids');
  world.conflicts.push(newConflict(world, 'raid', order.target, raider.seat, owner.seat));
  return {
    result: `${writeUnits(pack, order.units)} strike at the end of this turn, and nobody is told whose.`,
    warnings: isAtPeace(world, raider.seat, owner.seat)
      ? [`You are at peace with ${owner.name}. An unnamed raid breaks no treaty that anyone can see.`]
      : [],
  };
}

/**
 * Raids are launched in seat order, which would hint at who sent them. So they are announced, and later fought, in an
 * order that depends only on what the battle will show anyway.
 */
export function announceRaids(world: World): void {
  const raids = world.conflicts.filter(({ kind }) => kind === 'raid');
  sortRaids(world);
  for (const { target, defender } of raids.toSorted((a, b) => provinceNumber(a.target) - provinceNumber(b.target))) {
    announce(world, 'raiders sighted', { whom: defender.leader, place: target });
    inform(warlordAt(world, defender.leader), `Unknown raiders are closing on your ${target}.`);
  }
}

export function sortRaids(world: World): void {
  if (world.conflicts.every(({ kind }) => kind === 'war')) return;
  const raids = world.conflicts
    .filter(({ kind }) => kind === 'raid')
    .map((raid) => ({ raid, looks: raidLooks(world, raid) }))
    .sort((a, b) => provinceNumber(a.raid.target) - provinceNumber(b.raid.target) || (a.looks < b.looks ? -1 : 1));
  world.conflicts = [...world.conflicts.filter(({ kind }) => kind === 'war'), ...raids.map(({ raid }) => raid)];
}

function raidLooks(world: World, { attacker, target }: Conflict): string {
  const raider = world.warlords.find(({ seat }) => seat === attacker.leader);
  // In the world that a player knows, other people's raids have no owner.
  if (!raider) return '';
  const band = raider.units.filter(({ duty }) => duty?.kind === 'raid' && duty.at === target);
  const { stance, withdrawAfter, withdrawLosses, storm } = planFor(raider, target, true);
  return JSON.stringify([
    writeUnits(world.pack, countUnits(band)),
    stance,
    withdrawAfter,
    withdrawLosses,
    storm,
    raider.pillageTargets,
  ]);
}

/** Refuses a declaration that would fail whatever the others order. */
export function requireClaim(world: World, declarer: Warlord, { target, defender }: OrderOf<'declare war'>): Holding {
  const held = requireTarget(world, declarer, target);
  if (defender !== undefined && defender !== held.owner.seat) {
    refuse(`${target} belongs to ${held.owner.name}, not to ${warlordAt(world, defender).name}.`);
  }
  requireFreeToAttack(world, declarer.seat, held.owner.seat);
  if (warAt(world, target)) refuse(`There is already a war for ${target}. You may join either side of it.`);
  return held;
}

function makeClaim(world: World, declarer: Warlord, entry: Claim['entry'], earlier: Claim[]): Claim {
  const { target } = entry.order;
  const held = requireClaim(world, declarer, entry.order);
  if (earlier.some((claim) => claim.declarer === declarer && claim.province === held.province)) {
    refuse(`You have already declared war for ${target}.`);
  }
  requireAllowance(declarer, 'declarations of war', world.pack.settings.warsPerTurn);
  markUsed(declarer, 'declarations of war');
  return { owner: held.owner, province: held.province, declarer, entry };
}

function declareWar(world: World, { declarer, owner, province }: Claim, rolls: number[]): Done {
  const war = newConflict(world, 'war', province.id, declarer.seat, owner.seat);
  world.conflicts.push(war);
  announce(world, 'war declared', { who: declarer.seat, whom: owner.seat, place: province.id });
  inform(owner, `${declarer.name} declares war on you for ${province.id}.`);
  const protection = describeProtection(world, province.id);
  const contest =
    rolls.length > 0 ? ` Another declared for it too, and you won the roll with ${rolls.join(', ')}.` : '';
  return {
    result: `The battle is at the end of turn ${battleTurn(war)}, unless the war is extended.${contest}`,
    warnings: [...warningsOfWar(world, declarer, province.id), ...(protection ? [protection] : [])],
  };
}

function warningsOfWar(world: World, declarer: Warlord, target: ProvinceId): string[] {
  const army = inPlay(declarer);
  if (army.length === 0) return ['You have no unit in play, and an attack with no units lapses.'];
  return tooFar(world, declarer, army, target);
}

function requireTarget(world: World, attacker: Warlord, target: ProvinceId): Holding {
  const { firstWarTurn } = world.pack.settings;
  if (world.turn < firstWarTurn)
    refuse(`There is a truce: no war or raid may be declared before turn ${firstWarTurn}.`);
  const held = holding(world, target);
  if (held.owner === attacker) refuse(`${target} is your own province.`);
  if (!isPlaying(held.owner)) refuse(`${held.owner.name} is out of the game.`);
  return held;
}
