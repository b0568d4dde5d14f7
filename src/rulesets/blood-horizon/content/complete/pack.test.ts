import { expect, test } from 'vitest';
import { amend } from '../../../../packs/amend.ts';
import { PACK_FORMAT } from '../format.ts';
import { standardPack } from '../pack.ts';
import { describeSetting, SETTING_NAMES } from '../settings.ts';
import { completePack } from './pack.ts';

const [standard, complete] = [standardPack(), completePack()];
const PRINTED = ['resources', 'terrains', 'buildings', 'units', 'policies', 'traits'] as const;

test('the additions pass every check that house rules do', () => {
  expect(amend(PACK_FORMAT, { inForce: complete }, {})).toEqual(complete);
});

test('no printed number changes', () => {
  for (const table of PRINTED) {
    for (const [name, { note, open, effects, ...printed }] of Object.entries(standard[table])) {
      expect(complete[table][name]).toMatchObject(printed);
      expect(complete[table][name].effects?.slice(0, effects.length)).toEqual(effects);
    }
  }
  for (const track of ['Culture', 'Science']) expect(complete.tracks[track]).toEqual(standard.tracks[track]);
  for (const name of SETTING_NAMES.filter((each) => describeSetting(each).origin === 'source')) {
    expect(complete.settings[name]).toEqual(standard.settings[name]);
  }
  expect(complete.start).toEqual(standard.start);
});

test("every new entry is marked as Muster's own", () => {
  for (const table of [...PRINTED, 'deposits', 'candidates', 'omens']) {
    const added = Object.entries(complete[table]).filter(([name]) => !standard[table][name]);
    expect(added.filter(([, { origin }]) => origin !== 'added')).toEqual([]);
  }
});

test('every open tier has at least two candidates', () => {
  const open = Object.entries(complete.tracks).flatMap(([track, { tiers }]) =>
    tiers.flatMap(({ open }, index) => (open ? [{ track, level: index + 1 }] : [])),
  );
  expect(open.filter(({ track }) => track !== 'Faith')).toHaveLength(9);
  for (const { track, level } of open) {
    const fitting = Object.values(complete.candidates).filter((each) => each.track === track && each.level === level);
    expect(fitting.length, `${track} ${level}`).toBeGreaterThanOrEqual(2);
  }
});
