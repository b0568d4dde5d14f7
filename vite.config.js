import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { yamlPlugin } from './tools/yaml-modules.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Anyone can fetch the app's scripts, and only the server ever applies the complete preset. */
const withoutSecretTables = {
  name: 'without-secret-tables',
  enforce: 'pre',
  load: (id) => (/\/content\/complete\/(?:tiers|faith|events)\.yaml$/.test(id) ? '{}' : null),
};

export default defineConfig({
  root: here('src/web'),
  plugins: [withoutSecretTables, yamlPlugin, react()],
  worker: {
    plugins: () => [withoutSecretTables, yamlPlugin],
    // Browsers fetch a service worker again from the address that they first had, so that must not change with a build.
    rolldownOptions: {
      output: { entryFileNames: ({ name }) => (name === 'service-worker' ? '[name].js' : 'assets/[name]-[hash].js') },
    },
  },
  build: {
    outDir: here('dist/web'),
    emptyOutDir: true,
    // The server's content security policy allows files from its own origin, and no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The script's budget is set in gzipped bytes, by bench/first-page.ts.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: {
        // However the script is split, no-eval.ts must run before any schema is made.
        strictExecutionOrder: true,
        // Left alone, these make dozens of files of a few lines each, which compress badly.
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'], priority: 1 },
            { name: 'icons', test: /lucide-react/ },
          ],
        },
      },
    },
  },
});
