import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ASH, keep } from '../../../test/support/annulus.ts';
import { annulus } from './index.ts';
import { CHAPTERS } from './rulebook.ts';

const text = (table) => JSON.stringify(annulus.rulebook(table.state, ASH));

test('the rulebook says what the table supplies, and marks what is assumed', () => {
  expect(text(keep())).toContain('It does not know the core rules');
  expect(text(keep())).toContain('Assumed: Each piece has 2 actions a round');
  expect(text(keep())).not.toMatch(/\{\w+\}|house rule/i);
});

test('a changed setting applies, and is marked as a house rule', () => {
  const table = keep().say('setting restoreFee 3\nkill Axemen\nrestore Axemen').expect('Keep dosh 10');
  expect(text(table)).toContain('costs 3 (house rule) Dosh');
});

test('every rule that a refusal names is in the rulebook', () => {
  const sources = readdirSync(import.meta.dirname, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => readFileSync(join(import.meta.dirname, file), 'utf8'));
  const named = new Set(
    sources.flatMap((source) => [...source.matchAll(/['`]([A-Z]\w+(?: \w+){0,2}): [a-z]/g)].map(([, name]) => name)),
  );
  const rules = Object.values(CHAPTERS).flatMap((chapter) => chapter.map(({ name }) => name));
  expect(named.size).toBeGreaterThan(20);
  expect([...named].filter((name) => !rules.includes(name))).toEqual([]);
});
