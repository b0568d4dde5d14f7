import { refuse } from '../../../engine/refusal.ts';
import { addTo, mapAmounts, worth } from '../basics/amounts.ts';
import { type CommonTables, compiled } from '../content/compiled.ts';
import { currencyOf, familyOf } from '../content/lookup.ts';
import type { BuildingType, Effect, Pack, TierNeeded, UnitType } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { trainingNeeds } from '../realm/army.ts';

// A computer warlord weighs every building and unit several times a turn. What the tables alone decide is found here, once.

/** A kind of building, with no field left out. */
export interface Blueprint {
  type: string;
  cost: Amounts | undefined;
  upgrades: BuildingType['upgrades'];
  upkeep: Amounts | undefined;
  needs: string[];
  tier: TierNeeded | undefined;
  terrains: string[] | undefined;
  takesSlot: boolean;
  perWarlord: number | undefined;
  effects: Effect[];
  influence: number;
  /** How many other kinds of building need one. */
  opens: number;
  /** The whole line of upgrades that it belongs to, and how many of them a province may hold. */
  family: string[];
  cap: BuildingType['perProvince'];
}

export interface Recruit {
  type: string;
  cost: Amounts;
  price: number;
  upkeep: Amounts[];
  tier: TierNeeded | undefined;
  needs: string[];
  trainingTurns: number;
  strength: number;
  hp: number;
  /** An army's worth grows with both its blows and its staying power, so a unit counts for their geometric mean. */
  power: number;
}

/** For each good, how much of it the buildings take for each 1 of the currency. */
export type Shares = [good: string, share: number][];

export const catalogueOf = compiled((tables) => {
  const blueprints = Object.entries(tables.buildings).map(([type, building]) => blueprint(tables, type, building));
  const recruits = Object.entries(tables.units).map(([type, unit]) => recruit(type, unit));
  return {
    blueprints,
    recruits,
    buildings: new Map(blueprints.map((each) => [each.type, each])),
    units: new Map(recruits.map((each) => [each.type, each])),
    currency: currencyOf(tables),
    shares: sharesOf(tables),
    secondaries: Object.keys(tables.resources).filter((name) => tables.resources[name]?.kind === 'secondary'),
  };
});

/** The buildings that it takes to train one. */
export function needsOf(pack: Pack, { type, needs }: Recruit): string[] {
  return pack.settings.armouryForAll ? trainingNeeds(pack, type) : needs;
}

export function blueprintOf(tables: CommonTables, type: string): Blueprint {
  return catalogueOf(tables).buildings.get(type) ?? refuse(`There is no building called "${type}".`);
}

export function recruitOf(tables: CommonTables, type: string): Recruit {
  return catalogueOf(tables).units.get(type) ?? refuse(`There is no unit called "${type}".`);
}

function blueprint(tables: CommonTables, type: string, building: BuildingType): Blueprint {
  const { cost, upgrades, upkeep, needs, tier, terrains, takesSlot, perWarlord, effects, influence = 0 } = building;
  const family = Object.keys(tables.buildings).filter((other) => familyOf(tables, other) === familyOf(tables, type));
  const cap = tables.buildings[familyOf(tables, type)]?.perProvince;
  return {
    type,
    cost,
    upgrades,
    upkeep,
    needs,
    tier,
    terrains,
    takesSlot,
    perWarlord,
    effects,
    influence,
    opens: Object.values(tables.buildings).filter((other) => other.needs.includes(type)).length,
    family,
    cap,
  };
}

function recruit(type: string, { cost, upkeep, tier, needs, trainingTurns, strength, hp }: UnitType): Recruit {
  const power = Math.sqrt(strength * hp);
  return { type, cost, price: worth(cost), upkeep, tier, needs, trainingTurns, strength, hp, power };
}

function sharesOf(tables: CommonTables): Shares {
  const spent: Amounts = {};
  for (const { cost, upgrades } of Object.values(tables.buildings)) {
    const price = cost ?? upgrades?.cost ?? {};
    // Every building has the same weight, or one with a vast price would drown the rest.
    addTo(
      spent,
      mapAmounts(price, (amount) => amount / (worth(price) || 1)),
    );
  }
  const inCurrency = spent[currencyOf(tables)] || 1;
  const goods = Object.keys(tables.resources).filter((name) => tables.resources[name]?.kind === 'good');
  return goods.map((good) => [good, (spent[good] ?? 0) / inCurrency]);
}
