import { type Actor, REFEREE } from '../../engine/people.ts';
import type { RuleContext } from '../../engine/ruleset.ts';
import { act } from './battle/actions.ts';
import { open } from './battle/opening.ts';
import { stage } from './battle/staging.ts';
import { takeTurn } from './battle/turns.ts';
import { armyWithId, ownArmy, ownColony, playerWithId, requireReferee } from './colony/access.ts';
import { advance } from './colony/calendar.ts';
import { addColony, changeColony, removeColony, revealColony } from './colony/colonies.ts';
import { appoint, commission, dismiss } from './colony/commanders.ts';
import { addContent, changeRules, changeSetting, removeContent } from './colony/house-rules.ts';
import { judgeLoyalty, learn } from './colony/learning.ts';
import { addPlayer, namePlayer, removePlayer } from './colony/players.ts';
import { raise } from './colony/raising.ts';
import { refit } from './colony/refitting.ts';
import { adjust, assign, liftRulings, redesign, returnTroops, reveal, rule } from './colony/rulings.ts';
import { disband, march, rename, station } from './colony/service.ts';
import { bookByHand, payArrears } from './colony/treasury.ts';
import type { Command, CommandOf } from './command.ts';
import type { Army, War } from './state.ts';

type Rule<Given> = (war: War, actor: Actor, command: Given, context: RuleContext) => void;

function referee<Given extends Command>(rule: (war: War, command: Given, context: RuleContext) => void): Rule<Given> {
  return (war, actor, command, context) => {
    requireReferee(actor, `use the command "${command.type}"`);
    rule(war, command, context);
  };
}

/** A referee's command about one army. */
function refereeOn<Given extends Command & { army: string }>(
  find: (war: War, actor: Actor, id: string) => Army,
  rule: (war: War, army: Army, command: Given, context: RuleContext) => void,
): Rule<Given> {
  return referee((war, command, context) => rule(war, find(war, REFEREE, command.army), command, context));
}

/** A rule that is not marked as the referee's decides for itself who may use it. */
const RULES: { [Type in Command['type']]: Rule<CommandOf<Type>> } = {
  'add player': referee(addPlayer),
  'name player': namePlayer,
  'remove player': referee(removePlayer),

  'add colony': referee(addColony),
  'change colony': changeColony,
  'remove colony': referee((war, { colony }, context) => removeColony(war, ownColony(war, REFEREE, colony), context)),
  'reveal colony': referee((war, { colony, hidden }, context) =>
    revealColony(war, ownColony(war, REFEREE, colony), hidden, context),
  ),
  book: bookByHand,
  'pay arrears': payArrears,
  commission,
  dismiss,
  raise,

  appoint,
  refit,
  rename,
  disband,
  station,
  march,
  learn,

  advance: referee((war, { days }, context) => advance(war, days, context)),
  assign: refereeOn(ownArmy, (war, army, { player }, context) => assign(war, army, player, context)),
  reveal: refereeOn(armyWithId, (war, army, { hidden }, context) => reveal(war, army, hidden, context)),
  loyalty: refereeOn(ownArmy, (war, army, { passed }, context) => judgeLoyalty(war, army, passed, context)),
  'return troops': refereeOn(armyWithId, (war, army, _, context) => returnTroops(war, army, context)),
  redesign: refereeOn(ownArmy, redesign),
  adjust: refereeOn(armyWithId, adjust),
  rule: refereeOn(ownArmy, rule),
  'lift rulings': refereeOn(ownArmy, liftRulings),
  setting: referee(changeSetting),
  'house rules': referee((war, { changes }, context) => changeRules(war, { changes }, context)),
  'add content': referee(addContent),
  'remove content': referee(removeContent),

  'open battle': referee(open),
  'side battle': referee(open),
  'clear battle': referee(open),
  paint: referee(stage),
  fortify: referee(stage),
  condition: referee(stage),
  deploy: referee(stage),
  recall: referee(stage),
  refresh: referee(stage),
  cure: referee(stage),
  general: referee(stage),
  ambush: referee(stage),
  begin: referee(stage),
  'fight out': referee(stage),
  estimate: referee(stage),
  'end battle': referee(stage),

  move: act,
  withdraw: act,
  strategy: act,
  tactic: act,
  avoid: act,
  mark: act,
  attack: act,
  drink: act,
  feint: act,
  hold: act,
  initiative: takeTurn,
  done: takeTurn,
  automate: takeTurn,
};

export function apply(war: War, actor: Actor, command: Command, context: RuleContext): void {
  if (actor.role === 'player') playerWithId(war, actor.seat);
  (RULES[command.type] as Rule<Command>)(war, actor, command, context);
}

/** Those that can touch every army, or play many turns. */
const SWEEPING: ReadonlySet<Command['type']> = new Set([
  'advance',
  'house rules',
  'setting',
  'add content',
  'remove content',
  'side battle',
  'begin',
  'fight out',
  'estimate',
  'end battle',
  'initiative',
  'done',
  'automate',
]);

export function isSweeping({ type }: Command): boolean {
  return SWEEPING.has(type);
}
