import { setMaxListeners } from 'node:events';
import { fastifyCompress } from '@fastify/compress';
import { fastifyCookie } from '@fastify/cookie';
import { fastifySSE } from '@fastify/sse';
import { type FastifyInstance, fastify } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { addGuards } from './guard.ts';
import { createLog, faultLogger, logRequests } from './log.ts';
import { mountRoutes } from './mount.ts';
import { addOpenApi } from './openapi.ts';
import { readOfferedPacks } from './packs.ts';
import { addPages } from './pages.ts';
import { problemAnswerer } from './problems.ts';
import { addScheduler } from './scheduler.ts';
import type { ServerOptions, Site } from './site.ts';
import { WorkQueue } from './work-queue.ts';

export { linkTo } from './links.ts';
export { createLog } from './log.ts';
export type { ServerOptions } from './site.ts';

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
  const closing = new AbortController();
  // Every open event stream listens to it.
  setMaxListeners(0, closing.signal);
  const offeredPacks = await readOfferedPacks(options.packs);
  const log = options.log ?? createLog('warn');
  const site: Site = {
    ...options,
    offeredPacks,
    onFault: options.onFault ?? faultLogger(log),
    closing: closing.signal,
    lab: new WorkQueue((error) => site.onFault(error, 'the balance lab')),
  };

  const answerProblem = problemAnswerer(site.onFault);
  const app = fastify({
    bodyLimit: BODY_LIMIT,
    http: { maxHeaderSize: HEADER_LIMIT },
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: site.trustProxy ?? false,
    frameworkErrors: answerProblem,
  });
  logRequests(app, log);
  app.setErrorHandler(answerProblem);
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  // Another site's form can send text/plain without asking first.
  app.removeContentTypeParser('text/plain');
  app.addHook('onClose', () => site.lab.close());
  app.addHook('preClose', async () => closing.abort());

  addScheduler(app, site);

  await addGuards(app, site.publicUrl);
  await app.register(fastifyCookie);
  await app.register(fastifyCompress, {
    encodings: ['gzip'],
    threshold: WORTH_COMPRESSING,
    globalDecompression: false,
  });
  await app.register(fastifySSE, { heartbeatInterval: HEARTBEAT_MS });
  await addOpenApi(app);
  await mountRoutes(app, site);
  await addPages(app, site.webRoot);
  return app;
}
