import type { Viewer } from '../../../engine/people.ts';
import type { Commander } from '../army/design.ts';
import type { Limits } from '../army/limits.ts';
import { named } from '../content/lookup.ts';
import { sameName } from '../content/values.ts';
import type { Army, Colony, War } from '../state/war.ts';
import { activeArmiesOf, colonyOf, seesArmy } from './access.ts';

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
