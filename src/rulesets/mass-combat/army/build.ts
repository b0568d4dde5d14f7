import { standardPack } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import { spellingOf } from '../content/values.ts';
import { abilityFaults, spellFaults } from './abilities.ts';
import type { Design } from './design.ts';
import { type Fault, unreadable } from './faults.ts';
import {
  commanderFaults,
  costFaults,
  gearFaults,
  type Limits,
  levelFaults,
  shootingFaults,
  tacticFaults,
  troopFaults,
} from './limits.ts';
import { readDesign } from './read-design.ts';
import { type Sheet, sheetOf } from './sheet.ts';

export interface BuildOptions extends Limits {
  /** The campaign's tables. The game's own if absent. */
  pack?: Pack | undefined;
}

export interface Build {
  /** The design with the tables' own spellings. Trust only its name while `sheet` is null. */
  design: Design;
  /** Null where a field cannot be read. A design that only breaks rules still has its sheet. */
  sheet: Sheet | null;
  faults: Fault[];
}

/** Reads a `DesignInput`, or anything that claims to be one, and returns its sheet and all that is wrong with it. */
export function buildArmy(input: unknown, { pack = standardPack(), ...limits }: BuildOptions = {}): Build {
  const { design, faults } = readDesign(input, pack);
  const sheet = faults.length === 0 ? sheetOf(design, pack) : null;
  faults.push(
    ...levelFaults(design, pack, limits),
    ...troopFaults(design, limits),
    ...gearFaults(design, pack),
    ...abilityFaults(design, pack),
    ...commanderFaults(design, limits),
  );
  if (sheet) {
    faults.push(
      ...spellFaults(design, sheet),
      ...shootingFaults(sheet),
      ...tacticFaults(design, sheet, pack),
      ...costFaults(sheet, limits),
    );
  }
  return { design, sheet, faults };
}

/** Builds armies that are raised together: each uses up troops, BP, its commander and its name before the next. */
export function buildArmies(
  inputs: readonly unknown[],
  { pack = standardPack(), ...limits }: BuildOptions = {},
): Build[] {
  const commanders = [...(limits.commanders ?? [])];
  const troops = limits.troops && { ...limits.troops };
  const names = new Set<string>();
  let { treasury } = limits;
  return inputs.map((input) => {
    const build = buildArmy(input, { ...limits, pack, commanders, troops, treasury });
    const { name, commander, training, headcount } = build.design;
    if (names.has(spellingOf(name)) && !build.faults.some(({ field }) => field === 'name')) {
      build.faults.unshift(unreadable('name', 'Another army has this name.', 'a name of its own'));
    }
    names.add(spellingOf(name));
    if (commander) commanders.push({ name: commander.name, army: name });
    if (troops) troops[training] -= headcount;
    if (treasury !== undefined) treasury -= build.sheet?.levyCost.value ?? 0;
    return build;
  });
}
