import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import type { Written } from '../army/faults.ts';
import { type ArmyRecord, isFieldSet } from './record.ts';

/** The army of Foundry's module for Pathfinder's first edition, "PF1e Kingdom Sheet". */
const ARMY_TYPE = 'pf1-kingdom-sheet.army';

/** The module has written a size as one of these keys, and as its place in the list. */
const SIZES = {
  fine: 'Fine',
  dim: 'Diminutive',
  tiny: 'Tiny',
  sm: 'Small',
  med: 'Medium',
  lg: 'Large',
  huge: 'Huge',
  grg: 'Gargantuan',
  col: 'Colossal',
};

const RESOURCES = {
  impWeapons: 'improved weapons',
  magWeapons: 'magic weapons',
  impArmor: 'improved armor',
  magArmor: 'magic armor',
  ranged: 'ranged weapons',
  mounts: 'mounts',
  potions: 'healing potions',
  seCount: 'siege engines',
};

const itemsSchema = z.array(z.looseObject({ name: z.string(), type: z.string() })).catch([]);

export function isFoundryActor(army: unknown): army is Written {
  return isFieldSet(army) && typeof army.type === 'string' && isFieldSet(army.system);
}

/** An actor as "Export Data" writes it, in the terms of Ultimate Campaign. */
export function foundryRecord({ name, type, system, items }: Written, line: number): ArmyRecord {
  const called = typeof name === 'string' ? name : 'This';
  if (type === 'army') refuse(`${called} is a Pathfinder 2e army, and Muster plays the first edition's mass combat.`);
  if (type !== ARMY_TYPE) refuse(`${called} is a Foundry actor of the type "${type}", and not an army.`);
  const { acr, type: troops, alignment, size, hd, hp, resources, commander, morale } = Object(system);
  const itemsOf = (kind: string): string[] =>
    itemsSchema.parse(items).flatMap((item) => (item.type.endsWith(`.${kind}`) ? item.name : []));
  const fields = {
    name,
    alignment: typeof alignment === 'string' ? alignment.toUpperCase() : alignment,
    type: troops || 'Creatures',
    headcount:
      Object.entries(SIZES).find(([key], place) => key === size || String(place) === String(size))?.[1] ?? size,
    hitDie: hd,
    resources: Object.entries(RESOURCES).flatMap(([key, gear]) => (resources?.[key] ? gear : [])),
    special: itemsOf('special').join(', '),
    tactics: itemsOf('tactic'),
  };
  const unread = [
    ...(commander?.actor ? ['its commander, who is another actor'] : []),
    ...itemsOf('boon').map((boon) => `the boon ${boon}`),
    ...(morale?.base ? [`Morale ${morale.base}`] : []),
  ];
  const figures = { acr: writtenAcr(acr), hp: hp?.current ? String(hp.current) : '' };
  return { line, fields: Object.entries(fields), figures, unread };
}

/** The module stores an ACR of 1/2 as 0.5. */
function writtenAcr(acr: unknown): string {
  const number = Number(acr);
  return number > 0 && number < 1 ? `1/${Math.round(1 / number)}` : String(acr ?? '');
}
