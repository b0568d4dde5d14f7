import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMockDiscord } from './discord.ts';
import { startServer } from './server-process.ts';
import { startTunnels } from './tunnels.ts';

export interface WebServer {
  origin: string;
  /** The link that carries the host's key. */
  hostLink: string;
  /** Where its posts go. */
  discord: Awaited<ReturnType<typeof startMockDiscord>>;
  tunnels: Awaited<ReturnType<typeof startTunnels>>;
  stop(): Promise<void>;
}

/** Serves a build of the web app, with a temporary database and stand-ins for Discord and the tunnels. */
export async function startWebServer(muster: string[], web: string): Promise<WebServer> {
  const data = await mkdtemp(join(tmpdir(), 'muster-data-'));
  const discord = await startMockDiscord();
  const tunnels = await startTunnels();
  const env = { PATH: tunnels.mock.searchPath };
  const flags = ['--tunnel-mock', tunnels.origin, '--web', web, '--discord-mock', discord.origin];
  const { origin, hostKey, printed, kill } = await startServer(data, { muster, flags, env });

  async function stop(): Promise<void> {
    await kill();
    process.stderr.write(printed.stderr);
    await discord.close();
    tunnels.close();
    await rm(data, { recursive: true });
  }

  return { origin, hostLink: `${origin}/link#${hostKey}`, discord, tunnels, stop };
}
