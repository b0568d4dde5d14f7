import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { build } from 'tsdown';

export interface Usage {
  processorMs: number;
  peakMegabytes: number;
  /** The longest that its event loop has been held since it was last asked. */
  longestStallMs: number;
  /** The same in the main thread's own processor time, on Linux and with BENCH_STALLS set. */
  longestWorkMs: number | null;
}

/** A server in a process of its own, on a free loopback port, with a temporary folder for its data. */
export interface Server extends AsyncDisposable {
  /** The first address that it printed with a path. */
  link: URL;
  data: string;
  usage(): Promise<Usage>;
}

/** Inside the package, where the build can find its dependencies. */
const BUILDS = join(import.meta.dirname, '../build');

// Exiting, unlike being killed, clears away the temporary folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

function temporaryFolder(prefix: string): string {
  const folder = mkdtempSync(prefix);
  process.once('exit', () => rmSync(folder, { recursive: true, maxRetries: 3 }));
  return folder;
}

/** `muster serve` as it is installed: built, because running from source slows every function call. */
export async function startMuster(): Promise<Server> {
  mkdirSync(BUILDS, { recursive: true });
  const outDir = temporaryFolder(join(BUILDS, 'muster-'));
  await build({ outDir, dts: false, clean: false, logLevel: 'error' });
  return startServer(join(outDir, 'cli.js'), ['serve', '--port', '0', '--no-open', '--rate-limit', '0', '--data']);
}

/** The data folder is added as the last argument. With BENCH_PROFILES set, a processor profile is left in that folder. */
export async function startServer(file: string, args: string[]): Promise<Server> {
  const data = temporaryFolder(join(tmpdir(), 'muster-bench-'));
  const profiles = process.env.BENCH_PROFILES;
  const profiling = profiles ? ['--cpu-prof', `--cpu-prof-dir=${profiles}`] : [];
  const child = fork(file, [...args, data], {
    execArgv: ['--import', import.meta.resolve('./gauge.js'), ...profiling],
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  child.once('exit', (code) => {
    if (code !== 0) throw new Error(`${file} failed.`);
  });

  async function usage(): Promise<Usage> {
    child.send('usage');
    return (await once(child, 'message'))[0];
  }

  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    await exited;
  }

  const output = child.stdout as Readable;
  for await (const line of createInterface(output)) {
    const link = /http:\/\/127\.0\.0\.1:\d+\/\S+/.exec(line)?.[0];
    if (!link) continue;
    setImmediate(() => output.resume());
    return { link: new URL(link), data, usage, [Symbol.asyncDispose]: stop };
  }
  await stop();
  throw new Error(`${file} stopped before it printed its address.`);
}
