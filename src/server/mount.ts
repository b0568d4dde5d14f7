import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import { admitToCampaign, admitToSite, isForCampaign, type Visit } from './admit.ts';
import { campaignParams, viewing } from './api/requests.ts';
import type { Route } from './api/route.ts';
import { type Endpoint, ROUTES, type Routes } from './api.ts';
import type { Exchange, Handlers } from './call.ts';
import { deadlines } from './handlers/deadlines.ts';
import { hosting } from './handlers/hosting.ts';
import { houseRules } from './handlers/house-rules.ts';
import { lab } from './handlers/lab.ts';
import { playing } from './handlers/playing.ts';
import { reading } from './handlers/reading.ts';
import { refereeing } from './handlers/refereeing.ts';
import { Keyring } from './keyring.ts';
import { addRateLimits } from './limits.ts';
import { whoOf } from './links.ts';
import { schemaOf } from './openapi.ts';
import { Problem } from './problems.ts';
import { Replays } from './replays.ts';
import type { Site } from './site.ts';

const HANDLERS: Handlers<Routes> = {
  ...hosting,
  ...reading,
  ...playing,
  ...refereeing,
  ...lab,
  ...houseRules,
  ...deadlines,
};

/** Serves every route in the table, each behind the guard that its `access` names. */
export async function mountRoutes(app: FastifyInstance, site: Site): Promise<void> {
  const limitsOf = await addRateLimits(app, site.rateLimit);
  const replays = new Replays();
  const visits = new WeakMap<FastifyRequest, Visit | null>();

  for (const [endpoint, route] of Object.entries(ROUTES) as [Endpoint, Route][]) {
    const [method, url] = endpoint.split(' ') as [HTTPMethods, string];
    const handle = HANDLERS[endpoint] as (call: object) => Promise<unknown>;
    const streams = route.produces === 'text/event-stream';

    // In a scope of its own, so that an upload's parser touches no other route.
    await app.register(async (scope) => {
      if (route.upload) acceptAnyText(scope);
      scope.route({
        method,
        url,
        schema: schemaOf(endpoint, route),
        ...(route.bodyLimit && { bodyLimit: route.bodyLimit }),
        ...(streams && { sse: 'manual', exposeHeadRoute: false }),
        // Before the body is read, so that a stranger cannot make the server hold a large one.
        onRequest: [
          ...(endpoint === 'GET /health' ? [] : limitsOf(route)),
          async (request, reply) => {
            reply.header('cache-control', 'no-store');
            visits.set(request, await admit(site, route, request, reply));
          },
        ],
        // So that a request with nothing to say, such as a bare publish, needs no body.
        preValidation: async (request) => {
          if (route.body) request.body ??= {};
        },
        handler: async (request, reply) => {
          const { params, query, body } = request;
          const visit = visits.get(request) ?? null;
          const answer = await handle({ ...exchangeOf(site, replays, visit, reply), ...visit, params, query, body });
          if (route.produces && !streams) reply.type(`${route.produces}; charset=utf-8`);
          return answer;
        },
      });
    });
  }
}

async function admit(site: Site, route: Route, request: FastifyRequest, reply: FastifyReply): Promise<Visit | null> {
  const { access } = route;
  const keyring = new Keyring(site, request, reply);
  if (!isForCampaign(access)) {
    await admitToSite(access, keyring);
    return null;
  }
  const query = viewing.safeParse(request.query);
  if (!query.success) throw new Problem('invalid', "as: Give one of referee, spectator or a seat's id.");
  return admitToCampaign(site, keyring, { access, id: campaignParams.parse(request.params).id, as: query.data.as });
}

function exchangeOf(site: Site, replays: Replays, visit: Visit | null, reply: FastifyReply): Exchange {
  const { request } = reply;
  const key = request.headers['idempotency-key']?.toString();
  // A key belongs to its sender, so that nobody can be given another's answer.
  const sender = visit ? `${visit.campaign.id} ${whoOf(visit.viewer)}` : request.ip;
  const asked = [request.method, request.url, request.body];
  return {
    site,
    request,
    reply,
    keyring: new Keyring(site, request, reply),
    key,
    once: (act) => (key === undefined ? act() : replays.once(`${sender} ${key}`, asked, act)),
  };
}

function acceptAnyText(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'string' }, (_request, text, done) => done(null, text));
}
