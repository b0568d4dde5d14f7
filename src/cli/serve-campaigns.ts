import { type AddressInfo, isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import type { FastifyInstance } from 'fastify';
import open from 'open';
import { Campaigns } from '../campaign/index.ts';
import { refuse } from '../engine/refusal.ts';
import { createServer, linkTo } from '../server/index.ts';
import type { DataOptions } from './data.ts';
import { refuseFileError } from './input.ts';
import { print, say } from './output.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import { PACKS_FOLDER } from './packs.ts';

export interface ServeOptions extends DataOptions {
  port: number;
  host: string;
  publicUrl?: string;
  openCreation?: boolean;
  resetHostKey?: boolean;
  open: boolean;
  trustProxy?: string;
  rateLimit?: number;
  web?: string;
  discordMock?: string;
}

const EVERY_ADDRESS = new Set(['0.0.0.0', '::']);

/** How long requests under way get to finish, once the server is told to stop. */
const GRACE_MS = 3000;

/** Runs until the process is told to stop. */
export async function serveCampaigns(options: ServeOptions): Promise<void> {
  const campaigns = await Campaigns.open({ data: options.data });
  try {
    const app = await createServer({
      ...options,
      campaigns,
      webRoot: options.web ?? join(PACKAGE_ROOT, 'dist', 'web'),
      samples: join(PACKAGE_ROOT, 'examples', 'samples'),
      packs: PACKS_FOLDER,
      scheduler: { discordMock: options.discordMock },
    });
    try {
      const origin = await listen(app, options);
      if (options.resetHostKey) await campaigns.revokeHostKeys();
      const stopped = stopSignal();
      await welcome(origin, await campaigns.issueHostKey(), options);
      await stopped;
    } finally {
      setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
      await app.close();
    }
  } finally {
    await campaigns.close();
  }
}

/** Returns the origin by which this machine reaches the server. */
async function listen(app: FastifyInstance, { host, port }: ServeOptions): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') {
      refuse(`Port ${port} is in use, perhaps by another Muster. Stop that, or choose another with --port.`);
    }
    refuseFileError(error, `Cannot listen on ${host}, port ${port}`);
  }
  const reachable = EVERY_ADDRESS.has(host) ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${(app.server.address() as AddressInfo).port}`;
}

async function welcome(origin: string, hostKey: string, options: ServeOptions): Promise<void> {
  const { data, host, publicUrl } = options;
  print(`Muster is listening at ${origin} and keeps its campaigns in ${resolve(data)}`);
  print(
    `The host's link opens every campaign, so keep it to yourself:\n\n  ${linkTo(publicUrl ?? origin, hostKey)}\n\n`,
  );
  if (EVERY_ADDRESS.has(host) && publicUrl === undefined) {
    say('Links that you copy will hold the address in your own browser. Set the one for players with --public-url.');
  }
  if (!options.open) return;
  const noBrowser = (): void => say('No browser could be opened. Open the link yourself.');
  await open(linkTo(origin, hostKey)).then((browser) => browser.once('error', noBrowser), noBrowser);
}

/** The listeners stay, because npm passes on a Ctrl+C that the terminal has also sent, and the second would kill. */
function stopSignal(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop());
  });
}
