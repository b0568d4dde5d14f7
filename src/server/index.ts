import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fastifyCompress } from '@fastify/compress';
import { fastifyCookie } from '@fastify/cookie';
import { fastifySSE } from '@fastify/sse';
import { fastifyStatic } from '@fastify/static';
import { type FastifyInstance, type FastifyRequest, fastify } from 'fastify';
import { Api, type ApiOptions, Problem } from '../api/index.ts';
import { addGuards } from './guard.ts';
import { BODY_LIMIT, HEADER_LIMIT, REQUEST_TIMEOUT_MS } from './limits.ts';
import { createLog, faultLogger, type Log, logRequests } from './log.ts';
import { answerProblems, type MountOptions, mountRoutes } from './mount.ts';
import { addOpenApi } from './openapi.ts';
import { NEAREST_PROXY, type Trust, trustIn } from './proxies.ts';
import { addScheduler, type SchedulerOptions } from './scheduler.ts';
import { type SharingOptions, TunnelSharing } from './sharing/tunnel-sharing.ts';

export { createLog } from './log.ts';

export interface ServerOptions extends Omit<ApiOptions, 'sharing'>, Omit<MountOptions, 'viaTunnel'> {
  /** The folder of the built web app. Without it, only the API is served. */
  webRoot?: string | undefined;
  /** The addresses or ranges of reverse proxies, between commas. Their word is taken for the caller's address. */
  trustProxy?: string | undefined;
  /** Keeps deadlines and posts to Discord, from when the server listens. Without it, neither happens. */
  scheduler?: SchedulerOptions | undefined;
  /** Lets the host put the server online through a tunnel. */
  tunnels?: SharingOptions | undefined;
  /** Hears of requests, faults and outages. Without it, warnings and errors go to standard error. */
  log?: Log | undefined;
}

/** A smaller answer goes in one flight of packets, so compressing it would only add delay. */
const WORTH_COMPRESSING = 8 * 1024;

/** Proxies drop a connection that has been silent for a minute or so. */
const HEARTBEAT_MS = 20_000;

declare module 'fastify' {
  interface FastifyInstance {
    sharing: TunnelSharing | undefined;
  }
}

/** The API and the web app, ready to listen. Closing it leaves `campaigns` open. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { log = createLog('warn'), onFault = faultLogger(log), publicUrl, scheduler, tunnels, trustProxy } = options;
  const appForTunnel = (address: string): Promise<FastifyInstance> =>
    createApp(api, { ...options, publicUrl: address, viaTunnel: true }, log, NEAREST_PROXY);
  const sharing = tunnels && new TunnelSharing(tunnels, appForTunnel, onFault);
  // Discord's client is slow to load, so only a server that may run the bot loads it.
  const adapter = scheduler && (await import('../discord/index.ts'));
  const discord = adapter?.discordPortal({ ...scheduler });
  const api: Api = await Api.open({ ...options, onFault, sharing, discord, describe: () => app.swagger() });
  const app: FastifyInstance = await createApp(api, options, log, trustProxy ? trustIn(trustProxy) : false);
  app.decorate('sharing', sharing);
  app.addHook('preClose', async () => {
    await api.close();
    await sharing?.stop();
  });
  const jobs = { publicUrl, ...scheduler };
  if (adapter) addScheduler(app, api.site, adapter.runBot(api, jobs), jobs);
  return app;
}

/** What one port serves. A tunnel's visitors get one of their own, over the same API. */
async function createApp(
  api: Api,
  options: MountOptions & Pick<ServerOptions, 'webRoot'>,
  log: Log,
  trustProxy: Trust | false,
): Promise<FastifyInstance> {
  const answerProblem = answerProblems(api.site.onFault);
  const app = fastify({
    bodyLimit: BODY_LIMIT,
    http: { maxHeaderSize: HEADER_LIMIT },
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy,
    frameworkErrors: answerProblem,
  });
  logRequests(app, log);
  app.setErrorHandler(answerProblem);
  // The API checks requests and answers itself. Fastify is given their schemas only to describe them.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => JSON.stringify);
  // Another site's form can send text/plain without asking first.
  app.removeContentTypeParser('text/plain');

  await addGuards(app, options.publicUrl);
  await app.register(fastifyCookie);
  await app.register(fastifyCompress, {
    encodings: ['gzip'],
    threshold: WORTH_COMPRESSING,
    globalDecompression: false,
  });
  await app.register(fastifySSE, { heartbeatInterval: HEARTBEAT_MS });
  await addOpenApi(app);
  await mountRoutes(app, api, options);
  await addPages(app, options.webRoot);
  return app;
}

const SHELL = 'index.html';

/** Vite names the files in assets/ by their content, so they never change. */
const FOR_EVER = 'public, max-age=31536000, immutable';

/** Serves the built web app. The app routes itself, so every other page address gets its shell. */
async function addPages(app: FastifyInstance, webRoot: string | undefined): Promise<void> {
  const root = webRoot !== undefined && existsSync(join(webRoot, SHELL)) ? resolve(webRoot) : null;
  if (root) {
    await app.register(fastifyStatic, {
      root,
      cacheControl: false,
      setHeaders: (reply, path) => {
        reply.header('cache-control', path.startsWith(join(root, 'assets') + sep) ? FOR_EVER : 'no-cache');
      },
    });
  }

  app.setNotFoundHandler((request, reply) => {
    if (!isPage(request)) throw new Problem('not-found', 'There is nothing at this address.');
    if (!root) throw new Problem('not-found', 'The web app has not been built. Run: npm run build');
    return reply.sendFile(SHELL);
  });
}

function isPage({ method, url }: FastifyRequest): boolean {
  return (method === 'GET' || method === 'HEAD') && !/^\/(api|assets)(\/|\?|$)/.test(url);
}
