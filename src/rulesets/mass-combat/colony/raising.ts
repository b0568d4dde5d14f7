import { grid } from '../../../engine/blocks.ts';
import type { Block } from '../../../engine/notice.ts';
import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { explain, type Total } from '../../../engine/total.ts';
import { buildArmies } from '../army/build.ts';
import type { Design } from '../army/design.ts';
import { type Fault, unreadable } from '../army/fault.ts';
import { type Sheet, sheetOf } from '../army/sheet.ts';
import type { CommandOf } from '../command.ts';
import { idFor, sameName } from '../content/names.ts';
import { type Army, type Colony, MAX_ARMIES, type War } from '../state.ts';
import { activeArmiesOf, ownColony, requireReferee, witnessesOf } from './access.ts';
import { leaveReserve } from './commanders.ts';
import { judge, news } from './news.ts';
import { book, statement } from './treasury.ts';
import { limitsOf } from './troops.ts';

export function raise(war: War, actor: Actor, command: CommandOf<'raise'>, context: RuleContext): void {
  const colony = ownColony(war, actor, command.colony);
  const { designs, free, allow } = command;
  if (free) requireReferee(actor, 'waive the levy cost');
  if (war.armies.length + designs.length > MAX_ARMIES) refuse(`A campaign has at most ${MAX_ARMIES} armies.`);
  const limits = { ...limitsOf(war, actor, colony), ...(free && { treasury: undefined }) };
  const builds = buildArmies(designs, { pack: war.pack, ...limits });
  const faulted = builds.map(({ design: { name }, faults }) => {
    return { army: name, faults: [...nameFaults(war, colony, name), ...faults] };
  });
  const allowed = judge(actor, faulted, allow);

  const entries = builds.flatMap(({ design }) => {
    const sheet = sheetOf(design, war.pack);
    const army = enrol(war, colony, design, sheet);
    context.tell(
      witnessesOf(war, army),
      news('army', `${colony.name} raises ${design.name}: ${sheet.type}.`, figures(sheet)),
    );
    return free ? [] : [book(war, colony, `${design.name}, levy`, -sheet.levyCost.value)];
  });
  const blocks = [...allowed, ...(free ? [] : [statement(colony, entries)])];
  if (blocks.length > 0) context.tell(colony.players, { topic: 'treasury', blocks });
}

/** Names need differ only within a colony. Otherwise a refusal would give away a hidden army. */
export function nameFaults(war: War, colony: Colony, name: string, owner?: Army): Fault[] {
  const taken = activeArmiesOf(war, colony).some(({ id, design }) => id !== owner?.id && sameName(design.name, name));
  return taken ? [unreadable('name', `${colony.name} already has an army of this name.`, 'a name of its own')] : [];
}

export function enrol(war: War, colony: Colony, design: Design, sheet: Sheet): Army {
  const army: Army = {
    id: idFor(design.name, war.armies, `${colony.id}/`),
    colony: colony.id,
    player: null,
    hidden: colony.hidden || colony.players.length === 0,
    design: { ...design, alignment: design.alignment ?? colony.alignment },
    rulings: [],
    status: 'active',
    holdsTroops: true,
    hp: sheet.hp.value,
    morale: 0,
    routed: false,
    victories: 0,
    lessons: Math.max(0, sheet.startingTactics.value - design.tactics.length),
    drained: [],
    post: 'quarters',
    place: null,
    march: null,
    inFieldThisWeek: false,
    quarteredThisMonth: false,
    arrears: [],
  };
  if (design.commander) leaveReserve(colony, design.commander.name);
  war.armies.push(army);
  return army;
}

export function figures(sheet: Sheet): Block {
  const rows: [string, Total | null][] = [
    ['AC', sheet.ac],
    ['HP', sheet.hp],
    ['Melee', sheet.melee],
    ['Ranged', sheet.ranged],
    ['Shots', sheet.shots],
    ['Maneuver', sheet.maneuver],
    ['Command', sheet.command],
    ['Consumption', sheet.consumption],
  ];
  return grid(
    ['Figure', 'Value'],
    rows.flatMap(([label, figure]) => (figure ? [[label, explain(figure)]] : [])),
  );
}
