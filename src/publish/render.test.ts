import { describe, expect, test } from 'vitest';
import { grid, heading, line, list } from '../engine/blocks.ts';
import { normalise } from '../language/text.ts';
import { FORMAT_NAMES } from './formats.ts';
import { render } from './layout.ts';

const of = (format, ...blocks) => render({ notices: [{ topic: 'test', blocks }] }, format);
const ledger = { type: 'ledger', account: 'Scrap', opening: 9, entries: [{ label: 'Camp', amount: 2 }], closing: 11 };
const report = {
  title: 'Turn 2',
  notices: [
    { topic: 'template', pin: 'last', blocks: [{ type: 'orders', lines: ['make Fuel'] }] },
    { topic: 'stock', title: 'Stock', blocks: [ledger, heading('Timers'), list(['War'])] },
    { topic: 'failed', pin: 'first', blocks: [line('No slot.', 'failure')] },
  ],
};

test('plain text puts pinned notices at their ends and aligns figures', () => {
  expect(render(report, 'text')).toBe(`Turn 2
======

! No slot.

Stock
-----
Scrap
-------  --
Opening   9
Camp     +2
Closing  11

Timers:
- War

make Fuel`);
});

test('Markdown and phpBB align a table in a code block, and XenForo has real tables', () => {
  const table = grid(['Name', 'HP'], [['Ash', 4]]);
  expect(of('markdown', table)).toBe('```\nName  HP\n----  --\nAsh    4\n```');
  expect(of('phpbb', table)).toBe('[code]\nName  HP\n----  --\nAsh    4\n[/code]');
  expect(of('xenforo', table)).toBe(
    '[table]\n[tr][th]Name[/th][th]HP[/th][/tr]\n[tr][td]Ash[/td][td]4[/td][/tr]\n[/table]',
  );
});

test('wide characters keep a table aligned', () => {
  expect(of('text', grid(['Name', 'HP'], [['灰', 4]]))).toContain('灰     4');
});

test('a table too wide to align becomes a list', () => {
  const long = 'word '.repeat(30).trim();
  expect(of('text', grid(['Name', 'Effect'], [['Wells', long]]))).toBe(`- Name: Wells; Effect: ${long}`);
});

describe("users' text stays text", () => {
  test.each([
    ['**a** _b_ ||c|| ~~d~~', '\\*\\*a\\*\\* \\_b\\_ \\|\\|c\\|\\| \\~\\~d\\~\\~'],
    ['[a](b) <i> &amp;', '\\[a\\](b) \\<i\\> \\&amp;'],
    ['x\n# big\n-# small\n> quote\n1. one', 'x\n\\# big\n\\-\\# small\n\\> quote\n1\\. one'],
    ['@everyone <@12>', '@\u200Beveryone \\<@\u200B12\\>'],
  ])('%j in Markdown', (text, expected) => {
    expect(of('markdown', line(text))).toBe(expected);
  });

  test('a code fence in a name does not end a Markdown block', () => {
    expect(of('markdown', grid(['````'], [['a```b']])).match(/``+/g)).toEqual(['```', '```']);
  });

  test.each(['phpbb', 'xenforo'])('no tag gets through in %s', (format) => {
    const evil = '[/CODE][url=x]a[/url][/td]';
    expect(of(format, line(evil), list([evil]), heading(evil))).not.toMatch(/\[\/?(url|code|td)/i);
    expect(of(format, { type: 'orders', lines: [evil] }).match(/\[\/code\]/gi)).toHaveLength(1);
  });

  test('nothing steers a terminal', () => {
    expect(of('text', line('a\u001B[2J\u202Eb'))).toBe('a [2J b');
  });
});

test.each(FORMAT_NAMES)('orders read back unchanged from %s', (format) => {
  const lines = ["build Warlord's Palace in P1", 'name P5 *a_b* ```[/code] @here', 'every turn: make Fuel'];
  expect(normalise(of(format, { type: 'orders', lines }))).toContain(lines.join('\n'));
});
