import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseScript } from '../src/script/parse.ts';
import { installMuster, ROOT } from './support/installed.ts';

const SLOW = 300_000;

const muster = await installMuster();
afterAll(muster.remove);

test('ten turns played through stored campaigns, a process a command, end as the script does', {
  timeout: SLOW,
}, () => {
  const path = join(ROOT, 'examples/ten-turns.muster');
  const stored = (command, args = [], input = '') => muster.exec('muster', [command, 'Ten', ...args], input);
  stored('new', ['--seed', 'muster']);

  let dice = [];
  for (const step of parseScript(readFileSync(path, 'utf8')).steps) {
    if (step.type === 'dice') dice = ['--dice', step.values.join(' ')];
    if (step.type !== 'speech') continue;
    const text = step.lines.map((line) => line.text).join('\n');
    if (step.who.text !== 'referee') stored('orders', ['--for', step.who.text], text);
    else if (text === 'resolve') stored('resolve', dice.splice(0));
    else stored('referee', [], text);
  }

  const { stage, view } = JSON.parse(stored('status', ['--json']));
  expect(stage.title).toBe('Turn 11');
  expect(view).toEqual(JSON.parse(muster.exec('muster', ['run', path, '--json'])));
  expect(muster.exec('muster', ['run', path, '--for', 'Ash'])).toContain(stored('report', ['--for', 'Ash']));
});

test.each(['command-line', 'scripts', 'library'])('the examples in docs/%s.md run', { timeout: SLOW }, (page) => {
  const text = readFileSync(join(ROOT, `docs/${page}.md`), 'utf8');
  const blocks = [...text.matchAll(/^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm)];
  for (const [, , file, content] of blocks) if (file) writeFileSync(join(muster.project, file), content);

  const runners = { sh: ['sh', ['-exc']], js: ['node', ['--input-type=module', '--eval']] };
  const examples = blocks.filter(([, language]) => language in runners);
  expect(examples).not.toHaveLength(0);
  for (const [, language, , code] of examples) muster.exec(runners[language][0], [...runners[language][1], code]);
});
