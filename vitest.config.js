import { defineConfig } from 'vitest/config';
import { yamlPlugin } from './tools/yaml-modules.js';

const BROWSER_TESTS = 'test/browser/**/*.test.ts';

export default defineConfig({
  plugins: [yamlPlugin],
  test: {
    setupFiles: ['test/support/seed-properties.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
          exclude: [BROWSER_TESTS],
          testTimeout: 60_000,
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
