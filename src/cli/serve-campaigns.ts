import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import open from 'open';
import { linkTo } from '../api/links.ts';
import type { SharingStatus, TunnelName } from '../api/sharing.ts';
import type { Campaigns } from '../campaign/index.ts';
import { refuse } from '../engine/refusal.ts';
import { createLog, createServer } from '../server/index.ts';
import type { DataOptions } from './arguments.ts';
import { PACKAGE_ROOT } from './files.ts';
import { refuseFileError } from './input.ts';
import { print, say } from './output.ts';
import { PACKS_FOLDER } from './packs.ts';
import { announceSharing } from './share.ts';
import { withCampaigns } from './stored/open.ts';

export interface ServeOptions extends DataOptions {
  share?: true | TunnelName;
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
  tunnelMock?: string;
}

const EVERY_ADDRESS = new Set(['0.0.0.0', '::']);

/** How long requests under way get to finish, once the server is told to stop. */
const GRACE_MS = 3000;

/** Runs until the process is told to stop. */
export function serveCampaigns(options: ServeOptions): Promise<void> {
  const log = createLog(options.logLevel);
  const { share, tunnelMock } = options;
  const hostKey = givenHostKey();
  return withCampaigns({ ...options, hostKey, workers: true }, async (campaigns) => {
    const announce = (status: SharingStatus): void => {
      announceSharing(status, options.hostLink ? campaigns : undefined).catch((error) => say(error.message));
    };
    const app = await createServer({
      ...options,
      campaigns,
      log,
      webRoot: options.web ?? join(PACKAGE_ROOT, 'dist', 'web'),
      samples: join(PACKAGE_ROOT, 'examples', 'samples'),
      packs: PACKS_FOLDER,
      // Whoever keeps a trial away from Discord would not want it to reach players' phones.
      scheduler: { discordMock: options.discordMock, pushMock: options.pushMock ?? options.discordMock },
      tunnels: {
        onChange: announce,
        mock: tunnelMock === undefined ? undefined : { origin: tunnelMock, searchPath: process.env.PATH ?? '' },
      },
    });
    try {
      const origin = await listen(app, options);
      if (options.resetHostKey) await campaigns.revokeHostKeys();
      const stopped = stopSignal();
      log.info({ origin, database: campaigns.place }, 'listening');
      await welcome(origin, campaigns, options, hostKey);
      if (share) await app.sharing?.start(share === true ? undefined : share);
      log.info({ signal: await stopped }, 'stopping');
    } finally {
      setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
      await app.close();
    }
  });
}

/** It is read only from a variable, since other users of a machine can see a program's arguments. */
function givenHostKey(): string | undefined {
  const key = process.env.MUSTER_HOST_KEY?.trim();
  if (!key) return undefined;
  if (!/^[\w+/=.~-]{24,}$/.test(key) || new Set(key).size < 10) {
    refuse('MUSTER_HOST_KEY must be at least 24 random letters and digits, with no spaces. It opens every campaign.');
  }
  return key;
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

async function welcome(origin: string, campaigns: Campaigns, options: ServeOptions, givenKey?: string): Promise<void> {
  const { host, publicUrl } = options;
  print(`Muster is listening at ${origin} and keeps its campaigns in ${campaigns.place}`);
  if (givenKey) return print(`Open ${publicUrl ?? origin}, and paste MUSTER_HOST_KEY's value under "Join by link".`);
  if (!options.hostLink) return;
  const hostKey = await campaigns.issueHostKey();
  print(
    `The host's link opens every campaign, so keep it to yourself:\n\n  ${linkTo(publicUrl ?? origin, hostKey)}\n\n`,
  );
  if (EVERY_ADDRESS.has(host) && publicUrl === undefined && !options.share) {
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
