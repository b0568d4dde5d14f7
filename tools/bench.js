// Runs each bench/NAME.ts in a process of its own, so that none inherits another's heap or compiled code.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { build } from 'tsdown';
import { yamlPlugin } from './yaml-modules.js';

/** These measure their own process, so they run built. The source loader slows every call and holds memory of its own. */
const BUILT = ['annulus-command', 'balance', 'mass-combat', 'odds', 'open-campaign', 'temperaments', 'turn'];

const cwd = fileURLToPath(new URL('..', import.meta.url));
const all = readdirSync(`${cwd}bench`)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

async function argumentsFor(name) {
  const entry = `bench/${name}.ts`;
  if (!BUILT.includes(name)) return ['--import', './tools/from-source.js', entry];
  const outDir = 'bench/build/bundled';
  await build({ cwd, entry, outDir, config: false, dts: false, plugins: [yamlPlugin], logLevel: 'error' });
  return [`${outDir}/${name}.mjs`];
}

console.log(`Node ${process.version} on ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n${name}`);
  const args = await argumentsFor(name);
  if (spawnSync(process.execPath, args, { cwd, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
