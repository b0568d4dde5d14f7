import { expect, test } from 'vitest';
import { grid, heading, line, list } from '../engine/blocks.ts';
import { searchNotices } from './search.ts';

const columns = ['Building', 'Price'];
const buildings = {
  topic: 'rules',
  title: 'Buildings',
  blocks: [
    grid(columns, [
      ['Warlord’s Palace', 9],
      ['Factory', 4],
    ]),
    heading('Repairs'),
    line('Half the price.'),
  ],
};
const war = { topic: 'rules', title: 'War', blocks: [list(['A raid burns a Factory.', 'A siege takes land.'])] };
const found = (query) => searchNotices([buildings, war], query).map(({ blocks }) => blocks);

test('a blank search finds everything', () => {
  expect(found('  ')).toEqual([buildings.blocks, war.blocks]);
});

test('tables and lists keep only what matches, whatever its case or number', () => {
  expect(found('FACTORIES')).toEqual([[grid(columns, [['Factory', 4]])], [list(['A raid burns a Factory.'])]]);
});

test('either apostrophe finds a name', () => {
  expect(found("warlord's pal")).toEqual([[grid(columns, [['Warlord’s Palace', 9]])]]);
});

test('a heading counts as part of what it heads, and is shown with it', () => {
  expect(found('repair half')).toEqual([[heading('Repairs'), line('Half the price.')]]);
});

test('a column’s name finds its whole table', () => {
  expect(found('price')).toEqual([buildings.blocks]);
});

test('every word must be found', () => {
  expect(found('siege palace')).toEqual([]);
});
