import { klona } from 'klona/json';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { fillTiers, reopenTiers, withDrawsOf } from '../content/candidates.ts';
import type { Pack, Tier } from '../content/schema.ts';
import { isReached } from '../realm/progress.ts';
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

/** Whether the dice chose it, and nobody has seen what they chose. */
function isUnseenDraw(world: World, { candidate, origin }: Tier, track: string, level: number): boolean {
  const isDrawn = candidate !== undefined && origin !== 'house';
  return isDrawn && !isReached(world, track, level);
}

export function hasUnseenDraws(world: World): boolean {
  return Object.entries(world.pack.tracks).some(([track, { tiers }]) =>
    tiers.some((tier, index) => isUnseenDraw(world, tier, track, index + 1)),
  );
}

/** For a campaign whose dice have changed, as when it goes on from a script that anyone may have read. */
export function redrawTiers(world: World, context: RuleContext): void {
  const reopen = (pack: Pack): Pack =>
    reopenTiers(pack, (tier, track, level) => isUnseenDraw(world, tier, track, level));
  world.pack = reopen(world.pack);
  drawTiers(world, context);
  world.nextPack &&= klona(withDrawsOf(world.pack, reopen(world.nextPack)));
}

function hasOpenTier({ tracks }: Pack): boolean {
  return Object.values(tracks).some(({ tiers }) => tiers.some(({ open }) => open));
}
