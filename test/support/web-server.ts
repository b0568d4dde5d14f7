import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startMockDiscord } from './discord.ts';
import { ROOT } from './web-build.ts';

export interface WebServer {
  origin: string;
  /** The link that carries the host's key. */
  hostLink: string;
  /** Where its posts go. */
  discord: Awaited<ReturnType<typeof startMockDiscord>>;
  stop(): Promise<void>;
}

/** Runs `muster serve` from source, on a free loopback port and a temporary database. */
export async function startWebServer(web: string): Promise<WebServer> {
  const data = await mkdtemp(join(tmpdir(), 'muster-data-'));
  const serve = ['serve', '--port', '0', '--data', data, '--web', web, '--no-open', '--rate-limit', '0'];
  const discord = await startMockDiscord();
  serve.push('--discord-mock', discord.origin);
  const child = spawn(process.execPath, ['--import', './tools/from-source.js', 'src/cli/main.ts', ...serve], {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');

  async function stop(): Promise<void> {
    child.kill();
    await exited;
    await discord.close();
    await rm(data, { recursive: true });
  }

  for await (const line of createInterface(child.stdout)) {
    const hostLink = line.match(/http:\S+\/link#\S+/)?.[0];
    if (hostLink) return { origin: new URL(hostLink).origin, hostLink, discord, stop };
  }
  await stop();
  throw new Error('The server stopped before it printed the host’s link.');
}
