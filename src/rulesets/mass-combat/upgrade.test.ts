import { expect, test } from 'vitest';
import { facing } from '../../../test/support/mass-combat.ts';
import { massCombat } from './index.ts';

test('a version 1 war gains the limits on abilities, keeps its house rules, and loses a telltale name', () => {
  const { state } = facing().say('change class Soldier: consumption: 2\nadd class Knight: consumption: 2, hpPerAcr: 6');
  const old = structuredClone(state);
  delete old.pack.creatures;
  for (const entry of old.pack.classes) delete entry.abilities;
  for (const entry of old.pack.abilities) {
    delete entry.level;
    delete entry.racial;
    delete entry.value?.perLevel;
  }
  old.battle.pieces[1].name = 'Blue of South';
  expect(massCombat.upgrade(old, 1)).toEqual(state);
});

test('anything else is refused', () => {
  expect(() => massCombat.upgrade({ pack: 3 }, 1)).toThrow('not the state of a mass combat campaign');
  expect(() => massCombat.upgrade({}, 0)).toThrow('no state version 0');
});
