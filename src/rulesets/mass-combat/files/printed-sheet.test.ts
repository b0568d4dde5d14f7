import { expect, test } from 'vitest';
import { total } from '../../../engine/total.ts';
import { buildArmy } from '../army/build.ts';
import { lineText, sheetLines } from './printed-sheet.ts';
import { roll20Text } from './roll20.ts';

test('the sheet shows every bonus that the macros roll', () => {
  const army = {
    ...buildArmy({
      ...{ name: 'Guard', training: 'elite', class: 'Soldier', level: 6, headcount: 100 },
      gear: ['Battlesuits', 'Ranged (Heavy)'],
      abilities: ['Rock throwing'],
      commander: { name: 'Mara', cha: 1, ranks: 8 },
    }),
    morale: total([{ label: 'Morale', value: -1 }]),
  };
  expect(Object.fromEntries(sheetLines(army).map((line) => [line.label, lineText(line)]))).toMatchObject({
    'Morale check': 'd20+4',
    'Melee damage': '+2 on a hit',
    'Ranged attacks': 'Ranged (Heavy): range 2, damage +1d4+6; Rock throwing: range 1, damage +6',
  });
  for (const roll of ['Morale=[[1d20+4]]', 'hit=+2}', 'hit=+[[1d4+6]]', 'hit=+6}']) {
    expect(roll20Text([army])).toContain(roll);
  }
});
