import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { HEADER_LIMIT, REQUEST_TIMEOUT_MS } from '../limits.ts';

/** Longer than a tunnel keeps an idle connection, or it would now and then send a request down one that is closing. */
const KEEP_ALIVE_MS = 120_000;

/**
 * The loopback port to which a tunnel sends its visitors. They all arrive from this machine, so only a port of their own
 * tells them from someone sitting at it. And a tunnel that outlives a crash leads nowhere, not to the next Muster.
 */
export interface Entrance {
  port: number;
  /** Until then, visitors are asked to come back. */
  serve(app: FastifyInstance): void;
  close(): void;
}

export async function openEntrance(): Promise<Entrance> {
  let served: FastifyInstance | undefined;
  const limits = { maxHeaderSize: HEADER_LIMIT, requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS };
  const server = createServer(limits, (request, response) => {
    if (served) served.routing(request, response);
    else response.writeHead(503).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    serve: (app) => {
      served = app;
    },
    close: () => server.close().closeAllConnections(),
  };
}
