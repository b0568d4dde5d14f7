import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import type { War } from '../state.ts';
import { aftermath } from './aftermath.ts';
import { type Field, type Fight, fieldOf, fightOn, unitWithId } from './field.ts';
import type { Battle } from './state.ts';
import type { Unit } from './unit.ts';

export function openBattleOf({ battle }: War): Battle {
  if (!battle) refuse('There is no battle on the map.');
  return battle.phase === 'over' ? refuse(`${battle.name} is over.`) : battle;
}

export function battleUnderWay(war: War): Battle {
  const battle = openBattleOf(war);
  return battle.phase === 'setup' ? refuse(`${battle.name} has not begun.`) : battle;
}

/** Every command that can end a battle plays through here, so that none can skip the aftermath. */
export function conduct(war: War, battle: Battle, context: RuleContext, play: (fight: Fight) => void): void {
  const field = fieldOf(war, battle);
  fightOn(field, context, play);
  if (battle.phase === 'over') aftermath(war, field, context);
}

export function unitOnMap(field: Field, id: string): Unit {
  const unit = unitWithId(field, id) ?? refuse('That army is not in this battle.');
  return unit.isOnMap ? unit : refuse(`${unit.name} has left the field.`);
}

export function enemyOnMap(field: Field, unit: Unit, id: string): Unit {
  const target = unitOnMap(field, id);
  return target.piece.side === unit.piece.side ? refuse(`${target.name} is not an enemy of ${unit.name}.`) : target;
}
