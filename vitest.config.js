import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { yamlPlugin } from './tools/yaml-modules.js';

const BROWSER_TESTS = 'test/browser/**/*.test.ts';

/** These run the built `muster` as a process of its own. */
const PACKAGE_TESTS = ['test/{installed,serve}.test.ts', 'test/operations/*.test.ts'];

/** These run a second time, on PostgreSQL. */
const STORAGE_TESTS = [
  'test/discord/set-up.test.ts',
  'src/{store,campaign}/**/*.test.ts',
  'test/fixtures.test.ts',
  'test/operations/*.test.ts',
];
const SQLITE_ONLY = '**/*sqlite.test.ts';
const POSTGRES_ONLY = '**/*postgres.test.ts';

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  plugins: [yamlPlugin],
  test: {
    setupFiles: ['test/support/seed-properties.ts'],
    // A developer's own database is never the tests'.
    env: { DATABASE_URL: '' },
    // Loading three games afresh for each file would take longer than running the tests.
    isolate: false,
    // Vitest would keep a core for itself, which on two cores is half the machine.
    maxWorkers: Math.min(availableParallelism(), 6),
    // Time limits only catch hangs, so they leave room for a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      project('node', {
        include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
        exclude: [BROWSER_TESTS, ...PACKAGE_TESTS, POSTGRES_ONLY],
      }),
      project('package', {
        include: PACKAGE_TESTS,
        exclude: [POSTGRES_ONLY],
        globalSetup: ['test/support/package-setup.ts'],
      }),
      project('postgres', {
        include: STORAGE_TESTS,
        exclude: [SQLITE_ONLY],
        globalSetup: ['test/support/postgres-setup.ts', 'test/support/package-setup.ts'],
      }),
      project('browser', {
        include: [BROWSER_TESTS],
        globalSetup: ['test/support/browser-setup.ts', 'test/support/package-setup.ts'],
        testTimeout: 300_000,
      }),
    ],
  },
});
