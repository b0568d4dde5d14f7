import { execFile } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { PREBUILT, ROOT } from './build.ts';

async function buildProgram(outDir) {
  if (PREBUILT) return cpSync(PREBUILT, outDir, { recursive: true });
  const { build } = await import('tsdown');
  await build({ cwd: ROOT, outDir, clean: false, dts: false, logLevel: 'error' });
}

/** Builds the package into a scratch project, laid out as npm would install it. */
export async function installMuster() {
  const project = mkdtempSync(join(tmpdir(), 'muster-'));
  const installed = join(project, 'node_modules/muster');
  const bin = join(project, 'node_modules/.bin');
  await buildProgram(join(installed, 'dist'));
  for (const name of ['package.json', 'examples']) cpSync(join(ROOT, name), join(installed, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'));
  mkdirSync(bin);
  chmodSync(join(installed, 'dist/cli.js'), 0o755);
  symlinkSync(join(installed, 'dist/cli.js'), join(bin, 'muster'));

  const env = { PATH: `${bin}${delimiter}${process.env.PATH}` };
  return {
    project,
    /** The command that runs it. */
    muster: [process.execPath, join(installed, 'dist/cli.js')],
    /** Runs a program in the project and gives what it printed. Rejects unless it exits 0. */
    async exec(program, args, input = '') {
      const running = promisify(execFile)(program, args, { cwd: project, env, maxBuffer: Number.POSITIVE_INFINITY });
      running.child.stdin?.end(input || undefined);
      return (await running).stdout;
    },
    remove: () => rmSync(project, { recursive: true }),
  };
}
