import { line, list } from '../../../engine/blocks.ts';
import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { inUse } from '../../../packs/faults.ts';
import { HOUSE_RULE_TOPIC } from '../../../packs/news.ts';
import type { Pack } from '../content/schema.ts';
import type { World } from '../state.ts';
import { usersOf } from './users.ts';

/** Brings in the rules that were waiting for this turn, unless something that they remove has come into use since. */
export function adoptHouseRules(world: World, context: RuleContext): void {
  const { pack, nextPack } = world;
  if (!nextPack) return;
  const obstacles = removed(pack, nextPack).flatMap(([kind, name]) => {
    const users = usersOf(world, name);
    return users.length > 0 ? [inUse(kind, name, users).message] : [];
  });
  if (obstacles.length === 0) {
    world.pack = nextPack;
    world.nextPack = null;
    return;
  }
  const notice = { topic: HOUSE_RULE_TOPIC, title: 'House rules are put off' };
  const delay = 'They remove something that is now in use, so the rules stay as they were for this turn.';
  context.tell(PUBLIC, { ...notice, blocks: [line(delay, 'warning')] });
  context.tell(REFEREE_ONLY, { ...notice, pin: 'first', blocks: [list(obstacles)] });
}

/** It uses no schema, because players' browsers run it for their forecasts. */
function removed(before: Pack, after: Pack): [table: string, name: string][] {
  return Object.entries(before).flatMap(([table, entries]) =>
    Object.keys(entries).flatMap((name): [string, string][] =>
      name in after[table as keyof Pack] ? [] : [[table, name]],
    ),
  );
}
