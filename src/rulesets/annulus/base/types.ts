import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import type { StatBlock } from '../content/stat-block.ts';
import { refit } from '../fight/deployment.ts';
import { baseWithId, ownBase, ownType, requireNewName, soldiersOfType, typesAt } from '../lookup.ts';
import { hasRefereePowers, heed, insist, type Play, tellOwners } from '../play.ts';
import type { Campaign, SoldierType } from '../state.ts';
import { flawsIn, levelsChanged, objectionsTo } from './block-rules.ts';
import { pay } from './ledger.ts';
import { limit, PROVIDERS, requireFacility, TYPE_PLACES } from './limits.ts';

export const TYPE_NOUNS = { squad: 'troop type', officer: 'officer type' } as const;

export function addType(play: Play, { base: id, kind, block }: CommandOf<'add type'>): void {
  const { game } = play;
  const base = ownBase(game, play.actor, id);
  requireFacility(play, base, PROVIDERS[kind].facility);
  const held = typesAt(game, base, kind).length;
  const needed = base.facilities.includes('Diversified') ? 'Influence' : 'Diversified and Influence';
  insist(
    play,
    held < limit(play, base, TYPE_PLACES[kind]),
    `Diversified: ${base.name} already has ${counted(held, TYPE_NOUNS[kind])}. ` +
      `Another needs ${needed} ${held * game.pack.settings.influencePerType}.`,
  );
  base.issued += 1;
  const type = { id: `${base.id}-${base.issued}`, base: base.id, kind, block };
  checkBlock(play, type, block);
  game.types.push(type);
  tellOwners(play, base.owners, `${base.name} has a new ${TYPE_NOUNS[kind]}: ${block.name}.`);
}

/** Free while nobody has served under the block, and for the referee, who may always correct it. */
export function editType(play: Play, { id, block }: CommandOf<'edit type'>): void {
  const { game } = play;
  const type = ownType(game, play.actor, id);
  const base = baseWithId(game, type.base);
  const { retrainFee } = game.pack.settings;
  insist(
    play,
    hasRefereePowers(play) || levelsToRetrain(game, type, block) === 0,
    `Retraining: ${type.block.name} are in service, so retrain them, at ${retrainFee} Dosh for each level changed.`,
  );
  rewrite(play, type, block);
  tellOwners(play, base.owners, `The stat block of ${block.name} was changed.`);
}

export function retrain(play: Play, { id, block, levels }: CommandOf<'retrain'>): void {
  const { game } = play;
  const type = ownType(game, play.actor, id);
  const base = baseWithId(game, type.base);
  requireFacility(play, base, 'Diversified', 'Retraining');
  const least = levelsChanged(type.block, block, stepsReached(game, type));
  if (least === 0) refuse(`Retraining: that changes nothing that ${type.block.name} have learnt.`);
  insist(play, levels >= least, `Retraining: that changes ${counted(least, 'level')}, so pay for at least ${least}.`);
  rewrite(play, type, block);
  const label = `Retrained ${counted(levels, 'level')} of ${block.name}`;
  const paid = pay(play, base, levels * game.pack.settings.retrainFee, 'Retraining', label);
  tellOwners(play, base.owners, `${label}, for every ${type.kind} of that type. ${paid}`);
}

export function removeType(play: Play, { id }: CommandOf<'remove type'>): void {
  const { game } = play;
  const type = ownType(game, play.actor, id);
  const users = soldiersOfType(game, type).map(({ name }) => name);
  if (users.length > 0) refuse(`${type.block.name} is the stat block of ${joinWords(users)}, so it must stay.`);
  tellOwners(play, baseWithId(game, type.base).owners, `The ${TYPE_NOUNS[type.kind]} ${type.block.name} was removed.`);
  game.types = game.types.filter((other) => other.id !== id);
}

/** How many steps of its track the type's most senior soldier has taken, or null if changing it is still free. */
export function stepsInService(game: Campaign, type: SoldierType): number | null {
  return game.session > 0 && soldiersOfType(game, type).length > 0 ? stepsReached(game, type) : null;
}

function levelsToRetrain(game: Campaign, type: SoldierType, block: StatBlock): number {
  const steps = stepsInService(game, type);
  return steps === null ? 0 : levelsChanged(type.block, block, steps);
}

function stepsReached(game: Campaign, type: SoldierType): number {
  return Math.max(0, ...soldiersOfType(game, type).map(({ level }) => level - game.pack.settings.soldierLevel));
}

function rewrite(play: Play, type: SoldierType, block: StatBlock): void {
  checkBlock(play, type, block);
  const before = type.block.pools;
  type.block = block;
  for (const soldier of soldiersOfType(play.game, type)) refit(play, soldier, before);
}

function checkBlock(play: Play, type: SoldierType, block: StatBlock): void {
  const { game } = play;
  const others = typesAt(game, baseWithId(game, type.base)).filter(({ id }) => id !== type.id);
  requireNewName(
    block.name,
    others.map((other) => other.block.name),
  );
  const [flaw] = flawsIn(game.pack, type.kind, block);
  if (flaw) refuse(flaw);
  for (const objection of objectionsTo(game.pack, type.kind, block)) heed(play, objection);
}
