import { counted } from '../../../language/text.ts';
import type { GearItem } from '../army/design.ts';
import { heal, healingRate } from '../colony/army.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Attack } from './attack.ts';
import { type Battlefield, between, type Fight, unitWithId } from './battlefield.ts';
import { strike } from './damage.ts';
import { expose } from './hiding.ts';
import { isShotStopped } from './sight.ts';
import { rangeOf, whyNotLoaded } from './targets.ts';
import type { Unit } from './unit.ts';

/** The table never waits for a hidden army, so it may act at any moment of the phase. */
export function whyNotAct({ battle }: Battlefield, { piece, name, isHidden }: Unit): string | null {
  const side = battle.sides[battle.turn].name;
  if (battle.phase === 'initiative') return `${side} must first choose to move first or last.`;
  if (piece.side !== battle.turn && !isHidden) return `It is the turn of ${side}.`;
  return piece.done ? `${name} has had its turn in this phase.` : null;
}

export function whyNotEngaged(unit: Unit, target: Unit): string | null {
  return unit.piece.engaged.includes(target.id) ? null : `${unit.name} is not Engaged with ${target.name}.`;
}

/** Only explains. Whether an attack is open is for `attacksOpenTo` to say. */
export function whyNoAttack(field: Battlefield, unit: Unit, target: Unit, weaponName: string | null): string {
  const { name } = unit;
  if (field.battle.phase === 'maneuver') return 'Attacks come in the Ranged and Melee phases.';
  if (unit.army.routed) return `${name} was routed, and cannot attack until it passes a Loyalty check.`;
  if (field.battle.phase === 'melee') {
    if (weaponName !== null) return `${weaponName} is for the Ranged phase.`;
    return whyNotEngaged(unit, target) ?? `${target.name} has stayed aloft, out of reach.`;
  }
  const weapons = unit.sheet.weapons.filter((each) => weaponName === null || each.name === weaponName);
  if (weapons.length === 0) return `${name} has no ranged attack.`;
  if (unit.isEngaged) return `${name} is Engaged, and cannot shoot.`;
  if (unit.piece.lastStand) return `${name} is making its last stand, in melee.`;
  if (isShotStopped(field, unit, target)) return `${name} has no clear shot at ${target.name}.`;
  const away = `${target.name} is ${counted(between(unit, target), 'square')} away`;
  return weapons
    .map((each) => whyNotLoaded(field, unit, each) ?? `${away}, and ${each.name} reaches ${rangeOf(unit, each)}.`)
    .join(' ');
}

export function attack(fight: Fight, planned: Attack): void {
  expose(fight, planned.attacker);
  strike(fight, planned);
  planned.attacker.piece.done = true;
}

interface Potion {
  item: GearItem;
  heals: number;
}

function potionsOf({ pack }: Battlefield, unit: Unit): Potion[] {
  return unit.army.design.gear.flatMap((item) => {
    const { healsPerAcr } = entryNamed(pack, 'gear', item.name);
    return healsPerAcr ? [{ item, heals: healsPerAcr * healingRate(unit.sheet) }] : [];
  });
}

/** A potion takes the place of an attack: in melee if the army is Engaged, and otherwise in the Ranged phase. */
export function whyNotDrink(field: Battlefield, unit: Unit): string | null {
  const { name, piece, army, sheet } = unit;
  const most = field.pack.settings.potionsPerBattle;
  if (sheet.potions === 0 || potionsOf(field, unit).length === 0) return `${name} has no healing potion.`;
  if (piece.potionsDrunk >= most) return `An army drinks at most ${most} potions in a battle.`;
  if (piece.lastStand) return `${name} is past healing.`;
  if (army.hp >= sheet.hp.value) return `${name} is unhurt.`;
  if (field.battle.phase === (unit.isEngaged ? 'melee' : 'ranged')) return null;
  return 'A potion takes the place of an attack: in the Melee phase if Engaged, and otherwise in the Ranged phase.';
}

export function potionHealing(field: Battlefield, unit: Unit): number {
  return Math.min(potionsOf(field, unit)[0]?.heals ?? 0, unit.sheet.hp.value - unit.army.hp);
}

export function drink(fight: Fight, unit: Unit): void {
  const { army, piece, sheet } = unit;
  const [potion] = potionsOf(fight, unit);
  if (!potion) return;
  const { item, heals } = potion;
  const gained = heal(army, sheet, heals);
  if ((item.count ?? 1) > 1) item.count = (item.count ?? 1) - 1;
  else army.design.gear = army.design.gear.filter(({ name }) => name !== item.name);
  piece.potionsDrunk += 1;
  piece.done = true;
  fight.sayHealth(unit, () => `${unit.name} drinks a potion and heals ${gained}`);
}

/** A mark stays until its bearer leaves the map. */
export function whyNotMark(field: Battlefield, unit: Unit): string | null {
  if (!unit.source('markBonus')) return `${unit.name} cannot mark an enemy.`;
  const marked = unitWithId(field, unit.piece.marked);
  return marked?.isInSight ? `${unit.name} has marked ${marked.name}, until it leaves the field.` : null;
}

export function mark(fight: Fight, unit: Unit, target: Unit): void {
  unit.piece.marked = target.id;
  fight.say(unit, () => `${unit.name} marks ${target.name}.`);
}

export function whyNotFeint({ battle }: Battlefield, unit: Unit): string | null {
  if (!unit.trait('feints')) return `${unit.name} is not using a tactical action that allows a false retreat.`;
  if (unit.piece.feint) return `${unit.name} has made its one false retreat of this battle.`;
  if (unit.piece.lastStand || unit.army.routed) return `${unit.name} is in no state to feign a retreat.`;
  return battle.phase === 'melee' ? null : 'A false retreat takes the place of a melee attack.';
}
