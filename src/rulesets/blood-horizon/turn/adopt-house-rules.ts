import { line, list } from '../../../engine/blocks.ts';
import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { inUse } from '../../../packs/faults.ts';
import { HOUSE_RULE_TOPIC } from '../../../packs/news.ts';
import { isFields } from '../../../packs/shape.ts';
import type { Pack } from '../content/schema.ts';
import type { Warlord, World } from '../state.ts';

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

/** These hold the tables themselves, or text that people wrote. */
const NOT_SEARCHED = new Set([
  'pack',
  'nextPack',
  'name',
  'kingdom',
  'handles',
  'news',
  'ledger',
  'used',
  'text',
  'reason',
  'choices',
  'questions',
  'precedents',
  'phrases',
  'lastOrders',
  'missions',
]);

const PARTS: Partial<Record<keyof Warlord, string>> = {
  units: 'army',
  intelligence: "spies' reports",
  arrivals: 'arrivals',
  nextDiscovery: 'next discovery',
  payFirst: 'order of payment',
  keepFirst: 'order of payment',
  standingOrders: 'standing orders',
  standingPlan: 'battle plans',
  plans: 'battle plans',
  pillageTargets: 'battle plans',
  filing: 'filed orders',
};

/**
 * All that holds the name of one of the pack's entries. It searches the whole state, so that no part can be forgotten.
 */
export function usersOf(world: World, name: string): string[] {
  const { warlords, ...rest } = world;
  return [
    ...warlords.flatMap((warlord) => usesBy(warlord, name)),
    ...partsNaming(rest, name).map((part) => `the ${part}`),
  ];
}

function usesBy({ provinces, ...rest }: Warlord, name: string): string[] {
  const land = provinces.filter((province) => province.policy?.name === name || mentions(province, name));
  const parts = partsNaming(rest, name).map((part) => PARTS[part as keyof Warlord] ?? part);
  return [...land.map(({ id }) => id), ...parts].map((part) => `${rest.name}'s ${part}`);
}

function partsNaming(whole: object, name: string): string[] {
  return Object.entries(whole).flatMap(([key, part]) => (!NOT_SEARCHED.has(key) && mentions(part, name) ? [key] : []));
}

/** As a value, or as the name of an amount that is not zero. */
function mentions(value: unknown, name: string): boolean {
  if (Array.isArray(value)) return value.some((item) => mentions(item, name));
  if (!isFields(value)) return value === name;
  return (typeof value[name] === 'number' && value[name] !== 0) || partsNaming(value, name).length > 0;
}
