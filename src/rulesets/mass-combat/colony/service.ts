import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { counted } from '../../../language/text.ts';
import { troopsCalled } from '../army/limits.ts';
import type { Sheet } from '../army/sheet.ts';
import type { CommandOf } from '../command.ts';
import type { War } from '../state.ts';
import { colonyOf, ownArmy, ownColony, requireUndeployed, runnersOf, witnessesOf } from './access.ts';
import { retire, sheetOfArmy } from './army.ts';
import { judge, news } from './news.ts';
import { nameFaults } from './raising.ts';

export function station(war: War, actor: Actor, command: CommandOf<'station'>, context: RuleContext): void {
  const army = ownArmy(war, actor, command.army);
  army.place = command.place ?? army.place;
  army.post = command.post;
  army.march = null;
  const where = army.place === null ? '' : ` at ${army.place}`;
  const text =
    army.post === 'quarters' ? `is in quarters${where}, paid monthly` : `is in the field${where}, paid weekly`;
  context.tell(runnersOf(war, army), news('army', `${army.design.name} ${text}.`));
}

/** A day's march is one hex for each point of Maneuver. An army slowed to 0 in mid-march still limps on. */
export function hexesPerDay({ maneuver }: Sheet): number {
  return Math.max(1, maneuver.value);
}

export function marchingDays(hexes: number, sheet: Sheet): number {
  return Math.ceil(hexes / hexesPerDay(sheet));
}

export function march(war: War, actor: Actor, { army: id, hexes, to }: CommandOf<'march'>, context: RuleContext): void {
  const army = ownArmy(war, actor, id);
  requireUndeployed(war, army);
  const sheet = sheetOfArmy(war.pack, army);
  if (sheet.maneuver.value === 0) refuse(`${sheet.name} has a Maneuver of 0, and cannot march.`);
  army.post = 'field';
  army.place = null;
  army.march = { to: to ?? null, hexes };
  const journey = `${counted(hexes, 'hex', 'hexes')}${to === undefined ? '' : ` to ${to}`}`;
  const time = `${counted(marchingDays(hexes, sheet), 'day')} at Maneuver ${sheet.maneuver.value}`;
  context.tell(runnersOf(war, army), news('army', `${sheet.name} marches ${journey}: ${time}.`));
}

export function rename(war: War, actor: Actor, { army: id, name }: CommandOf<'rename'>, context: RuleContext): void {
  const army = ownArmy(war, actor, id);
  const colony = ownColony(war, actor, army.colony);
  requireUndeployed(war, army);
  judge(actor, [{ army: name, faults: nameFaults(war, colony, name, army) }], undefined);
  context.tell(witnessesOf(war, army), news('army', `${army.design.name} is now called ${name}.`));
  army.design.name = name;
}

export function disband(war: War, actor: Actor, command: CommandOf<'disband'>, context: RuleContext): void {
  const army = ownArmy(war, actor, command.army);
  ownColony(war, actor, army.colony);
  requireUndeployed(war, army);
  retire(war, army, 'disbanded');
  const { name, headcount, training } = army.design;
  const text = `${name} disbands, and ${colonyOf(war, army).name} regains ${headcount} of its ${troopsCalled(training)}.`;
  context.tell(witnessesOf(war, army), news('army', text));
}
