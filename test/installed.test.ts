import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseScript } from '../src/script/parse.ts';
import { ROOT } from './support/build.ts';
import { installMuster } from './support/installed.ts';

const SLOW = 300_000;

const muster = await installMuster();
afterAll(muster.remove);

const stored = (command, args = [], input = '') => muster.exec('muster', [command, 'Ten', ...args], input);

/** Players file at the same time, as they do on a deadline. */
async function playStored(script) {
  const filings = [];
  let dice = [];
  for (const step of parseScript(script).steps) {
    if (step.type === 'dice') dice = ['--dice', step.values.join(' ')];
    if (step.type !== 'speech') continue;
    const text = step.lines.map((line) => line.text).join('\n');
    if (step.who.text !== 'referee') {
      filings.push(stored('orders', ['--for', step.who.text], text));
      continue;
    }
    await Promise.all(filings.splice(0));
    await (text === 'resolve' ? stored('resolve', dice.splice(0)) : stored('referee', [], text));
  }
}

test('ten turns played a process a command end as the script does', { timeout: SLOW }, async () => {
  const path = join(ROOT, 'examples/ten-turns.muster');
  await stored('new', ['--seed', 'muster']);
  await playStored(readFileSync(path, 'utf8'));

  const { stage, view } = JSON.parse(await stored('status', ['--json']));
  expect(stage.title).toBe('Turn 11');
  expect(view).toEqual(JSON.parse(await muster.exec('muster', ['run', path, '--json'])));
  const report = await stored('report', ['--for', 'Ash']);
  expect(report).toMatch(/^Turn 11: Ash's report/);
  expect(await muster.exec('muster', ['run', path, '--for', 'Ash'])).toContain(report);
});

test('the balance lab finds its worker in the installed package', { timeout: SLOW }, async () => {
  const findings = JSON.parse(await muster.exec('muster', ['simulate', '--games', '6', '--turns', '3', '--json']));
  expect(findings.sections.find(({ topic }) => topic === 'seats').rows[0].rates[0].trials).toBe(6);
});

test.each(['command-line', 'scripts', 'library'])('the examples in docs/%s.md run', { timeout: SLOW }, async (page) => {
  const text = readFileSync(join(ROOT, `docs/${page}.md`), 'utf8');
  const blocks = [...text.matchAll(/^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm)];
  for (const [, , file, content] of blocks) if (file) writeFileSync(join(muster.project, file), content);

  const runners = { sh: ['sh', ['-exc']], js: ['node', ['--input-type=module', '--eval']] };
  const examples = blocks.filter(([, language]) => language in runners);
  expect(examples).not.toHaveLength(0);
  for (const [, language, , code] of examples) await muster.exec(runners[language][0], [...runners[language][1], code]);
});
