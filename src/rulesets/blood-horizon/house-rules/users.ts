import { isFields } from '../../../packs/shape.ts';
import type { Warlord, World } from '../state.ts';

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
]);

const PARTS: Partial<Record<keyof Warlord, string>> = {
  units: 'army',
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
