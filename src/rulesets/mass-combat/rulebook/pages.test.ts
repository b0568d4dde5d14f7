import { expect, test } from 'vitest';
import { WarTable } from '../../../../test/support/mass-combat.ts';
import { noticeSchema } from '../../../engine/notice.ts';
import { ORIGINS } from '../../../engine/total.ts';
import { rulebook } from './pages.ts';

const rowsOf = (script) =>
  rulebook(new WarTable(script).state.pack).flatMap((page) =>
    noticeSchema.parse(page).blocks.flatMap((block) => block.rows ?? []),
  );

test('every entry of every table is in the rulebook, and every row has an origin', () => {
  const rows = rowsOf('');
  const { settings, ...tables } = new WarTable().state.pack;
  const names = [...Object.values(tables).flatMap((table) => table.map(({ name }) => name)), ...Object.keys(settings)];
  expect(rows.map(([name]) => name)).toEqual(expect.arrayContaining(names));
  expect(rows.filter((row) => !ORIGINS.includes(row.at(-1)))).toEqual([]);
  expect(rows.filter((row) => row[1] === 'No modifiers.').map(([name]) => name)).toEqual(['Standard']);
});

test('an entry is described from its data', () => {
  expect(rowsOf('')).toContainEqual([
    'Haemotheurge',
    'Consumption 3; 4 HP per ACR; spells: range 3, 1 Shot + 1 per 5 ACR, takes 2 damage for each use; counts as a caster; Elites may pick Ability damage, Bleed, Fast healing, Spellcasting or a racial ability.',
    'companion',
  ]);
});

test('a changed setting changes the rule, and marks it as a house rule', () => {
  expect(rowsOf('')).toContainEqual(['Round 20 ends in a draw.', 'assumed']);
  expect(rowsOf('setting last round 8')).toContainEqual(['Round 8 ends in a draw.', 'house']);
});
