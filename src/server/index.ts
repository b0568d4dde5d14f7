import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fastifyCompress } from '@fastify/compress';
import { fastifyCookie } from '@fastify/cookie';
import { fastifySSE } from '@fastify/sse';
import { fastifyStatic } from '@fastify/static';
import { type FastifyInstance, type FastifyRequest, fastify } from 'fastify';
import { Api, type ApiOptions, Problem } from '../api/index.ts';
import { addGuards } from './guard.ts';
import { createLog, faultLogger, type Log, logRequests } from './log.ts';
import { answerProblems, type MountOptions, mountRoutes } from './mount.ts';
import { addOpenApi } from './openapi.ts';
import { addScheduler, type SchedulerOptions } from './scheduler.ts';

export { createLog } from './log.ts';

export interface ServerOptions extends ApiOptions, MountOptions {
  /** The folder of the built web app. Without it, only the API is served. */
  webRoot?: string | undefined;
  /** The addresses or ranges of reverse proxies, between commas. Their word is taken for the caller's address. */
  trustProxy?: string | undefined;
  /** Keeps deadlines and posts to Discord, from when the server listens. Without it, neither happens. */
  scheduler?: SchedulerOptions | undefined;
  /** Hears of requests, faults and outages. Without it, warnings and errors go to standard error. */
  log?: Log | undefined;
}

/** Unless a route allows more. */
const BODY_LIMIT = 1024 * 1024;

/** Room for as many links as a browser will keep cookies. */
const HEADER_LIMIT = 64 * 1024;

/** For receiving one request, which may be a large import on a slow line. Event streams are not cut short by it. */
const REQUEST_TIMEOUT_MS = 10 * 60 * 1000;

/** A smaller answer goes in one flight of packets, so compressing it would only add delay. */
const WORTH_COMPRESSING = 8 * 1024;

/** Proxies drop a connection that has been silent for a minute or so. */
const HEARTBEAT_MS = 20_000;

/** The API and the web app, ready to listen. Closing it leaves `campaigns` open. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { log = createLog('warn'), onFault = faultLogger(log), publicUrl, scheduler } = options;
  const api = await Api.open({ ...options, onFault, describe: () => app.swagger() });
  const answerProblem = answerProblems(onFault);
  const app: FastifyInstance = fastify({
    bodyLimit: BODY_LIMIT,
    http: { maxHeaderSize: HEADER_LIMIT },
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: options.trustProxy ?? false,
    frameworkErrors: answerProblem,
  });
  logRequests(app, log);
  app.setErrorHandler(answerProblem);
  // The API checks requests and answers itself. Fastify is given their schemas only to describe them.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => JSON.stringify);
  // Another site's form can send text/plain without asking first.
  app.removeContentTypeParser('text/plain');
  app.addHook('preClose', () => api.close());
  if (scheduler) addScheduler(app, api.site, { publicUrl, ...scheduler });

  await addGuards(app, publicUrl);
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
