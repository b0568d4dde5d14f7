import type { RuleContext } from '../../../engine/ruleset.ts';
import { amend } from '../../../packs/amend.ts';
import { difference } from '../../../packs/difference.ts';
import { shapeOf } from '../../../packs/format.ts';
import { completePack } from '../content/complete/pack.ts';
import { PACK_FORMAT } from '../content/format.ts';
import { COMPLETE, hasAdditions, standardPack } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import type { World } from '../state.ts';
import { usersOf } from '../turn/adopt-house-rules.ts';
import { drawTiers } from '../turn/draw-tiers.ts';

/** The complete preset brings Muster's additions in, and any other takes them out. Other house rules stay. */
export function changeAdditions(world: World, preset: string, context: RuleContext): string | undefined {
  const wanted = preset === COMPLETE;
  if (wanted === hasAdditions(world.pack)) return undefined;
  const target = wanted ? completePack() : standardPack();
  const changes = difference(shapeOf(PACK_FORMAT), PACK_FORMAT.standard(world.pack), target);
  const change = (inForce: Pack): Pack =>
    amend({ ...PACK_FORMAT, standard: () => target }, { inForce, usersOf: (_, name) => usersOf(world, name) }, changes);
  world.pack = change(world.pack);
  world.nextPack &&= change(world.nextPack);
  if (world.phase !== 'setup') drawTiers(world, context);
  return wanted ? "Muster's own rules fill what the game leaves open, and the rulebook marks each one" : undefined;
}
