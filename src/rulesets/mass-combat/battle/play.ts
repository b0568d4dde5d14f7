import type { Play } from '../../../commands/play.ts';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import type { Viewer } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import type { Force } from '../../../tabletop/library/prepared.ts';
import type { Design } from '../army/design.ts';
import { armyWithId, leadersOf, news, runsArmy, seesArmy } from '../colony/access.ts';
import { type Battle, isUnderWay, SIDES, type SideIndex } from '../state/battle.ts';
import { squareName } from '../state/squares.ts';
import type { Army, War } from '../state/war.ts';
import { aftermath } from './aftermath.ts';
import { bringOn, wavesDue } from './arrivals.ts';
import { type Battlefield, battlefieldOf, type Fight, onMap, unitWithId } from './battlefield.ts';
import { tellNamesakesApart } from './deployment.ts';
import { breakOff } from './engagement.ts';
import { clearFog, exposeAll, showArmies, tellApart } from './hiding.ts';
import { fightOn } from './narration.ts';
import { awaited, begin, proceed } from './sequence.ts';
import type { Unit } from './unit.ts';

export function battleOf({ battle }: War): Battle {
  return battle ?? refuse('There is no battle on the map.');
}

export function openBattleOf(war: War): Battle {
  const battle = battleOf(war);
  return battle.phase === 'over' ? refuse(`${battle.name} is over.`) : battle;
}

export function battleUnderWay(war: War): Battle {
  const battle = openBattleOf(war);
  return battle.phase === 'setup' ? refuse(`${battle.name} has not begun.`) : battle;
}

export function unitOnMap(field: Battlefield, id: string): Unit {
  const unit = unitWithId(field, id) ?? refuse('That army is not in this battle.');
  return unit.isOnMap ? unit : refuse(`${unit.name} has left the field.`);
}

export function enemyOnMap({ game, actor }: Play<War>, field: Battlefield, unit: Unit, id: string): Unit {
  armyWithId(game, actor, id);
  const target = unitOnMap(field, id);
  if (target.isHidden && field.battle.phase !== 'setup')
    refuse(`${target.name} is hidden, and must be revealed first.`);
  return target.piece.side === unit.piece.side ? refuse(`${target.name} is not an enemy of ${unit.name}.`) : target;
}

/** Every command that can end a battle plays through here, so that none can skip the aftermath. */
export function playBattle({ game, context }: Play<War>, battle: Battle, step: (fight: Fight) => void): void {
  const field = battlefieldOf(game, battle);
  const hasWaves = battle.number === game.battle?.number && (game.prepared?.waves.length ?? 0) > 0;
  fightOn(field, context, (fight) => {
    const callWaves = (beaten?: SideIndex): void => reinforce({ game, context }, fight, wavesDue(game, fight, beaten));
    step(hasWaves ? { ...fight, callWaves } : fight);
  });
  if (battle.phase === 'over') aftermath(game, field, context);
}

export function reinforce(play: Pick<Play<War>, 'game' | 'context'>, fight: Fight, forces: Force<Design>[]): void {
  for (const absence of bringOn(play.game, fight, forces)) play.context.tell(REFEREE_ONLY, news('battle', absence));
  // The automatic commander leaves hidden armies alone.
  if (isUnderWay(fight.battle) && fight.battle.sides.every(({ automatic }) => automatic)) exposeAll(fight);
}

export function requireBothSides(field: Battlefield): void {
  const empty = SIDES.find((side) => onMap(field, side).length === 0);
  if (empty !== undefined) refuse(`Deploy at least one army for ${field.battle.sides[empty].name} first.`);
}

export function beginBattle(play: Play<War>, battle: Battle): void {
  playBattle(play, battle, (fight) => {
    requireBothSides(fight);
    showArmies(fight);
    tellNamesakesApart(play.game, fight);
    for (const side of SIDES) {
      const inSight = onMap(fight, side).filter(({ isHidden }) => !isHidden);
      const armies = inSight.map(({ name, piece }) => `${name} (${squareName(piece.at)})`);
      fight.say(null, () => `For ${fight.battle.sides[side].name}: ${joinWords(armies) || 'nobody in sight'}.`);
    }
    begin(fight);
    proceed(fight);
  });
}

/** A player speaks for the armies that they lead, or, if they lead none of these, for any that they may command. */
export function spokenFor(war: War, viewer: Viewer, units: Unit[]): Unit[] {
  const run = units.filter(({ army }) => runsArmy(war, viewer, army));
  const led = run.filter(({ army }) => viewer.role === 'player' && leadersOf(war, army).includes(viewer.seat));
  return led.length > 0 ? led : run;
}

/** The armies that the table is waiting on. When all have acted, anyone on the side may end its turn. */
export function holdingUp(field: Battlefield): Unit[] {
  const waiting = awaited(field);
  return waiting.length > 0 ? waiting : onMap(field, field.battle.turn);
}

/** A player may hand over only a side that is wholly theirs as far as they know, or a refusal would betray a hidden ally. */
export function mayAutomate(war: War, viewer: Viewer, field: Battlefield, side: SideIndex): boolean {
  const units = onMap(field, side).filter(({ army }) => seesArmy(war, viewer, army));
  return viewer.role === 'referee' || (units.length > 0 && units.every(({ army }) => runsArmy(war, viewer, army)));
}

/** The referee's word. An army on the map that is hidden slips out of any melee, and one that is revealed sheds its fog. */
export function setArmyHidden(war: War, army: Army, hidden: boolean): void {
  army.hidden = hidden;
  const field = war.battle && battlefieldOf(war, war.battle);
  const unit = field && unitWithId(field, army.id);
  if (!field || !unit?.isOnMap) return;
  unit.piece.lurking = hidden;
  if (hidden) breakOff(field, unit);
  else clearFog(field, [unit.piece.at]);
  if (!hidden && field.battle.phase !== 'setup') tellApart(field, unit);
}
