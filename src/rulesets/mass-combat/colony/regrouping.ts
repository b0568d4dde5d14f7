import { dequal } from 'dequal';
import { klona } from 'klona/json';
import type { Design } from '../army/design.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Army } from '../state/war.ts';
import { sheetOfArmy } from './army.ts';

// The game's text raises armies and says no more of their numbers, so all of this is assumed. Each change keeps the
// share of the troops who are fit, so that no HP can be gained by regrouping.

/** Whether their troops could stand in one army. */
export function areAlike(one: Design, other: Design): boolean {
  const kind = ({ training, class: armyClass, level, creature, spellLevel, abilities }: Design): unknown => [
    [training, armyClass, level, creature, spellLevel],
    abilities.map(({ name, value }) => `${name} ${value}`).sort(),
  ];
  return dequal(kind(one), kind(other));
}

/** Its headcount, less the share that its lost HP stand for. */
export function fitTroops(pack: Pack, army: Army): number {
  return Math.floor((army.design.headcount * army.hp) / sheetOfArmy(pack, army).hp.value);
}

/** Returns the tactical actions that it no longer has room for. */
export function setHeadcount(pack: Pack, army: Army, headcount: number, fitShare: number): string[] {
  const shrinks = headcount < army.design.headcount;
  army.design.headcount = headcount;
  const { hp, tacticLimit } = sheetOfArmy(pack, army);
  army.hp = Math.max(1, Math.floor(hp.value * fitShare + Number.EPSILON * hp.value));
  return shrinks ? army.design.tactics.splice(tacticLimit.value) : [];
}

export function fitShareOf(pack: Pack, army: Army): number {
  return army.hp / sheetOfArmy(pack, army).hp.value;
}

/** The design of troops split from an army. Its commander and its potions stay with it. */
export function detachmentOf(pack: Pack, { design }: Army, name: string, withGear: boolean): Design {
  const gear = design.gear.filter((item) => withGear && entryNamed(pack, 'gear', item.name).healsPerAcr === undefined);
  return klona({ ...design, name, gear, commander: null });
}
