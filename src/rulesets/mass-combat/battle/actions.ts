import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { counted } from '../../../language/text.ts';
import { ownArmy, runnersOf } from '../colony/access.ts';
import { news } from '../colony/news.ts';
import type { CommandOf } from '../command.ts';
import { entryNamed, named } from '../content/lookup.ts';
import type { War } from '../state.ts';
import type { Action } from './command.ts';
import { battleUnderWay, conduct, enemyOnMap, openBattleOf, unitOnMap } from './conduct.ts';
import { attack, drink, feint, hold, mark, whyNotDrink, whyNotFeint, whyNotMark } from './deeds.ts';
import { between, type Field, type Fight, fieldOf } from './field.ts';
import * as maneuver from './maneuver.ts';
import { endIfDecided } from './sequence.ts';
import { attacksOpenTo, bestAttack, rangeOf, whyNotLoaded } from './targets.ts';
import type { Unit } from './unit.ts';

function unless(objection: string | null): void {
  if (objection !== null) refuse(objection);
}

export function whyNotAct({ battle }: Field, { piece, name }: Unit): string | null {
  const side = battle.sides[battle.turn].name;
  if (battle.phase === 'initiative') return `${side} must first choose to move first or last.`;
  if (piece.side !== battle.turn) return `It is the turn of ${side}.`;
  return piece.done ? `${name} has had its turn in this phase.` : null;
}

export function act(war: War, actor: Actor, action: Action, context: RuleContext): void {
  ownArmy(war, actor, action.army);
  if (action.type === 'avoid') {
    setAvoiding(war, action, context);
    return;
  }
  conduct(war, battleUnderWay(war), context, (fight) => {
    const unit = unitOnMap(fight, action.army);
    unless(whyNotAct(fight, unit));
    perform(fight, unit, action);
  });
}

function perform(fight: Fight, unit: Unit, action: Exclude<Action, { type: 'avoid' }>): void {
  switch (action.type) {
    case 'attack':
      orderAttack(fight, unit, action);
      break;
    case 'drink':
      unless(whyNotDrink(fight, unit));
      drink(fight, unit);
      break;
    case 'feint':
      unless(whyNotFeint(fight, unit));
      feint(fight, unit, engagedEnemy(fight, unit, action.target));
      break;
    case 'mark':
      unless(whyNotMark(fight, unit));
      mark(fight, unit, enemyOnMap(fight, unit, action.target));
      break;
    case 'hold':
      hold(fight, unit);
      break;
    default:
      if (fight.battle.phase !== 'maneuver') refuse('That is for the Maneuver phase.');
      orderManeuver(fight, unit, action);
  }
}

function orderManeuver(fight: Fight, unit: Unit, action: CommandOf<'move' | 'withdraw' | 'strategy' | 'tactic'>): void {
  switch (action.type) {
    case 'move':
      unless(maneuver.whyNotMove(fight, unit));
      maneuver.move(fight, unit, maneuver.routeTo(fight, unit, action.to));
      break;
    case 'withdraw':
      unless(maneuver.whyNotWithdraw(fight, unit));
      maneuver.withdraw(fight, unit);
      endIfDecided(fight);
      break;
    case 'strategy':
      maneuver.chooseStrategy(fight, unit, action.strategy);
      break;
    case 'tactic': {
      const name = action.tactic === null ? null : entryNamed(fight.pack, 'tactics', action.tactic).name;
      unless(maneuver.whyNotTactic(fight, unit, name));
      maneuver.chooseTactic(fight, unit, name);
    }
  }
}

function setAvoiding(war: War, { army, avoiding }: CommandOf<'avoid'>, context: RuleContext): void {
  const unit = unitOnMap(fieldOf(war, openBattleOf(war)), army);
  unit.piece.avoiding = avoiding;
  const text = `${unit.name} will ${avoiding ? 'try to avoid' : 'accept'} melee.`;
  context.tell(runnersOf(war, unit.army), news('battle', text));
}

function engagedEnemy(field: Field, unit: Unit, id: string): Unit {
  const target = enemyOnMap(field, unit, id);
  return unit.piece.engaged.includes(id) ? target : refuse(`${unit.name} is not Engaged with ${target.name}.`);
}

function orderAttack(fight: Fight, unit: Unit, command: CommandOf<'attack'>): void {
  const target = enemyOnMap(fight, unit, command.target);
  const weapon = command.weapon === undefined ? null : named('weapon', unit.sheet.weapons, command.weapon).name;
  const open = attacksOpenTo(fight, unit).filter(
    (each) => each.target === target && (weapon === null || each.weapon?.name === weapon),
  );
  attack(fight, bestAttack(open) ?? refuse(whyNoAttack(fight, unit, target, weapon)));
}

/** Only explains. Whether an attack is open is for `attacksOpenTo` to say. */
function whyNoAttack(field: Field, unit: Unit, target: Unit, weaponName: string | null): string {
  const { name } = unit;
  if (field.battle.phase === 'maneuver') return 'Attacks come in the Ranged and Melee phases.';
  if (unit.army.routed) return `${name} was routed, and cannot attack until it passes a Loyalty check.`;
  if (field.battle.phase === 'melee') {
    if (weaponName !== null) return `${weaponName} is for the Ranged phase.`;
    engagedEnemy(field, unit, target.id);
    return `${target.name} has stayed aloft, out of reach.`;
  }
  const weapons = unit.sheet.weapons.filter((each) => weaponName === null || each.name === weaponName);
  if (weapons.length === 0) return `${name} has no ranged attack.`;
  if (unit.isEngaged) return `${name} is Engaged, and cannot shoot.`;
  if (unit.piece.lastStand) return `${name} is making its last stand, in melee.`;
  const away = `${target.name} is ${counted(between(unit, target), 'square')} away`;
  return weapons
    .map((each) => whyNotLoaded(field, unit, each) ?? `${away}, and ${each.name} reaches ${rangeOf(unit, each)}.`)
    .join(' ');
}
