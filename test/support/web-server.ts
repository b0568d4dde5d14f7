import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMockDiscord } from './discord.ts';
import { startServer } from './server-process.ts';

export interface WebServer {
  origin: string;
  /** The link that carries the host's key. */
  hostLink: string;
  /** Where its posts go. */
  discord: Awaited<ReturnType<typeof startMockDiscord>>;
  stop(): Promise<void>;
}

/** Serves a build of the web app, with a temporary database and a stand-in for Discord. */
export async function startWebServer(muster: string[], web: string): Promise<WebServer> {
  const data = await mkdtemp(join(tmpdir(), 'muster-data-'));
  const discord = await startMockDiscord();
  const flags = ['--web', web, '--discord-mock', discord.origin];
  const { origin, hostKey, printed, kill } = await startServer(data, { muster, flags });

  async function stop(): Promise<void> {
    await kill();
    process.stderr.write(printed.stderr);
    await discord.close();
    await rm(data, { recursive: true });
  }

  return { origin, hostLink: `${origin}/link#${hostKey}`, discord, stop };
}
