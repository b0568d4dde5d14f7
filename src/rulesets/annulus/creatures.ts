import { refuse } from '../../engine/refusal.ts';
import { seated } from './base/bases.ts';
import { archetypesIn, flawsIn, objectToArchetype } from './base/block-rules.ts';
import { emptyStock } from './base/roster.ts';
import type { CommandOf } from './command.ts';
import type { StatBlock } from './content/stat-block.ts';
import { refit } from './fight/deployment.ts';
import { asKind, commands, ownUnit, requireNewName } from './lookup.ts';
import { hasRefereePowers, heed, type Play, requireReferee, tellOwners } from './play.ts';

/** A player's new creature is their own. The referee's goes to whoever is named. */
export function addCreature(play: Play, { block, owners: named }: CommandOf<'add creature'>): void {
  const { game, actor } = play;
  const owners = actor.role === 'player' ? [actor.seat] : seated(game, named);
  checkBlock(play, block);
  game.issued.creatures += 1;
  game.units.push({
    id: `c${game.issued.creatures}`,
    kind: 'creature',
    name: block.name,
    owners,
    block,
    pools: { ...block.pools },
    stock: emptyStock(),
    barred: null,
  });
  tellOwners(play, owners, `${block.name} joined the campaign.`);
}

export function editCreature(play: Play, { unit, block, owners }: CommandOf<'edit creature'>): void {
  const creature = asKind(ownUnit(play.game, play.actor, unit), 'creature');
  checkBlock(play, block, creature.id);
  if (owners) {
    requireReferee(play, 'say who runs a creature');
    creature.owners = seated(play.game, owners);
  }
  const before = creature.block.pools;
  creature.block = block;
  creature.name = block.name;
  refit(play, creature, before);
  tellOwners(play, creature.owners, `The stat block of ${block.name} was changed.`);
}

function checkBlock(play: Play, block: StatBlock, id?: string): void {
  const { game, actor } = play;
  // A clash with one of the referee's hidden creatures would give it away.
  const others = game.units.filter(
    (unit) => unit.kind === 'creature' && unit.id !== id && commands(actor, unit.owners),
  );
  requireNewName(
    block.name,
    others.map(({ name }) => name),
  );
  const [flaw] = flawsIn(game.pack, 'creature', block);
  if (flaw) refuse(flaw);
  if (hasRefereePowers(play)) return;
  for (const name of archetypesIn(block)) heed(play, objectToArchetype(game.pack, 'creature', name));
}
