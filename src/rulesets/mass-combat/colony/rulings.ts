import { PUBLIC } from '../../../engine/notice.ts';
import { REFEREE } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { signed } from '../../../engine/total.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { troopsCalled } from '../army/limits.ts';
import { readDesign } from '../army/read-design.ts';
import { FIGURE_NAMES } from '../army/rulings.ts';
import type { CommandOf } from '../command.ts';
import { type Army, MAX_RULINGS, type War } from '../state.ts';
import { colonyOf, isDeployed, playerWithId, requireUndeployed, witnessesOf } from './access.ts';
import { hasLostHeart, reshape, retire, sheetOfArmy } from './army.ts';
import { requireOffTheMap } from './colonies.ts';
import { leaveReserve, releaseCommander } from './commanders.ts';
import { because, judge, news } from './news.ts';
import { playerName } from './players.ts';
import { figures, nameFaults } from './raising.ts';

/** An army that a player takes on comes into the open, unless its colony's players keep it secret. */
export function assign(war: War, army: Army, seat: string | null, context: RuleContext): void {
  const player = seat === null ? null : playerWithId(war, seat);
  army.player = player?.id ?? null;
  if (player && colonyOf(war, army).players.length === 0) army.hidden = false;
  const who = player ? playerName(player) : `Whoever runs ${colonyOf(war, army).name}`;
  context.tell(witnessesOf(war, army), news('army', `${who} now runs ${army.design.name}.`));
}

export function reveal(war: War, army: Army, hidden: boolean, context: RuleContext): void {
  const { name, type } = sheetOfArmy(war.pack, army);
  if (hidden) requireOffTheMap(war, army.id, name);
  army.hidden = hidden;
  if (hidden) context.tell(witnessesOf(war, army), news('army', `${name} is hidden.`));
  else context.tell(PUBLIC, news('army', `${name} of ${colonyOf(war, army).name} is revealed: ${type}.`));
}

export function returnTroops(war: War, army: Army, context: RuleContext): void {
  const { name, headcount, training } = army.design;
  if (army.status === 'active') refuse(`${name} is still in being. Disband it to send its troops home.`);
  if (!army.holdsTroops) refuse(`The troops of ${name} are already back in the pool.`);
  army.holdsTroops = false;
  const colony = colonyOf(war, army);
  const text = `${colony.name} regains ${headcount} of its ${troopsCalled(training)}, lost with ${name}.`;
  context.tell(colony.players, news('army', text));
}

export function redesign(war: War, army: Army, command: CommandOf<'redesign'>, context: RuleContext): void {
  const colony = colonyOf(war, army);
  const { design, faults } = readDesign(command.design, war.pack);
  judge(
    REFEREE,
    [{ army: design.name, faults: [...nameFaults(war, colony, design.name, army), ...faults] }],
    undefined,
  );
  if (design.name !== army.design.name) requireUndeployed(war, army);
  reshape(war.pack, army, () => {
    releaseCommander(war, army);
    army.design = design;
  });
  if (design.commander) leaveReserve(colony, design.commander.name);
  const sheet = sheetOfArmy(war.pack, army);
  const text = `The referee makes ${design.name} ${sheet.type}.`;
  context.tell(witnessesOf(war, army), news('ruling', text, figures(sheet), ...because(command.reason)));
}

export function adjust(war: War, army: Army, { hp, morale, reason }: CommandOf<'adjust'>, context: RuleContext): void {
  const { name } = army.design;
  const most = sheetOfArmy(war.pack, army).hp.value;
  if (hp === undefined && morale === undefined) refuse('Give the HP, the Morale or both.');
  if (hp !== undefined && hp > most) refuse(`${name} has at most ${most} HP. Rule on its maximum HP first.`);
  if (hp && army.status === 'destroyed') revive(war, army);
  if (army.status !== 'active') refuse(`${name} has been ${army.status}.`);
  const changes = [
    ...(hp === undefined ? [] : [`HP from ${army.hp} to ${hp}`]),
    ...(morale === undefined ? [] : [`Morale from ${signed(army.morale)} to ${signed(morale)}`]),
  ];
  army.hp = hp ?? army.hp;
  army.morale = morale ?? army.morale;
  const fate = army.hp === 0 ? 'destroyed' : hasLostHeart(war.pack, army) && 'disbanded';
  if (fate && isDeployed(war, army)) refuse(`${name} is in the battle. Recall it from the map as ${fate} instead.`);
  if (fate) retire(war, army, fate);
  const text = `The referee changes ${name}: ${joinWords(changes)}.${fate ? ` It is ${fate}.` : ''}`;
  context.tell(witnessesOf(war, army), news('ruling', text, ...because(reason)));
}

function revive(war: War, army: Army): void {
  const { name } = army.design;
  judge(REFEREE, [{ army: name, faults: nameFaults(war, colonyOf(war, army), name) }], undefined);
  army.status = 'active';
  army.holdsTroops = true;
}

export function rule(war: War, army: Army, { ruling }: CommandOf<'rule'>, context: RuleContext): void {
  if (army.rulings.length >= MAX_RULINGS) refuse(`An army has at most ${MAX_RULINGS} rulings. Lift some first.`);
  reshape(war.pack, army, () => army.rulings.push(ruling));
  const text = `The referee gives ${army.design.name} ${FIGURE_NAMES[ruling.figure]} ${signed(ruling.amount)}.`;
  context.tell(witnessesOf(war, army), news('ruling', text, ...because(ruling.reason)));
}

export function liftRulings(war: War, army: Army, { figure }: CommandOf<'lift rulings'>, context: RuleContext): void {
  const kept = army.rulings.filter((ruling) => figure !== undefined && ruling.figure !== figure);
  const lifted = army.rulings.length - kept.length;
  if (lifted === 0) refuse(`${army.design.name} has no such ruling.`);
  reshape(war.pack, army, () => {
    army.rulings = kept;
  });
  const text = `The referee lifts ${counted(lifted, 'ruling')} on ${army.design.name}.`;
  context.tell(witnessesOf(war, army), news('ruling', text));
}
