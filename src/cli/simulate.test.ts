import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { file, muster, refusal, scratch, useScratchFolder } from '../../test/support/command-line.ts';

useScratchFolder();

const SMALL = ['--games', '3', '--turns', '4', '--workers', '1'];

test('it compares a preset with a pack, and writes the charts', { timeout: 180_000 }, async () => {
  const pack = file('truce.yaml', 'settings:\n  firstWarTurn: 20');
  const { code, out } = await muster('simulate', 'As Written', pack, ...SMALL, '--html', scratch('charts.html'));
  expect(code).toBe(0);
  expect(out).toMatch(/3 games of as-written and truce.yaml each/);
  expect(out).toContain('not how people do');
  expect(readFileSync(scratch('charts.html'), 'utf8')).toContain('Win rate by trait pair');
});

test('a game that it prints as a script runs, and a changed order fails its expectations', async () => {
  const { out } = await muster('simulate', '--turns', '5', '--players', 'Raider, builder', '--script', '12');
  expect(await muster('run', file('game.muster', out), '--json')).toMatchObject({ code: 0, err: '' });
  const changed = out.replace(/build Wells in P\d+/, 'pass');
  expect((await muster('run', file('changed.muster', changed), '--json')).code).toBe(1);
});

test.each([
  [['--turns', '61'], '--turns: The limit is 60 turns.'],
  [['--players', 'poet'], 'player'],
  [['--seed', 'a#b'], '--seed: A seed is made of words and numbers.'],
  [['homebrew'], 'as-written'],
  [['missing.yaml'], 'Cannot read missing.yaml'],
  [['standard', 'as-written', '--script', '1'], 'Name only one'],
])('simulate %j is refused', async (args, message) => {
  expect(await muster('simulate', ...args)).toEqual(refusal(message));
});

test('it will not play a thousand games only to find that the file exists', async () => {
  expect(await muster('simulate', '--html', file('charts.html', 'mine'))).toEqual(refusal('Add --force'));
});

test("a pack of Muster's own is simulated by name", async () => {
  const { out } = await muster('simulate', 'medieval-realm', '--turns', '2', '--script', '1');
  expect(out).toContain('Silver');
});
