import { PUBLIC } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { witnessesOf } from '../colony/access.ts';
import { because, news } from '../colony/news.ts';
import type { CommandOf } from '../command.ts';
import type { War } from '../state.ts';
import { battleUnderWay, conduct, unitOnMap } from './conduct.ts';
import { landDamage, leave } from './defeat.ts';
import { fieldOf } from './field.ts';
import { end, endIfDecided } from './sequence.ts';
import type { Battle } from './state.ts';

export function recall(
  war: War,
  battle: Battle,
  { army, fate, reason }: CommandOf<'recall'>,
  context: RuleContext,
): void {
  const unit = unitOnMap(fieldOf(war, battle), army);
  context.tell(
    witnessesOf(war, unit.army),
    news('battle', `The referee takes ${unit.name} off the map.`, ...because(reason)),
  );
  if (battle.phase === 'setup') {
    battle.pieces = battle.pieces.filter((piece) => piece.army !== army);
    return;
  }
  conduct(war, battle, context, (fight) => {
    const recalled = unitOnMap(fight, army);
    recalled.piece.wounds = [];
    leave(fight, recalled, recalled.army.hp === 0 ? 'destroyed' : (fate ?? 'withdrawn'));
    endIfDecided(fight);
  });
}

export function refresh(war: War, _: Battle, { army, reason }: CommandOf<'refresh'>, context: RuleContext): void {
  const battle = battleUnderWay(war);
  const { piece, name } = unitOnMap(fieldOf(war, battle), army);
  piece.done = false;
  piece.ambushed = false;
  piece.firstRound = battle.round;
  Object.assign(piece.thisRound, { moved: 0, pinned: false, triedTactic: false });
  context.tell(PUBLIC, news('ruling', `The referee lets ${name} act afresh.`, ...because(reason)));
}

/** An army with no HP stays in its last stand. */
export function cure(war: War, _: Battle, command: CommandOf<'cure'>, context: RuleContext): void {
  const { piece, army, name } = unitOnMap(fieldOf(war, battleUnderWay(war)), command.army);
  Object.assign(piece, { wounds: [], lingering: [], sapped: [], afraidUntil: 0, losesAttack: false });
  if (army.hp > 0) piece.lastStand = null;
  army.drained = [];
  context.tell(PUBLIC, news('ruling', `The referee lifts all that ails ${name}.`, ...because(command.reason)));
}

export function endBattle(
  war: War,
  _: Battle,
  { winner, reason }: CommandOf<'end battle'>,
  context: RuleContext,
): void {
  const battle = battleUnderWay(war);
  context.tell(PUBLIC, news('battle', `The referee ends ${battle.name}.`, ...because(reason)));
  conduct(war, battle, context, (fight) => {
    landDamage(fight);
    end(fight, winner);
  });
}
