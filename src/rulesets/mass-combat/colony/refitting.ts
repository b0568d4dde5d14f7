import type { Actor } from '../../../engine/people.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { total } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import type { Design } from '../army/design.ts';
import { type Fault, forbidden } from '../army/fault.ts';
import { costTerms, kitOf, priceOf } from '../army/kit.ts';
import { gearFaults, shootingFaults } from '../army/limits.ts';
import { describeGear, readGear } from '../army/read-choices.ts';
import { FieldReader } from '../army/read-fields.ts';
import { sheetOf } from '../army/sheet.ts';
import type { CommandOf } from '../command.ts';
import type { Pack } from '../content/schema.ts';
import type { Army, Colony, War } from '../state.ts';
import { ownArmy, ownColony, requireUndeployed } from './access.ts';
import { reshape, sheetOfArmy } from './army.ts';
import { judge, news } from './news.ts';
import { figures } from './raising.ts';
import { book, statement } from './treasury.ts';

/** New items cost their full price, and more potions or Shots cost the difference. Nothing is sold back. */
export function refitCost(pack: Pack, before: Design, after: Design): number {
  const owned = kitOf(before, pack);
  const bought = kitOf(after, pack).map((carried) => {
    const old = owned.find(({ type }) => type.name === carried.type.name);
    return old ? { ...carried, granted: old.item } : carried;
  });
  return total(costTerms(bought, priceOf)).value;
}

export function refit(war: War, actor: Actor, command: CommandOf<'refit'>, context: RuleContext): void {
  const army = ownArmy(war, actor, command.army);
  const colony = ownColony(war, actor, army.colony);
  requireUndeployed(war, army);
  const { pack } = war;
  const read = new FieldReader();
  const gear = readGear(command.gear, pack, read);
  const design = { ...army.design, gear };
  const cost = refitCost(pack, army.design, design);
  const faults = [
    ...read.faults,
    ...gearFaults(design, pack),
    ...shootingFaults(sheetOf(design, pack)),
    ...refitFaults(colony, army, cost),
  ];
  const allowed = judge(actor, [{ army: design.name, faults }], command.allow);

  reshape(pack, army, () => {
    army.design.gear = gear;
  });
  const paid = cost > 0 ? [statement(colony, [book(war, colony, `${design.name}, refit`, -cost)])] : [];
  const text = `${design.name} refits, and carries ${joinWords(gear.map(describeGear)) || 'no bought gear'}.`;
  context.tell(colony.players, news('army', text, figures(sheetOfArmy(pack, army)), ...allowed, ...paid));
}

function refitFaults({ treasury }: Colony, { post }: Army, cost: number): Fault[] {
  const faults: Fault[] = [];
  if (post === 'field') {
    faults.push(forbidden('gear', 'It is in the field.', 'An army refits in quarters.', 'assumed', 'none until then'));
  }
  if (cost > 0 && cost > treasury) {
    const problem = `The refit costs ${cost} BP, and the treasury holds ${treasury}.`;
    faults.push(
      forbidden('gear', problem, 'Gear is paid for at once.', 'assumed', `up to ${Math.max(0, treasury)} BP`),
    );
  }
  return faults;
}
