import { dequal } from 'dequal';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { amend } from '../../../packs/amend.ts';
import { announceChanges } from '../../../packs/announce.ts';
import { players } from '../basics/warlords.ts';
import { PACK_FORMAT } from '../content/format.ts';
import type { Pack } from '../content/schema.ts';
import { knownPack } from '../knowledge/known.ts';
import { rulebook } from '../rulebook/rulebook.ts';
import type { World } from '../state.ts';
import { usersOf } from '../turn/adopt-house-rules.ts';

/** Players have written this turn's orders for the rules as they stand, so a change waits for the next turn. */
export function changeRules(world: World, changes: unknown, context: RuleContext): void {
  if (world.phase === 'over') refuse('The game is over.');
  const before = latestPack(world);
  const standing = { inForce: world.pack, latest: before, usersOf: (_: string, name: string) => usersOf(world, name) };
  const after = amend(PACK_FORMAT, standing, changes);
  const waits = world.phase !== 'setup';
  if (waits) world.nextPack = dequal(after, world.pack) ? null : after;
  else world.pack = after;

  const title = waits ? `House rules from turn ${world.turn + 1}` : 'House rules';
  const seats = players(world).map(({ seat }) => seat);
  const known = (pack: Pack, seat: SeatId | null): Pack => knownPack(world, pack, seat);
  // Those who have yet to sit down never knew the old rules.
  const isUnseated = world.warlords.length === 0;
  const tell: RuleContext['tell'] = (audience, notice) => context.tell(isUnseated ? REFEREE_ONLY : audience, notice);
  announceChanges(PACK_FORMAT, { title, before, after, rulebook, known, seats }, { ...context, tell });
}

export function latestPack({ pack, nextPack }: World): Pack {
  return nextPack ?? pack;
}
