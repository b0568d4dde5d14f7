import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { expect, onTestFinished, test } from 'vitest';
import config from '../.dependency-cruiser.js';

const GAME = 'rulesets/blood-horizon';

/** The rules broken by a source tree that holds only these imports, each of a type. */
async function broken(...imports) {
  const baseDir = mkdtempSync(join(tmpdir(), 'muster-layers-'));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  function append(file, text) {
    const path = join(baseDir, 'src', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'a' });
  }
  for (const [from, to] of imports) {
    append(from, `import type { Thing } from './${relative(dirname(from), to).replaceAll('\\', '/')}';\n`);
    append(to, '');
  }
  const { tsConfig: _, ...options } = config.options;
  const { output } = await cruise(['src'], { ...options, baseDir, validate: true, ruleSet: config });
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))];
}

test('imports that run down are allowed', async () => {
  expect(
    await broken(
      ['web/blood-horizon/a.ts', `${GAME}/client.ts`],
      [`${GAME}/client.ts`, `${GAME}/turn/a.ts`],
      [`${GAME}/turn/a.ts`, `${GAME}/state.ts`],
      [`${GAME}/state.ts`, 'engine/a.ts'],
    ),
  ).toEqual([]);
});

test.each([
  [`${GAME}/state.ts`, `${GAME}/bots/a.ts`, 'blood-horizon-imports-run-one-way'],
  [`${GAME}/client.ts`, `${GAME}/unlisted/a.ts`, 'blood-horizon-lists-every-layer'],
  [`${GAME}/state.ts`, 'rulesets/annulus/client.ts', 'only-annulus-knows-annulus'],
  ['web/shell/a.ts', `${GAME}/client.ts`, 'only-blood-horizon-knows-blood-horizon'],
  ['web/blood-horizon/a.ts', `${GAME}/state.ts`, 'what-web-may-import'],
  ['cli/a.ts', `${GAME}/state.ts`, 'what-cli-may-import'],
  ['lab/a.ts', `${GAME}/client.ts`, 'what-lab-may-import'],
  ['server/a.ts', 'store/a.ts', 'what-server-may-import'],
  ['unlisted/a.ts', 'engine/a.ts', 'every-folder-is-listed'],
  ['rulesets/unlisted/a.ts', 'engine/a.ts', 'every-game-is-listed'],
])('%s may not import %s', async (from, to, rule) => {
  expect(await broken([from, to])).toContain(rule);
});

test('a cycle is refused, even of types within one folder', async () => {
  expect(await broken(['engine/a.ts', 'engine/b.ts'], ['engine/b.ts', 'engine/a.ts'])).toEqual(['no-cycles']);
});
