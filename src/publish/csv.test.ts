import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { grid } from '../engine/blocks.ts';
import { ledgersToCsv, tablesToCsv } from './csv.ts';

const read = (csv) => Papa.parse(csv, { skipEmptyLines: true, delimiter: ',' }).data;

test('a ledger runs from opening to closing, and a cost stays a number', () => {
  const entries = [{ label: 'Wells, "deep"', amount: -2 }];
  const blocks = [{ type: 'ledger', account: 'Supplies', opening: 6, entries, closing: 4 }];
  expect(read(ledgersToCsv([{ topic: 'stock', title: 'Stock', blocks }]))).toEqual([
    ['Section', 'Account', 'Item', 'Amount', 'Balance'],
    ['Stock', 'Supplies', 'Opening', '', '6'],
    ['Stock', 'Supplies', 'Wells, "deep"', '-2', '4'],
    ['Stock', 'Supplies', 'Closing', '', '4'],
  ]);
});

test.each(['=1+1', '+A1', '-1+A1', '@SUM(A1)', ' =1', '\t1', '=1\n2'])('the formula %j is neutralised', (name) => {
  const csv = tablesToCsv([{ topic: 'standings', blocks: [grid(['Name', 'Bonus'], [[name, '+2']])] }]);
  expect(read(csv)).toEqual([['standings'], ['Name', 'Bonus'], [`'${name}`, '+2']]);
});
