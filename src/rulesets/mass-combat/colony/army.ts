import type { Viewer } from '../../../engine/people.ts';
import { type Total, total } from '../../../engine/total.ts';
import { counted } from '../../../language/text.ts';
import type { Commander } from '../army/design.ts';
import { type Limits, unmetNeed } from '../army/limits.ts';
import { type Sheet, sheetOf } from '../army/sheet.ts';
import { term } from '../army/terms.ts';
import { named, namesOf } from '../content/lookup.ts';
import { originOfSetting } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import { sameName } from '../content/values.ts';
import { type Army, type Colony, DISBANDING_MORALE, MAX_MORALE, type War } from '../state/war.ts';
import { activeArmiesOf, colonyOf, seesArmy } from './access.ts';

export function sheetOfArmy(pack: Pack, army: Army): Sheet {
  return sheetOf(army.design, pack, army.rulings);
}

/** Arrears are a term beside the stored Morale, so that paying them gives back exactly what they cost. */
export function moraleOf({ settings }: Pack, { morale, arrears }: Army): Total {
  const own = term('Morale', morale, 'source');
  if (arrears.length === 0) return total([own]);
  const cost = 0 - arrears.length * settings.missedPaymentMorale;
  const origin = originOfSetting(settings, 'missedPaymentMorale');
  return total([own, term(counted(arrears.length, 'missed payment'), cost, origin)]);
}

export function shiftMorale(army: Army, by: number): void {
  army.morale = Math.min(MAX_MORALE, Math.max(DISBANDING_MORALE, army.morale + by));
}

export function hasLostHeart(pack: Pack, army: Army): boolean {
  return moraleOf(pack, army).value <= DISBANDING_MORALE;
}

/** Healing counts an ACR below 1 as 1. */
export function healingRate({ acr }: Sheet): number {
  return Math.max(1, acr.value);
}

/** Returns the HP regained. */
export function heal(army: Army, sheet: Sheet, amount: number): number {
  const gained = Math.max(0, Math.min(amount, sheet.hp.value - army.hp));
  army.hp += gained;
  return gained;
}

/** Makes a change that may move the army's maximum HP. An unhurt army stays unhurt, and a hurt one gains nothing. */
export function reshape(pack: Pack, army: Army, change: () => void): void {
  const wasUnhurt = army.hp >= sheetOfArmy(pack, army).hp.value;
  change();
  const most = sheetOfArmy(pack, army).hp.value;
  army.hp = wasUnhurt ? most : Math.min(army.hp, most);
}

/** A disbanded army's troops go home. A destroyed army's stay spent until the referee returns them. */
export function retire(war: War, army: Army, status: 'destroyed' | 'disbanded'): void {
  releaseCommander(war, army);
  army.status = status;
  army.holdsTroops = status === 'destroyed';
  army.march = null;
  army.arrears = [];
  army.routed = false;
  army.victories = 0;
  if (status === 'destroyed') army.hp = 0;
}

/** A day's march is one hex for each point of Maneuver. An army slowed to 0 in mid-march still limps on. */
export function hexesPerDay({ maneuver }: Sheet): number {
  return Math.max(1, maneuver.value);
}

export function marchingDays(hexes: number, sheet: Sheet): number {
  return Math.ceil(hexes / hexesPerDay(sheet));
}

export function learnable(pack: Pack, { design }: Army, sheet: Sheet): string[] {
  return namesOf(pack.tactics.filter((tactic) => !design.tactics.includes(tactic.name) && !unmetNeed(tactic, sheet)));
}

export function loyaltyCheckDue({ routed, victories }: Army): 'rally' | 'victory' | null {
  if (routed) return 'rally';
  return victories > 0 ? 'victory' : null;
}

/** Each once, with the army that they lead. */
export function commandersOf(war: War, colony: Colony): (Commander & { army: string | null })[] {
  const leading = activeArmiesOf(war, colony).flatMap(({ id, design: { commander } }) =>
    commander ? [{ ...commander, army: id }] : [],
  );
  const all = [...leading, ...colony.reserve.map((commander) => ({ ...commander, army: null }))];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

export function commanderNamed(war: War, colony: Colony, name: string): Commander {
  const { army, ...commander } = named('commander', commandersOf(war, colony), name);
  return commander;
}

/** The army's commander goes back to the colony's reserve, unless the referee has let them lead another as well. */
export function releaseCommander(war: War, army: Army): void {
  const { commander } = army.design;
  if (!commander) return;
  const colony = colonyOf(war, army);
  army.design.commander = null;
  if (armiesLedBy(war, colony, commander.name).length === 0) colony.reserve.push({ ...commander });
}

export function leaveReserve(colony: Colony, name: string): void {
  colony.reserve = colony.reserve.filter((commander) => !sameName(commander.name, name));
}

export function armiesLedBy(war: War, colony: Colony, name: string): Army[] {
  return activeArmiesOf(war, colony).filter(({ design: { commander } }) => commander && sameName(commander.name, name));
}

/** Who leads what, as far as the viewer knows. */
export function commandsHeld(war: War, viewer: Viewer, except?: Army): NonNullable<Limits['commanders']> {
  return war.armies.flatMap((army) => {
    const { commander, name } = army.design;
    const counts = commander && army.id !== except?.id && army.status === 'active' && seesArmy(war, viewer, army);
    return counts ? [{ name: commander.name, army: name }] : [];
  });
}
