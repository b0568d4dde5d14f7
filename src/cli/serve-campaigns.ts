import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import open from 'open';
import { linkTo } from '../api/links.ts';
import type { Campaigns } from '../campaign/index.ts';
import { refuse } from '../engine/refusal.ts';
import { createLog, createServer } from '../server/index.ts';
import type { DataOptions } from './arguments.ts';
import { PACKAGE_ROOT } from './files.ts';
import { refuseFileError } from './input.ts';
import { print, say } from './output.ts';
import { PACKS_FOLDER } from './packs.ts';
import { withCampaigns } from './stored/open.ts';

export interface ServeOptions extends DataOptions {
  port: number;
  host: string;
  publicUrl?: string;
  openCreation?: boolean;
  creationQuota?: number;
  resetHostKey?: boolean;
  hostLink: boolean;
  open: boolean;
  logLevel: string;
  cacheSize?: number;
  trustProxy?: string;
  rateLimit?: number;
  web?: string;
  discordMock?: string;
  pushMock?: string;
}

const EVERY_ADDRESS = new Set(['0.0.0.0', '::']);

/** How long requests under way get to finish, once the server is told to stop. */
const GRACE_MS = 3000;

/** Runs until the process is told to stop. */
export function serveCampaigns(options: ServeOptions): Promise<void> {
  const log = createLog(options.logLevel);
  return withCampaigns({ ...options, workers: true }, async (campaigns) => {
    const app = await createServer({
      ...options,
      campaigns,
      log,
      webRoot: options.web ?? join(PACKAGE_ROOT, 'dist', 'web'),
      samples: join(PACKAGE_ROOT, 'examples', 'samples'),
      packs: PACKS_FOLDER,
      // Whoever keeps a trial away from Discord would not want it to reach players' phones.
      scheduler: { discordMock: options.discordMock, pushMock: options.pushMock ?? options.discordMock },
    });
    try {
      const origin = await listen(app, options);
      if (options.resetHostKey) await campaigns.revokeHostKeys();
      const stopped = stopSignal();
      log.info({ origin, database: campaigns.place }, 'listening');
      await welcome(origin, campaigns, options);
      log.info({ signal: await stopped }, 'stopping');
    } finally {
      setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
      await app.close();
    }
  });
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

async function welcome(origin: string, campaigns: Campaigns, options: ServeOptions): Promise<void> {
  const { host, publicUrl } = options;
  print(`Muster is listening at ${origin} and keeps its campaigns in ${campaigns.place}`);
  if (!options.hostLink) return;
  const hostKey = await campaigns.issueHostKey();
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
function stopSignal(): Promise<string> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  });
}
