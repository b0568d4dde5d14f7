import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import { REFEREE } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { joinWords } from '../../../language/text.ts';
import { colonyOf, ownArmy, requireUndeployed } from '../colony/access.ts';
import { news } from '../colony/news.ts';
import type { CommandOf } from '../command.ts';
import { entryNamed } from '../content/lookup.ts';
import { sameName } from '../content/names.ts';
import type { Army, War } from '../state.ts';
import type { OpeningCommand } from './command.ts';
import { conduct } from './conduct.ts';
import { deploy, newBattle, tellNamesakesApart, USUAL_HEIGHT } from './deployment.ts';
import { type Field, type Fight, onMap } from './field.ts';
import { begin, proceed } from './sequence.ts';
import { MAX_MAP_SIDE, squareName } from './squares.ts';
import { isUnderWay, SIDES } from './state.ts';

export function open(war: War, command: OpeningCommand, context: RuleContext): void {
  if (command.type === 'side battle') fightSideBattle(war, command, context);
  else if (command.type === 'open battle') openBattle(war, command, context);
  else clearBattle(war, context);
}

function openBattle(war: War, command: CommandOf<'open battle'>, context: RuleContext): void {
  const { battle } = war;
  if (battle && battle.phase !== 'over') refuse(`${battle.name} is still on the map. End or clear it first.`);
  const opened = newBattle(war, command);
  war.battle = opened;
  context.tell(PUBLIC, news('battle', `The map is laid out for ${opened.name}: ${opened.width} by ${opened.height}.`));
}

function clearBattle(war: War, context: RuleContext): void {
  const battle = war.battle ?? refuse('There is no battle on the map.');
  if (isUnderWay(battle)) refuse(`${battle.name} is still being fought. Finish or end it first.`);
  context.tell(REFEREE_ONLY, news('battle', `The map of ${battle.name} is cleared.`));
  war.battle = null;
}

export function requireBothSides(field: Field): void {
  const empty = SIDES.find((side) => onMap(field, side).length === 0);
  if (empty !== undefined) refuse(`Deploy at least one army for ${field.battle.sides[empty].name} first.`);
}

/** Every army on the map is revealed as the battle begins. */
export function joinBattle(war: War, fight: Fight): void {
  requireBothSides(fight);
  tellNamesakesApart(war, fight);
  for (const { army } of fight.units) army.hidden = false;
  for (const side of SIDES) {
    const armies = onMap(fight, side).map(({ name, piece }) => `${name} (${squareName(piece.at)})`);
    fight.say(() => `For ${fight.battle.sides[side].name}: ${joinWords(armies)}.`);
  }
  begin(fight);
  proceed(fight);
}

function fightSideBattle(war: War, command: CommandOf<'side battle'>, context: RuleContext): void {
  const forceOf = (ids: string[]): Army[] => ids.map((id) => ownArmy(war, REFEREE, id));
  const forces = [forceOf(command.armies[0]), forceOf(command.armies[1])] as const;
  const armies = forces.flat();
  for (const army of armies) {
    requireUndeployed(war, army);
    if (armies.indexOf(army) !== armies.lastIndexOf(army)) refuse(`${army.design.name} is listed twice.`);
  }
  const sides: [string, string] = [banner(war, forces[0]), banner(war, forces[1])];
  const battle = newBattle(war, {
    name: command.name ?? 'Side battle',
    height: Math.min(MAX_MAP_SIDE, Math.max(USUAL_HEIGHT, ...forces.map(({ length }) => length))),
    sides: sameName(...sides) ? undefined : sides,
  });
  battle.conditions = (command.conditions ?? []).map((name) => entryNamed(war.pack, 'conditions', name).name);
  for (const side of SIDES) {
    battle.sides[side].automatic = true;
    for (const army of forces[side]) deploy(war, battle, army, side, undefined);
  }
  conduct(war, battle, context, (fight) => joinBattle(war, fight));
}

/** A force goes by the colony of its first army. */
function banner(war: War, [first]: Army[]): string {
  return first ? colonyOf(war, first).name : '';
}
