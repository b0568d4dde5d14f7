import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../api/index.ts';

const SHELL = 'index.html';

/** Vite names the files in assets/ by their content, so they never change. */
const FOR_EVER = 'public, max-age=31536000, immutable';

/** Serves the built web app. The app routes itself, so every other page address gets its shell. */
export async function addPages(app: FastifyInstance, webRoot: string | undefined): Promise<void> {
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
