import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** MUSTER_BUILD names the output of `npm run build`, for the tests to use in place of a build of their own. */
export const PREBUILT = process.env.MUSTER_BUILD && resolve(process.env.MUSTER_BUILD);

export interface WebBuild {
  folder: string;
  remove(): Promise<void>;
}

/** Builds the web app into a temporary folder. It runs in its own process, because Vitest's is not in production mode. */
export async function buildWeb(): Promise<WebBuild> {
  if (PREBUILT) return { folder: join(PREBUILT, 'web'), remove: async () => undefined };
  const folder = await mkdtemp(join(tmpdir(), 'muster-web-'));
  const args = ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder];
  await promisify(execFile)(process.execPath, args, { cwd: ROOT, env: { ...process.env, NODE_ENV: 'production' } });
  return { folder, remove: () => rm(folder, { recursive: true }) };
}
