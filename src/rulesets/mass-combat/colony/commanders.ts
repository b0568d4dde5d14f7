import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { explain, signed } from '../../../engine/total.ts';
import type { Commander } from '../army/design.ts';
import { commanderFaults } from '../army/limits.ts';
import { sheetOf } from '../army/sheet.ts';
import type { CommandOf } from '../command.ts';
import { named } from '../content/lookup.ts';
import { sameName } from '../content/names.ts';
import { type Army, type Colony, MAX_COMMANDERS, type War } from '../state.ts';
import { activeArmiesOf, colonyOf, ownArmy, ownColony, witnessesOf } from './access.ts';
import { judge, news } from './news.ts';
import { commandsHeld } from './troops.ts';

/** Each once, with the army that they lead. */
export function commandersOf(war: War, colony: Colony): (Commander & { army: string | null })[] {
  const leading = activeArmiesOf(war, colony).flatMap(({ id, design: { commander } }) =>
    commander ? [{ ...commander, army: id }] : [],
  );
  const all = [...leading, ...colony.reserve.map((commander) => ({ ...commander, army: null }))];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

export function commission(war: War, actor: Actor, command: CommandOf<'commission'>, context: RuleContext): void {
  const colony = ownColony(war, actor, command.colony);
  const { commander } = command;
  const led = armiesLedBy(war, colony, commander.name);
  for (const army of led) army.design.commander = { ...commander };
  if (led.length === 0) {
    leaveReserve(colony, commander.name);
    if (colony.reserve.length >= MAX_COMMANDERS) refuse(`A colony has at most ${MAX_COMMANDERS} spare commanders.`);
    colony.reserve.push(commander);
  }
  const text = `${commander.name} serves ${colony.name}: Cha ${signed(commander.cha)}, ranks ${commander.ranks}.`;
  context.tell(colony.players, news('commander', text));
}

export function dismiss(war: War, actor: Actor, command: CommandOf<'dismiss'>, context: RuleContext): void {
  const colony = ownColony(war, actor, command.colony);
  const { name } = named('commander', commandersOf(war, colony), command.commander);
  for (const army of armiesLedBy(war, colony, name)) army.design.commander = null;
  leaveReserve(colony, name);
  context.tell(colony.players, news('commander', `${name} no longer serves ${colony.name}.`));
}

export function appoint(war: War, actor: Actor, command: CommandOf<'appoint'>, context: RuleContext): void {
  const army = ownArmy(war, actor, command.army);
  const colony = ownColony(war, actor, army.colony);
  const commander = command.commander === null ? null : commanderNamed(war, colony, command.commander);
  const faults = commanderFaults({ commander }, { commanders: commandsHeld(war, actor, army) });
  const allowed = judge(actor, [{ army: army.design.name, faults }], command.allow);
  releaseCommander(war, army);
  army.design.commander = commander;
  if (commander) leaveReserve(colony, commander.name);
  const score = explain(sheetOf(army.design, war.pack, army.rulings).command);
  const text = `${commander?.name ?? 'A generic commander'} leads ${army.design.name}, with Command ${score}.`;
  context.tell(witnessesOf(war, army), news('commander', text));
  if (allowed.length > 0) context.tell(colony.players, { topic: 'commander', blocks: allowed });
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

function armiesLedBy(war: War, colony: Colony, name: string): Army[] {
  return activeArmiesOf(war, colony).filter(({ design: { commander } }) => commander && sameName(commander.name, name));
}
