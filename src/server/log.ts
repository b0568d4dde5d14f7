import type { FastifyInstance } from 'fastify';
import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { FaultListener } from '../api/index.ts';
import { Unavailable } from '../campaign/index.ts';

// Each line is built from named fields. No address, header, body or caller's IP is ever among them.

export type Log = Logger;

/** An outage meets every request and every round of the scheduler, and one line in this time says enough. */
const OUTAGE_QUIET_MS = 10_000;

/** One JSON object a line, on standard error unless another stream is given. */
export function createLog(level: string, stream: DestinationStream = standardError()): Log {
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    stream,
  );
}

/** A log on a full disk must not take the server down with it. */
function standardError(): DestinationStream {
  return destination({ dest: 2, sync: true, maxLength: 1024 ** 2 }).on('error', () => undefined);
}

export function logRequests(app: FastifyInstance, log: Log): void {
  if (!log.isLevelEnabled('info')) return;
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'request');
  });
}

export function faultLogger(log: Log): FaultListener {
  let quietUntil = 0;
  return (error, where) => {
    if (!(error instanceof Unavailable)) return log.error({ where, error: describe(error) }, 'fault');
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + OUTAGE_QUIET_MS;
    log.warn({ where, reason: error.message }, 'unavailable');
  };
}

/** A message may quote an order, a row or a webhook's address, so it is logged only when asked for. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = '', code } = error as NodeJS.ErrnoException;
  const frames = stack.replace(message, '').match(/(?<=^ {4}at ).+/gm);
  return { type: name, code, frames, message: process.env.MUSTER_DEBUG ? message : undefined };
}
