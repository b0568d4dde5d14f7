import { line } from '../../engine/blocks.ts';
import { type Audience, PUBLIC, REFEREE_ONLY } from '../../engine/notice.ts';
import type { Actor } from '../../engine/people.ts';
import type { RuleContext } from '../../engine/ruleset.ts';
import { addBase, editBase, enterDosh, removeBase } from './base/bases.ts';
import { embed, send } from './base/postings.ts';
import { spend, supply } from './base/quartermastery.ts';
import { planReserves } from './base/reserves.ts';
import { replace, restore } from './base/restoration.ts';
import { mothball, raise, recall, rename } from './base/roster.ts';
import { addType, editType, removeType, retrain } from './base/types.ts';
import { drill } from './base/veterancy.ts';
import type { Command, CommandOf } from './command.ts';
import { addCreature, editCreature } from './creatures.ts';
import { act } from './fight/actions.ts';
import { attack, blast } from './fight/attacks.ts';
import { impair, place, withdraw } from './fight/deployment.ts';
import { disengage, engage } from './fight/engagement.ts';
import { blockHexes, endFight, markThreat, startFight } from './fight/fights.ts';
import { move } from './fight/movement.ts';
import { advanceRound, begin, endTurn, setOrder } from './fight/turns.ts';
import { changeRules, changeSetting, setArchetypes } from './house.ts';
import { announce, type Play, requireReferee } from './play.ts';
import { addPlayer, namePlayer, travel } from './players.ts';
import { adjust, bar, credit, enterDamage, enterHealing, remove } from './rulings.ts';
import { endSession, startSession } from './sessions.ts';
import type { Campaign } from './state.ts';

type Rule<Given> = (play: Play, command: Given) => void;

function refereeOnly<Given>(what: string, rule: Rule<Given>): Rule<Given> {
  return (play, command) => {
    requireReferee(play, what);
    rule(play, command);
  };
}

const RULES: { [Type in Command['type']]: Rule<CommandOf<Type>> } = {
  'add player': refereeOnly('add a player', addPlayer),
  'name player': namePlayer,
  travel,
  setting: refereeOnly('change a setting', changeSetting),
  'house rules': refereeOnly('change the rules', changeRules),
  archetypes: refereeOnly('unlock archetypes', setArchetypes),
  'add base': refereeOnly('found a base', addBase),
  'edit base': refereeOnly("change a base's ratings, facilities or owners", editBase),
  'remove base': refereeOnly('remove a base', removeBase),
  dosh: enterDosh,
  'add type': addType,
  'edit type': editType,
  retrain,
  'remove type': removeType,
  'add creature': addCreature,
  'edit creature': editCreature,
  raise,
  rename,
  mothball,
  recall,
  embed,
  send,
  restore,
  replace,
  drill,
  supply,
  spend,
  'plan reserves': planReserves,
  'start session': refereeOnly('start a session', startSession),
  'end session': refereeOnly('end a session', endSession),
  damage: refereeOnly('enter damage', enterDamage),
  heal: refereeOnly('enter healing', enterHealing),
  adjust: refereeOnly('set pools, levels or stock', adjust),
  credit: refereeOnly('say who faced an appropriate threat', credit),
  bar: refereeOnly('bar a unit', bar),
  remove: refereeOnly('remove a unit', remove),
  'start fight': refereeOnly('start a fight', startFight),
  'mark threat': refereeOnly('mark a threat as appropriate', markThreat),
  block: refereeOnly('block hexes', blockHexes),
  place,
  withdraw,
  order: refereeOnly('set the turn order', setOrder),
  begin: refereeOnly('begin the first round', begin),
  impair: refereeOnly('set impairments', impair),
  blast: refereeOnly('set off a blast', blast),
  'end fight': refereeOnly('end a fight', endFight),
  move,
  dash: move,
  engage,
  disengage,
  attack,
  act,
  'end turn': endTurn,
};

export function apply(game: Campaign, actor: Actor, command: Command, context: RuleContext): void {
  const rule = RULES[command.type] as Rule<Command>;
  const play: Play = { game, actor, context, waived: null };
  if (command.overrule === undefined) rule(play, command);
  else overrule(play, command.overrule, (lenient) => rule(lenient, command));
  advanceRound(play);
}

/** Whoever hears of the command hears the reason. The rules set aside can name secrets, so they are the referee's. */
function overrule(play: Play, reason: string, run: (play: Play) => void): void {
  requireReferee(play, 'overrule');
  const waived: string[] = [];
  const audiences: Audience[] = [];
  const tell: RuleContext['tell'] = (audience, notice) => {
    audiences.push(audience);
    play.context.tell(audience, notice);
  };
  run({ ...play, context: { ...play.context, tell }, waived });
  const hearers = audiences.includes(PUBLIC) ? PUBLIC : [...new Set(audiences.flat())];
  announce(play, hearers, 'ruling', line(`The referee overruled: ${reason}`, 'warning'));
  if (waived.length > 0)
    announce(play, REFEREE_ONLY, 'ruling', ...waived.map((rule) => line(`Set aside. ${rule}`, 'aside')));
}
