import { defineConfig } from 'vitest/config';
import { yamlPlugin } from './tools/yaml-modules.js';

const BROWSER_TESTS = 'test/browser/**/*.test.ts';

/** These run twice, once on each database. */
const STORAGE_TESTS = ['src/{store,campaign}/**/*.test.ts', 'test/fixtures.test.ts', 'test/operations/*.test.ts'];
const SQLITE_ONLY = '**/*sqlite.test.ts';
const POSTGRES_ONLY = '**/*postgres.test.ts';

export default defineConfig({
  plugins: [yamlPlugin],
  test: {
    setupFiles: ['test/support/seed-properties.ts'],
    // A developer's own database is never the tests'.
    env: { DATABASE_URL: '' },
    // Loading three games afresh for each file would take longer than running the tests.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
          exclude: [BROWSER_TESTS, POSTGRES_ONLY],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: STORAGE_TESTS,
          exclude: [SQLITE_ONLY],
          globalSetup: ['test/support/postgres-setup.ts'],
          setupFiles: ['test/support/needs-postgres.ts'],
          testTimeout: 120_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: [BROWSER_TESTS],
          globalSetup: ['test/support/browser-setup.ts'],
          // Each file runs a server and a browser, so they go one at a time, after the other tests.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
