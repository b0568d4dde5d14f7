// Builds the lab as the package ships it, into the folder named.
import { build } from 'tsdown';
import { yamlPlugin } from '../../tools/yaml-modules.js';

await build({
  entry: { run: 'src/lab/run.ts', 'lab-worker': 'src/lab/worker.ts' },
  outDir: process.argv[2],
  config: false,
  dts: false,
  fixedExtension: false,
  plugins: [yamlPlugin],
  logLevel: 'silent',
});
