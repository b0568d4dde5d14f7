import type { Effect, EffectOf, Pack } from './schema.ts';

/** Every table but the tracks and the events, which each viewer knows differently, and the settings. */
export type CommonTables = Pick<
  Pack,
  'resources' | 'terrains' | 'deposits' | 'buildings' | 'units' | 'policies' | 'traits'
>;

/**
 * Works something out from the tables once, and not each time that a rule asks. A change of rules replaces all the tables
 * together, so any one of them stands for the rest.
 */
export function compiled<Result>(compile: (tables: CommonTables) => Result): (tables: CommonTables) => Result {
  const results = new WeakMap<CommonTables['buildings'], Result>();
  let last: { key: CommonTables['buildings']; result: Result } | undefined;
  return (tables) => {
    const key = tables.buildings;
    if (last?.key !== key) {
      last = { key, result: results.get(key) ?? compile(tables) };
      results.set(key, last.result);
    }
    return last.result;
  };
}

/** The effects of one type, by the name of what gives them. Whatever gives none is left out. */
export interface EffectIndex<Type extends Effect['type']> {
  terrains: Map<string, EffectOf<Type>[]>;
  deposits: Map<string, EffectOf<Type>[]>;
  buildings: Map<string, EffectOf<Type>[]>;
  policies: Map<string, EffectOf<Type>[]>;
  traits: Map<string, EffectOf<Type>[]>;
}

const indexes = compiled(() => new Map<Effect['type'], unknown>());

/** Each type is indexed when it is first asked for, since most commands ask for few. */
export function effectIndex<Type extends Effect['type']>(tables: CommonTables, type: Type): EffectIndex<Type> {
  const byType = indexes(tables);
  const known = byType.get(type) as EffectIndex<Type> | undefined;
  if (known) return known;

  function indexOf(table: Record<string, { effects: Effect[] }>): Map<string, EffectOf<Type>[]> {
    const index = new Map<string, EffectOf<Type>[]>();
    for (const [name, { effects }] of Object.entries(table)) {
      const matching = effects.filter((effect): effect is EffectOf<Type> => effect.type === type);
      if (matching.length > 0) index.set(name, matching);
    }
    return index;
  }
  const { terrains, deposits, buildings, policies, traits } = tables;
  const index = {
    terrains: indexOf(terrains),
    deposits: indexOf(deposits),
    buildings: indexOf(buildings),
    policies: indexOf(policies),
    traits: indexOf(traits),
  };
  byType.set(type, index);
  return index;
}
