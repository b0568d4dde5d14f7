import { fastifyHelmet } from '@fastify/helmet';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../api/index.ts';

const READS = new Set(['GET', 'HEAD']);

/** What every request passes through, whoever sends it. */
export async function addGuards(app: FastifyInstance, publicUrl: string | undefined): Promise<void> {
  await app.register(fastifyHelmet, {
    // Helmet's own policy upgrades requests to HTTPS, which breaks a server on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        // A page turns its own drawing of the map into a PNG by loading it as an image.
        imgSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // Under no-referrer, some browsers also blank the Origin header that tells our own writes from another site's.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: isHttps(publicUrl) && { includeSubDomains: false },
  });

  app.addHook('onRequest', async (request) => {
    if (!READS.has(request.method) && isCrossSite(request, publicUrl)) {
      throw new Problem('cross-site', "A page on another site sent this request. Use Muster's own pages.");
    }
  });
}

export function isHttps(origin: string | undefined): boolean {
  return origin?.startsWith('https:') ?? false;
}

/** Browsers send Sec-Fetch-Site only to HTTPS and loopback, and Origin everywhere. A script sends neither. */
function isCrossSite(request: FastifyRequest, publicUrl: string | undefined): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  if (origin === undefined) return false;
  return origin !== publicUrl && URL.parse(origin)?.host !== request.host;
}
