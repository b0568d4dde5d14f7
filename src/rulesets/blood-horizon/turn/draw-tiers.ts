import { klona } from 'klona/json';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { fillTiers } from '../content/candidates.ts';
import type { Pack } from '../content/schema.ts';
import type { World } from '../state.ts';

/** A die's address names no turn, so a tier that a change of rules opens again is drawn as it was before. */
export function drawTiers(world: World, context: RuleContext): void {
  if (!world.pack.settings.hiddenTiers || !hasOpenTier(world.pack)) return;
  const { tracks } = fillTiers(
    world.pack,
    (candidates, track, level) =>
      candidates[context.roll(candidates.length, `the draw for ${track} tier ${level}`) - 1],
  );
  // The lab's games share one pack, so it is replaced and not changed.
  world.pack = { ...world.pack, tracks: klona(tracks) };
}

function hasOpenTier({ tracks }: Pack): boolean {
  return Object.values(tracks).some(({ tiers }) => tiers.some(({ open }) => open));
}
