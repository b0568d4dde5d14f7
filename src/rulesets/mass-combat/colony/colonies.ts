import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import { entryNamed, usualEdict } from '../content/lookup.ts';
import { idFor, sameName } from '../content/values.ts';
import type { Colony, ColonyFacts, War } from '../state/war.ts';
import { armiesOf, playerName, playerWithId } from './access.ts';
import { poolOf } from './levy.ts';
import { addToLedger } from './treasury.ts';

export function foundColony(war: War, name: string): Colony {
  const colony: Colony = {
    id: idFor(name, war.colonies),
    name,
    alignment: null,
    players: [],
    hidden: true,
    rulerLevel: 1,
    population: 0,
    edict: usualEdict(war.pack),
    pools: null,
    treasury: 0,
    income: 0,
    ledger: [],
    reserve: [],
  };
  war.colonies.push(colony);
  return colony;
}

export function setHidden(war: War, colony: Colony, hidden: boolean): void {
  colony.hidden = hidden;
  for (const army of armiesOf(war, colony)) army.hidden = hidden;
}

/** A colony comes into the open when its first players take it on. */
export function setFacts(war: War, colony: Colony, facts: ColonyFacts, treasuryLabel: string): void {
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
    addToLedger(war, colony, treasuryLabel, treasury - colony.treasury);
  }
}

export function describeColony(war: War, colony: Colony): string[] {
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

export function requireFreeColonyName(war: War, name: string, owner?: Colony): void {
  const namesake = war.colonies.find((other) => other.id !== owner?.id && sameName(other.name, name));
  if (namesake) refuse(`There is already a colony called ${namesake.name}.`);
}
