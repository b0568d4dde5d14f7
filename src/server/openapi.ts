import { fastifySwagger } from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { problem } from '../api/answers.ts';
import type { Endpoint, Gate, Route } from '../api/index.ts';
import { idempotencyKey } from '../api/requests.ts';

const NEEDS: Record<Gate, string> = {
  anyone: 'Open to anyone.',
  creator: "Needs the host's key, unless the host has opened creation to all.",
  host: "Needs the host's key.",
  reader: 'Needs any link to the campaign.',
  actor: "Needs a player's link or the referee's.",
  player: "Needs a player's link, or the referee's with `as` set to a seat.",
  referee: "Needs the referee's link.",
};

const writeHeaders = z.looseObject({ 'idempotency-key': idempotencyKey });

export async function addOpenApi(app: FastifyInstance): Promise<void> {
  await app.register(fastifySwagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Muster', description: manifest.description, version: manifest.version },
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer', description: "A link's token (what follows #), or the host's key" },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
}

/** What the document says of a route. */
export function schemaOf(endpoint: Endpoint, route: Route): FastifySchema {
  const { access, summary, params, query, body, answer, produces } = route;
  return {
    summary,
    description: NEEDS[access],
    tags: [access],
    security: access === 'anyone' ? [] : [{ token: [] }],
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body: route.upload ? z.string() : body }),
    ...(route.upload && { consumes: ['application/octet-stream'] }),
    ...(!endpoint.startsWith('GET') && { headers: writeHeaders }),
    response: { 200: produces ? { content: { [produces]: { schema: z.string() } } } : answer, default: problem },
  };
}
