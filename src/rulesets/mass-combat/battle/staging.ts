import { grid, line } from '../../../engine/blocks.ts';
import { describeSample, sampleOf } from '../../../engine/chance.ts';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { REFEREE } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { ownArmy, witnessesOf } from '../colony/access.ts';
import { news } from '../colony/news.ts';
import type { CommandOf } from '../command.ts';
import { grants } from '../content/effects.ts';
import type { War } from '../state.ts';
import type { StagingCommand } from './command.ts';
import { conduct, enemyOnMap, openBattleOf, unitOnMap } from './conduct.ts';
import { deploy, placeFor } from './deployment.ts';
import { breakOff } from './engagement.ts';
import { affordableRuns, estimate } from './estimate.ts';
import { fieldOf, unitWithId } from './field.ts';
import { cure, endBattle, recall, refresh } from './interventions.ts';
import { joinBattle, requireBothSides } from './opening.ts';
import { fortify, paint, setCondition } from './scenery.ts';
import { proceed } from './sequence.ts';
import { squareName } from './squares.ts';
import type { Battle } from './state.ts';

type Stagehand<Type extends StagingCommand['type']> = (
  war: War,
  battle: Battle,
  command: CommandOf<Type>,
  context: RuleContext,
) => void;

const STAGEHANDS: { [Type in StagingCommand['type']]: Stagehand<Type> } = {
  paint,
  fortify,
  condition: setCondition,
  deploy: place,
  recall,
  refresh,
  cure,
  general: appointGeneral,
  ambush: layAmbush,
  begin: beginBattle,
  'fight out': fightOut,
  estimate: tellEstimate,
  'end battle': endBattle,
};

export function stage(war: War, command: StagingCommand, context: RuleContext): void {
  (STAGEHANDS[command.type] as Stagehand<typeof command.type>)(war, openBattleOf(war), command, context);
}

function place(war: War, battle: Battle, { army: id, side, at }: CommandOf<'deploy'>, context: RuleContext): void {
  const army = ownArmy(war, REFEREE, id);
  const field = fieldOf(war, battle);
  const unit = unitWithId(field, id);
  if (battle.phase !== 'setup') army.hidden = false;
  if (unit) {
    if (army.hp === 0) refuse(`${unit.name} has no HP left. Give it some first.`);
    breakOff(field, unit);
    unit.piece.fate = null;
    unit.piece.side = side;
    unit.piece.at = placeFor(war, battle, unit, at);
  }
  const piece = unit?.piece ?? deploy(war, battle, army, side, at);
  const text = `${piece.name} stands on ${squareName(piece.at)}, for ${battle.sides[side].name}.`;
  context.tell(witnessesOf(war, army), news('battle', text));
}

function appointGeneral(war: War, battle: Battle, { army }: CommandOf<'general'>, context: RuleContext): void {
  const unit = unitOnMap(fieldOf(war, battle), army);
  const side = battle.sides[unit.piece.side];
  side.general = unit.id;
  context.tell(witnessesOf(war, unit.army), news('battle', `The commander of ${unit.name} leads ${side.name}.`));
}

function layAmbush(war: War, battle: Battle, command: CommandOf<'ambush'>, context: RuleContext): void {
  if (battle.phase !== 'setup') refuse('An ambush is laid before the battle begins.');
  const field = fieldOf(war, battle);
  const unit = unitOnMap(field, command.army);
  const target = enemyOnMap(field, unit, command.target);
  const condition =
    war.pack.conditions.find((each) => grants(each, 'ambushing')) ?? refuse('The tables have no ambush.');
  if (!unit.piece.conditions.includes(condition.name)) unit.piece.conditions.push(condition.name);
  unit.piece.quarry = target.id;
  context.tell(REFEREE_ONLY, news('battle', `${unit.name} lies in wait for ${target.name}.`));
}

function beginBattle(war: War, battle: Battle, _: unknown, context: RuleContext): void {
  if (battle.phase !== 'setup') refuse(`${battle.name} has already begun.`);
  conduct(war, battle, context, (fight) => joinBattle(war, fight));
}

function fightOut(war: War, battle: Battle, _: unknown, context: RuleContext): void {
  for (const side of battle.sides) side.automatic = true;
  conduct(war, battle, context, (fight) => (battle.phase === 'setup' ? joinBattle(war, fight) : proceed(fight)));
}

function tellEstimate(war: War, battle: Battle, _: unknown, context: RuleContext): void {
  requireBothSides(fieldOf(war, battle));
  const runs = affordableRuns(battle);
  const result = estimate(war, battle, runs);
  const share = (count: number): string => `${Math.round((100 * count) / runs)}%`;
  const wins = battle.sides.map(({ name }, side) => `${name} ${share(result.wins[side] ?? 0)}`).join(', ');
  const text = `In ${runs} automatic battles from here: ${wins}, a draw ${share(result.draws)}.`;
  const margin = line(describeSample(sampleOf(runs)), 'aside');
  const losses = result.losses.map(({ name, count }) => [name, share(count)]);
  context.tell(REFEREE_ONLY, news('estimate', text, margin, grid(['Army', 'Routed or destroyed'], losses)));
}
