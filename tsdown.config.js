import { defineConfig } from 'tsdown';
import { yamlPlugin } from './tools/yaml-modules.js';

export default defineConfig({
  entry: {
    cli: 'src/cli/main.ts',
    index: 'src/index.ts',
    campaigns: 'src/stored.ts',
    'rules-worker': 'src/campaign/worker.ts',
    'lab-worker': 'src/lab/worker.ts',
  },
  platform: 'node',
  fixedExtension: false,
  dts: { entry: ['src/index.ts', 'src/stored.ts'], compilerOptions: { incremental: false } },
  // Vite builds the web app into dist/web, which must survive.
  clean: ['dist/*.js', 'dist/*.d.ts'],
  // Its CommonJS build would bring all 7,000 icons.
  alias: { '@mdi/js': '@mdi/js/mdi.js' },
  plugins: [yamlPlugin],
});
