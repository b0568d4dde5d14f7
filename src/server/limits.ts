import { finished } from 'node:stream';
import { fastifyRateLimit } from '@fastify/rate-limit';
import type { FastifyInstance, onRequestAsyncHookHandler } from 'fastify';
import { Problem, type Route } from '../api/index.ts';

/** Enough for a full table behind one router, all following a live battle. */
const USUAL_RATE_LIMIT = 1800;

/** Creating a campaign can play a whole script and fills the disk, so it has this share of the limit. */
const CREATION_SHARE = 1 / 60;

const MAX_STREAMS = 100;

/** Returns the hooks that count a route's requests, by the caller's address. */
export async function addRateLimits(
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
  return ({ access, produces }) => {
    if (produces === 'text/event-stream') return [requests, streams];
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
