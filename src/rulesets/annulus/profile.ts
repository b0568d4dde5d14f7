import { withBonus } from '../../language/dice.ts';
import type { StatBlock } from './content/stat-block.ts';
import type { Pools } from './content/values.ts';
import { freshSquad } from './health.ts';
import { blockOf, isSameName } from './lookup.ts';
import type { Campaign, Unit } from './state.ts';

/** A unit's stat block with every step of its track that it has reached. */
export function profileOf(game: Campaign, unit: Unit): StatBlock {
  const block = blockOf(game, unit);
  const veteranLevels = unit.kind === 'creature' ? 0 : unit.level - game.pack.settings.soldierLevel;
  return veteranLevels > 0 ? advance(block, veteranLevels) : block;
}

/** A unit's pools when it is whole and unhurt. */
export function fullPools(game: Campaign, unit: Unit): Pools {
  return unit.kind === 'squad' ? freshSquad() : { ...blockOf(game, unit).pools };
}

function advance(block: StatBlock, levels: number): StatBlock {
  const steps = block.track.slice(0, levels);
  const gain = (figure: 'armour' | 'damage' | 'toHit'): number => steps.reduce((sum, step) => sum + step[figure], 0);
  const archetypes = [...block.archetypes, ...steps.map(({ archetype }) => ({ name: archetype, levels: 1 }))];
  return {
    ...block,
    archetypes: sumByName(archetypes, 'levels'),
    abilities: [...block.abilities, ...steps.flatMap((step) => step.abilities)],
    ratings: sumByName([...block.ratings, ...steps.flatMap((step) => step.ratings)], 'value'),
    armour: block.armour + gain('armour'),
    attacks: block.attacks.map((attack) => ({
      ...attack,
      damage: withBonus(attack.damage, gain('damage')),
      toHit: attack.toHit && { ...attack.toHit, roll: withBonus(attack.toHit.roll, gain('toHit')) },
    })),
  };
}

export function sumByName<Key extends string, Entry extends { name: string } & Record<Key, number>>(
  entries: readonly Entry[],
  key: Key,
): Entry[] {
  const alike = (entry: Entry): Entry[] => entries.filter(({ name }) => isSameName(name, entry.name));
  return entries
    .filter((entry) => alike(entry)[0] === entry)
    .map((entry) => ({ ...entry, [key]: alike(entry).reduce((sum, each) => sum + each[key], 0) }));
}
