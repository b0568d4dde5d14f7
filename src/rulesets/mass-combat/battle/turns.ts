import { PUBLIC } from '../../../engine/notice.ts';
import type { Actor, Viewer } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { leadersOf, runsArmy, seesArmy } from '../colony/access.ts';
import { news } from '../colony/news.ts';
import type { CommandOf } from '../command.ts';
import type { War } from '../state.ts';
import { playTurn } from './automatic.ts';
import type { TurnCommand } from './command.ts';
import { battleUnderWay, conduct, openBattleOf } from './conduct.ts';
import { attack } from './deeds.ts';
import { type Field, type Fight, onMap } from './field.ts';
import { awaited, chooseOrder, proceed } from './sequence.ts';
import { isUnderWay, type SideIndex } from './state.ts';
import { attacksOpenTo, bestAttack } from './targets.ts';
import type { Unit } from './unit.ts';

/** A player speaks for the armies that they lead, or, if they lead none of these, for any that they may command. */
export function spokenFor(war: War, viewer: Viewer, units: Unit[]): Unit[] {
  const run = units.filter(({ army }) => runsArmy(war, viewer, army));
  const led = run.filter(({ army }) => viewer.role === 'player' && leadersOf(war, army).includes(viewer.seat));
  return led.length > 0 ? led : run;
}

/** The armies that the table is waiting on. When all have acted, anyone on the side may end its turn. */
export function holdingUp(field: Field): Unit[] {
  const waiting = awaited(field);
  return waiting.length > 0 ? waiting : onMap(field, field.battle.turn);
}

/** A player may hand over only a side that is wholly theirs as far as they know, or a refusal would betray a hidden ally. */
export function mayAutomate(war: War, viewer: Viewer, field: Field, side: SideIndex): boolean {
  const units = onMap(field, side).filter(({ army }) => seesArmy(war, viewer, army));
  return viewer.role === 'referee' || (units.length > 0 && units.every(({ army }) => runsArmy(war, viewer, army)));
}

export function takeTurn(war: War, actor: Actor, command: TurnCommand, context: RuleContext): void {
  if (command.type === 'automate') {
    automate(war, actor, command, context);
    return;
  }
  conduct(war, battleUnderWay(war), context, (fight) => {
    const { phase, sides, turn } = fight.battle;
    const units = spokenFor(war, actor, holdingUp(fight));
    if (units.length === 0) refuse(`The battle is not waiting for you. It is the turn of ${sides[turn].name}.`);
    if (command.type === 'initiative') {
      if (phase !== 'initiative') refuse('The order of this round is already chosen.');
      chooseOrder(fight, command.first);
    } else if (phase === 'initiative') {
      if (!command.automatic) refuse(`${sides[turn].name} must first choose to move first or last.`);
      chooseOrder(fight, false);
    } else finish(fight, units, command.automatic ?? false);
    proceed(fight);
  });
}

/** Every Engaged army attacks unless it is told to hold. Shots are few, so none is spent unasked. */
function finish(fight: Fight, units: Unit[], automatic: boolean): void {
  const waiting = awaited(fight).filter((unit) => units.includes(unit));
  if (automatic) playTurn(fight, waiting);
  for (const unit of waiting) {
    const planned = fight.battle.phase === 'melee' && !unit.piece.done && bestAttack(attacksOpenTo(fight, unit));
    if (planned) attack(fight, planned);
    unit.piece.done = true;
  }
}

function automate(war: War, actor: Actor, { side, automatic }: CommandOf<'automate'>, context: RuleContext): void {
  const battle = openBattleOf(war);
  const { name } = battle.sides[side];
  context.tell(
    PUBLIC,
    news('battle', `${name} ${automatic ? 'is handed to' : 'is taken back from'} the automatic commander.`),
  );
  conduct(war, battle, context, (fight) => {
    if (!mayAutomate(war, actor, fight, side)) {
      refuse(`Only the referee, or a player who runs all of ${name}, can do that.`);
    }
    battle.sides[side].automatic = automatic;
    if (automatic && isUnderWay(battle)) proceed(fight);
  });
}
