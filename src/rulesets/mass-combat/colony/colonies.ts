import { list } from '../../../engine/blocks.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { joinWords } from '../../../language/text.ts';
import type { ColonyFacts, CommandOf } from '../command.ts';
import { entryNamed, middleOf } from '../content/lookup.ts';
import { idFor, sameName } from '../content/names.ts';
import { type Colony, MAX_COLONIES, type War } from '../state.ts';
import { armiesOf, ownColony, playerWithId, requireReferee, requireUndeployed } from './access.ts';
import { because, news } from './news.ts';
import { playerName } from './players.ts';
import { book } from './treasury.ts';
import { poolOf } from './troops.ts';

export function addColony(war: War, command: CommandOf<'add colony'>, context: RuleContext): void {
  const { name } = command;
  if (war.colonies.length >= MAX_COLONIES) refuse(`A campaign has at most ${MAX_COLONIES} colonies.`);
  requireFreeName(war, name);
  const colony = foundColony(war, name);
  setFacts(war, colony, command, 'Opening treasury');
  context.tell(colony.players, news('colony', `${name} is founded.`, list(describeColony(war, colony))));
}

export function foundColony(war: War, name: string): Colony {
  const colony: Colony = {
    id: idFor(name, war.colonies),
    name,
    alignment: null,
    players: [],
    hidden: true,
    rulerLevel: 1,
    population: 0,
    edict: (war.pack.edicts.find((edict) => edict.name === 'Normal') ?? middleOf(war.pack.edicts)).name,
    pools: null,
    treasury: 0,
    income: 0,
    ledger: [],
    reserve: [],
  };
  war.colonies.push(colony);
  return colony;
}

export function changeColony(war: War, actor: Actor, command: CommandOf<'change colony'>, context: RuleContext): void {
  const { type, colony: id, reason, edict, ...refereeFacts } = command;
  const colony = ownColony(war, actor, id);
  if (Object.values(refereeFacts).some((fact) => fact !== undefined)) {
    requireReferee(actor, 'change anything about a colony but its edict');
  }
  const before = describeColony(war, colony);
  if (command.name !== undefined) {
    requireFreeName(war, command.name, colony);
    colony.name = command.name;
  }
  setFacts(war, colony, command, reason ?? 'Set by the referee');
  const changes = describeColony(war, colony).filter((fact) => !before.includes(fact));
  const blocks = [...(changes.length > 0 ? [list(changes)] : []), ...(actor.role === 'referee' ? because(reason) : [])];
  context.tell(colony.players, news('colony', `The books of ${colony.name} are updated.`, ...blocks));
}

export function removeColony(war: War, colony: Colony, context: RuleContext): void {
  for (const army of armiesOf(war, colony)) requireUndeployed(war, army);
  context.tell(colony.players, news('colony', `${colony.name} and its armies are struck from the books.`));
  war.armies = war.armies.filter((army) => army.colony !== colony.id);
  war.colonies = war.colonies.filter(({ id }) => id !== colony.id);
  if (war.battle) war.battle.pieces = war.battle.pieces.filter(({ army }) => war.armies.some(({ id }) => id === army));
}

export function revealColony(war: War, colony: Colony, hidden: boolean, context: RuleContext): void {
  const armies = armiesOf(war, colony);
  if (hidden) for (const army of armies) requireOffTheMap(war, army.id, army.design.name);
  setHidden(war, colony, hidden);
  if (hidden) context.tell(colony.players, news('colony', `${colony.name} and its armies are hidden.`));
  else context.tell(PUBLIC, news('colony', `${colony.name} and its armies are revealed.`));
}

/** Everyone sees the map of a battle that has begun. */
export function requireOffTheMap({ battle }: War, army: string, name: string): void {
  if (battle && battle.phase !== 'setup' && battle.pieces.some((piece) => piece.army === army)) {
    refuse(`${name} cannot be hidden while its battle is on the map.`);
  }
}

function setHidden(war: War, colony: Colony, hidden: boolean): void {
  colony.hidden = hidden;
  for (const army of armiesOf(war, colony)) army.hidden = hidden;
}

/** A colony comes into the open when its first players take it on. */
function setFacts(war: War, colony: Colony, facts: ColonyFacts, treasuryLabel: string): void {
  const { alignment, players, rulerLevel, population, edict, pools, income, treasury } = facts;
  if (players !== undefined) {
    if (colony.players.length === 0 && players.length > 0) setHidden(war, colony, false);
    colony.players = [...new Set(players)].map((seat) => playerWithId(war, seat).id);
  }
  if (alignment !== undefined) colony.alignment = alignment;
  if (rulerLevel !== undefined) colony.rulerLevel = rulerLevel;
  if (population !== undefined) colony.population = population;
  if (edict !== undefined) colony.edict = entryNamed(war.pack, 'edicts', edict).name;
  if (pools !== undefined) colony.pools = pools;
  if (income !== undefined) colony.income = income;
  if (treasury !== undefined && treasury !== colony.treasury) {
    book(war, colony, treasuryLabel, treasury - colony.treasury);
  }
}

function describeColony(war: War, colony: Colony): string[] {
  const players = colony.players.map((seat) => playerName(playerWithId(war, seat)));
  return [
    `Run by ${joinWords(players) || 'the referee'}`,
    ...(colony.alignment === null ? [] : [`Alignment: ${colony.alignment}`]),
    `Ruler's level: ${colony.rulerLevel}`,
    `Population: ${colony.population}`,
    `Edict: ${colony.edict}`,
    `Pools: ${poolOf(war, colony, 'regular').value} Regulars, ${poolOf(war, colony, 'elite').value} Elites`,
    `Treasury: ${colony.treasury} BP`,
    `Income: ${colony.income} BP a month`,
  ];
}

function requireFreeName(war: War, name: string, owner?: Colony): void {
  const namesake = war.colonies.find((other) => other.id !== owner?.id && sameName(other.name, name));
  if (namesake) refuse(`There is already a colony called ${namesake.name}.`);
}
