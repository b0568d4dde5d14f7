import { finished, Readable } from 'node:stream';
import { fastifyRateLimit } from '@fastify/rate-limit';
import type {
  FastifyError,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  HTTPMethods,
  onRequestAsyncHookHandler,
} from 'fastify';
import {
  type Admission,
  type Api,
  type Endpoint,
  type FaultListener,
  PROBLEM_STATUS,
  Problem,
  type ProblemBody,
  problemOf,
  ROUTES,
  type Route,
  type SceneEvent,
} from '../api/index.ts';
import type { ImageFile } from '../campaign/index.ts';
import { callerOf, type Reach } from './callers.ts';
import { schemaOf } from './openapi.ts';

/** Enough for a full table behind one router, all following a live battle. */
const USUAL_RATE_LIMIT = 1800;

/** Creating a campaign can play a whole script and fills the disk, so it has this share of the limit. */
const CREATION_SHARE = 1 / 60;

const MAX_STREAMS = 100;

/** Returns the hooks that count a route's requests, by the caller's address. */
async function addRateLimits(
  app: FastifyInstance,
  perMinute: number = USUAL_RATE_LIMIT,
): Promise<(route: Route) => onRequestAsyncHookHandler[]> {
  if (perMinute === 0) return () => [];
  await app.register(fastifyRateLimit, { global: false });

  const limit = (max: number, what: string): onRequestAsyncHookHandler =>
    app.rateLimit({
      max,
      timeWindow: '1 minute',
      errorResponseBuilder: (_request, { after }) =>
        new Problem('too-many', `The limit is ${max} ${what} a minute. Try again in ${after}.`),
    });
  const requests = limit(perMinute, 'requests');
  const creations = limit(Math.ceil(perMinute * CREATION_SHARE), 'new campaigns');
  const streams = limitStreams();
  return ({ access, produces, waits }) => {
    if (waits || produces === 'text/event-stream') return [requests, streams];
    return [access === 'creator' ? creations : requests];
  };
}

/** A stream is one request however long it stays open, so the open ones are counted too. */
function limitStreams(): onRequestAsyncHookHandler {
  const open = new Set<{ ip: string }>();
  return async ({ ip }, reply) => {
    if ([...open].filter((stream) => stream.ip === ip).length >= MAX_STREAMS) {
      throw new Problem('too-many', `The limit is ${MAX_STREAMS} open event streams. Close some tabs.`);
    }
    const stream = { ip };
    open.add(stream);
    finished(reply.raw, () => open.delete(stream));
  };
}

export interface MountOptions extends Reach {
  /** API requests a minute from one address. 0 lifts every rate limit. */
  rateLimit?: number | undefined;
}

const RECONNECT_MS = 2000;

/** Serves every route in the table over HTTP. */
export async function mountRoutes(app: FastifyInstance, api: Api, options: MountOptions): Promise<void> {
  const limitsOf = await addRateLimits(app, options.rateLimit);
  app.decorateRequest('admission');

  for (const [endpoint, route] of Object.entries(ROUTES) as [Endpoint, Route][]) {
    const [method, url] = endpoint.split(' ') as [HTTPMethods, string];
    const hasEvents = route.produces === 'text/event-stream';

    // In a scope of its own, so that an upload's parser touches no other route.
    await app.register(async (scope) => {
      if (route.upload) acceptAnyFile(scope);
      scope.route({
        method,
        url,
        schema: schemaOf(endpoint, route),
        ...(route.bodyLimit && { bodyLimit: route.bodyLimit }),
        ...(hasEvents && { sse: 'manual', exposeHeadRoute: false }),
        // Before the body is read, so that a stranger cannot make the server hold a large one.
        onRequest: [
          ...(endpoint === 'GET /health' ? [] : limitsOf(route)),
          async (request, reply) => {
            reply.header('cache-control', 'no-store');
            const caller = callerOf(api.site, reply, options);
            request.setDecorator('admission', await api.admit(endpoint, caller, request.params, request.query));
          },
        ],
        handler: (request, reply) => {
          const admission = request.getDecorator<Admission>('admission');
          return hasEvents ? sendEvents(admission, reply, api.site.onFault) : sendAnswer(admission, reply, route);
        },
      });
    });
  }
}

function acceptAnyFile(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  // Its length is all that can tell one upload from another under the same idempotency key.
  scope.addContentTypeParser('*', ({ headers }, payload, done) =>
    done(null, { length: headers['content-length'], [Symbol.asyncIterator]: () => chunksOf(payload) }),
  );
}

/** What a handler leaves unread is thrown away, because a browser hears no answer until it has sent everything. */
async function* chunksOf(payload: Readable): AsyncGenerator<Uint8Array> {
  try {
    yield* payload.iterator({ destroyOnReturn: false });
  } catch {
    throw new Problem('invalid', 'The upload was cut short.');
  } finally {
    payload.resume();
  }
}

async function sendAnswer({ visit, answer }: Admission, reply: FastifyReply, route: Route): Promise<unknown> {
  const { body, headers } = reply.request;
  const signal = route.waits && leaving(reply);
  const answered = await answer(body, { key: headers['idempotency-key']?.toString(), signal });
  if (!route.produces) return answered;
  if (route.produces === 'image/*') return imageBody(answered as ImageFile, reply);
  reply.type(`${route.produces}; charset=utf-8`);
  if (visit && route.fileEnding) {
    reply.header('content-disposition', `attachment; filename="${fileName(visit.campaign.name)}${route.fileEnding}"`);
  }
  return typeof answered === 'string' ? answered : Readable.from(answered as AsyncIterable<string>);
}

/** A whole image never changes, since its address holds its hash. */
function imageBody({ type, bytes, isWhole }: ImageFile, reply: FastifyReply): Buffer {
  if (isWhole) reply.header('cache-control', 'private, max-age=31536000, immutable');
  reply.type(type);
  return bytes;
}

function leaving(reply: FastifyReply): AbortSignal {
  const left = new AbortController();
  finished(reply.raw, () => left.abort());
  return left.signal;
}

/** In letters that every file system takes. */
function fileName(campaignName: string): string {
  const plain = campaignName.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[a-z0-9]+/g)?.join('-') ?? 'campaign';
}

async function sendEvents({ answer }: Admission, reply: FastifyReply, onFault: FaultListener): Promise<void> {
  const { sse } = reply;
  const left = new AbortController();
  sse.onClose(() => left.abort());
  // The caller may have left while this request was being admitted.
  if (reply.raw.destroyed) left.abort();
  const events = await answer(undefined, { lastEventId: sse.lastEventId ?? undefined, signal: left.signal });
  sse.sendHeaders();
  reply.hijack().raw.flushHeaders();
  try {
    for await (const event of events as AsyncIterable<SceneEvent>) await sse.send({ ...event, retry: RECONNECT_MS });
  } catch (error) {
    if (sse.isConnected) onFault(error, 'an event stream');
  }
  sse.close();
}

export function answerProblems(
  onFault: FaultListener,
): (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, request, reply) => {
    const problem = httpProblemOf(error, request) ?? problemOf(error);
    const status = PROBLEM_STATUS[problem.code];
    if (status >= 500) onFault(error, `${request.method} ${request.routeOptions.url ?? 'a page'}`);
    reply.code(status).type('application/json').send(problem);
  };
}

/** What Fastify refuses before the API is asked. */
function httpProblemOf({ message, statusCode = 500 }: FastifyError, request: FastifyRequest): ProblemBody | null {
  if (statusCode === 413) {
    const megabytes = request.routeOptions.bodyLimit / 1024 ** 2;
    return { code: 'too-large', message: `That is too large: this request may be at most ${megabytes} MB.` };
  }
  if (statusCode === 415) return { code: 'invalid', message: 'Send the body as application/json.' };
  return statusCode < 500 ? { code: 'invalid', message } : null;
}
