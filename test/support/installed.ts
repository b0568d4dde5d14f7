import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsdown';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Builds the package into a scratch project, laid out as npm would install it. */
export async function installMuster() {
  const project = mkdtempSync(join(tmpdir(), 'muster-'));
  const installed = join(project, 'node_modules/muster');
  const bin = join(project, 'node_modules/.bin');
  await build({ cwd: ROOT, outDir: join(installed, 'dist'), clean: false, dts: false, logLevel: 'error' });
  for (const name of ['package.json', 'examples']) cpSync(join(ROOT, name), join(installed, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'));
  mkdirSync(bin);
  chmodSync(join(installed, 'dist/cli.js'), 0o755);
  symlinkSync(join(installed, 'dist/cli.js'), join(bin, 'muster'));

  const env = { PATH: `${bin}${delimiter}${process.env.PATH}` };
  return {
    project,
    /** Runs a program in the project and returns what it printed. Throws unless it exits 0. */
    exec(program, args, input = '') {
      const { status, stdout, stderr } = spawnSync(program, args, { cwd: project, env, input, encoding: 'utf8' });
      if (status !== 0) throw new Error(`${program} ${args.join(' ')} exited ${status}:\n${stderr}`);
      return stdout;
    },
    remove: () => rmSync(project, { recursive: true }),
  };
}
