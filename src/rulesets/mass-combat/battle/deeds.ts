import type { GearItem } from '../army/design.ts';
import { heal, healingRate } from '../colony/army.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Attack } from './attack.ts';
import { type Field, type Fight, unitWithId } from './field.ts';
import { strike } from './strike.ts';
import type { Unit } from './unit.ts';

export function attack(fight: Fight, planned: Attack): void {
  strike(fight, planned);
  planned.attacker.piece.done = true;
}

export function hold(fight: Fight, unit: Unit): void {
  unit.piece.done = true;
  fight.say(() => `${unit.name} holds.`);
}

interface Potion {
  item: GearItem;
  heals: number;
}

export function potionsOf({ pack }: Field, unit: Unit): Potion[] {
  return unit.army.design.gear.flatMap((item) => {
    const { healsPerAcr } = entryNamed(pack, 'gear', item.name);
    return healsPerAcr ? [{ item, heals: healsPerAcr * healingRate(unit.sheet) }] : [];
  });
}

/** A potion takes the place of an attack: in melee if the army is Engaged, and otherwise in the Ranged phase. */
export function whyNotDrink(field: Field, unit: Unit): string | null {
  const { name, piece, army, sheet } = unit;
  const most = field.pack.settings.potionsPerBattle;
  if (sheet.potions === 0 || potionsOf(field, unit).length === 0) return `${name} has no healing potion.`;
  if (piece.potionsDrunk >= most) return `An army drinks at most ${most} potions in a battle.`;
  if (piece.lastStand) return `${name} is past healing.`;
  if (army.hp >= sheet.hp.value) return `${name} is unhurt.`;
  if (field.battle.phase === (unit.isEngaged ? 'melee' : 'ranged')) return null;
  return 'A potion takes the place of an attack: in the Melee phase if Engaged, and otherwise in the Ranged phase.';
}

export function potionHealing(field: Field, unit: Unit): number {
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
  fight.say(() => `${unit.name} drinks a potion and heals ${gained}: ${army.hp} of ${sheet.hp.value} HP.`);
}

/** A mark stays until its bearer leaves the map. */
export function whyNotMark(field: Field, unit: Unit): string | null {
  if (!unit.source('markBonus')) return `${unit.name} cannot mark an enemy.`;
  const marked = unitWithId(field, unit.piece.marked);
  return marked?.isOnMap ? `${unit.name} has marked ${marked.name}, until it leaves the field.` : null;
}

export function mark(fight: Fight, unit: Unit, target: Unit): void {
  unit.piece.marked = target.id;
  fight.say(() => `${unit.name} marks ${target.name}.`);
}

export function whyNotFeint({ battle }: Field, unit: Unit): string | null {
  if (!unit.trait('feints')) return `${unit.name} is not using a tactical action that allows a false retreat.`;
  if (unit.piece.feint) return `${unit.name} has made its one false retreat of this battle.`;
  if (unit.piece.lastStand || unit.army.routed) return `${unit.name} is in no state to feign a retreat.`;
  return battle.phase === 'melee' ? null : 'A false retreat takes the place of a melee attack.';
}

export function feint(fight: Fight, unit: Unit, target: Unit): void {
  unit.piece.feint = { target: target.id, round: fight.battle.round + 1 };
  unit.piece.done = true;
  fight.say(() => `${unit.name} feigns a retreat. Next round, ${target.name} must chase it.`);
}
