import { defineConfig } from 'vitest/config';
import { yamlPlugin } from './tools/yaml-modules.js';

export default defineConfig({
  plugins: [yamlPlugin],
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    testTimeout: 60_000,
  },
});
