import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { signed } from '../../../engine/total.ts';
import { MAX_CHOICES } from '../army/design.ts';
import { type Fault, forbidden } from '../army/fault.ts';
import { needFaults, unmetNeed } from '../army/limits.ts';
import type { Sheet } from '../army/sheet.ts';
import type { CommandOf } from '../command.ts';
import { entryNamed, namesOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Army, War } from '../state.ts';
import { ownArmy, witnessesOf } from './access.ts';
import { moraleOf, sheetOfArmy, shiftMorale } from './army.ts';
import { judge, news } from './news.ts';

export function learnable(pack: Pack, { design }: Army, sheet: Sheet): string[] {
  return namesOf(pack.tactics.filter((tactic) => !design.tactics.includes(tactic.name) && !unmetNeed(tactic, sheet)));
}

export function learn(war: War, actor: Actor, command: CommandOf<'learn'>, context: RuleContext): void {
  const army = ownArmy(war, actor, command.army);
  const { pack } = war;
  const { name, tactics } = army.design;
  const tactic = entryNamed(pack, 'tactics', command.tactic);
  const dropped = command.replacing === undefined ? null : entryNamed(pack, 'tactics', command.replacing).name;
  if (tactics.includes(tactic.name)) refuse(`${name} already knows ${tactic.name}.`);
  if (dropped !== null && !tactics.includes(dropped)) refuse(`${name} does not know ${dropped}.`);
  if (army.lessons === 0 && actor.role !== 'referee') {
    refuse(`${name} has earned no new tactical action. A victory earns one, or the referee may grant it.`);
  }
  const known = [...tactics.filter((each) => each !== dropped), tactic.name];
  if (known.length > MAX_CHOICES) refuse(`An army's sheet holds at most ${MAX_CHOICES} tactical actions.`);
  const sheet = sheetOfArmy(pack, army);
  const faults = [...needFaults(tactic, sheet), ...limitFaults(known.length, sheet)];
  const allowed = judge(actor, [{ army: name, faults }], command.allow);

  army.design.tactics = known;
  army.lessons = Math.max(0, army.lessons - 1);
  const text = `${name} learns ${tactic.name}${dropped === null ? '' : ` in place of ${dropped}`}.`;
  context.tell(witnessesOf(war, army), news('army', text, ...allowed));
}

function limitFaults(known: number, { tacticLimit }: Sheet): Fault[] {
  if (known <= tacticLimit.value) return [];
  const rule = 'An army has room for one tactical action per 2 ACR.';
  const allowed = tacticLimit.value > 0 ? `up to ${tacticLimit.value}, so name one to replace` : 'none';
  return [forbidden('tactics', `It would know ${known}.`, rule, 'source', allowed)];
}

export function loyaltyCheckDue({ routed, victories }: Army): 'rally' | 'victory' | null {
  if (routed) return 'rally';
  return victories > 0 ? 'victory' : null;
}

/** The kingdom's Loyalty is outside these rules, so the referee says how the check went. */
export function judgeLoyalty(war: War, army: Army, passed: boolean, context: RuleContext): void {
  const { name } = army.design;
  const due = loyaltyCheckDue(army) ?? refuse(`${name} has no Loyalty check to make.`);
  const outcome = due === 'rally' ? rally(army, passed) : reward(war.pack, army, passed);
  context.tell(
    witnessesOf(war, army),
    news('army', `${name} ${passed ? 'passes' : 'fails'} its Loyalty check, ${outcome}.`),
  );
}

function rally(army: Army, passed: boolean): string {
  army.routed = !passed;
  return passed ? 'and is fit to attack again' : 'and still cannot attack';
}

function reward(pack: Pack, army: Army, passed: boolean): string {
  army.victories -= 1;
  if (!passed) return 'and gains nothing from its victory';
  shiftMorale(army, 1);
  const canLearn = sheetOfArmy(pack, army).tacticLimit.value > 0;
  if (canLearn) army.lessons += 1;
  return `and has Morale ${signed(moraleOf(pack, army).value)}${canLearn ? ' and a tactical action to choose' : ''}`;
}
