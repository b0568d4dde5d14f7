import { setMaxListeners } from 'node:events';
import { LRUCache } from 'lru-cache';
import { digest } from '../campaign/secrets.ts';
import { admitToCampaign, admitToSite, type Caller, isForCampaign, type Visit } from './access.ts';
import { DONE, done } from './answers.ts';
import { readOfferedPacks } from './examples.ts';
import { whoOf } from './links.ts';
import { Problem, parsed } from './problems.ts';
import { CreationQuota } from './quota.ts';
import { campaignParams, idempotencyKey, viewing } from './requests.ts';
import type { CallOptions, Exchange, Route } from './route.ts';
import { type Answer, type Body, type Endpoint, type Params, type Query, ROUTES } from './routes.ts';
import type { ApiOptions, Site } from './site.ts';
import { WorkQueue } from './work-queue.ts';

const MAX_REMEMBERED = 10_000;
const A_DAY = 24 * 60 * 60 * 1000;

/**
 * Idempotency for writes outside the journal, such as creating a campaign or issuing a link. Their answers hold tokens,
 * which are never stored, so these are remembered only in memory.
 */
class IdempotencyCache {
  readonly #seen = new LRUCache<string, { request: string; answer: Promise<unknown> }>({
    max: MAX_REMEMBERED,
    ttl: A_DAY,
  });

  /** A repeat gets the first answer, and waits for it if need be. A failure is forgotten, so it can be tried again. */
  once<T>(key: string, request: unknown, act: () => Promise<T>): Promise<T> {
    const asked = digest(request);
    const earlier = this.#seen.get(key);
    if (earlier?.request === asked) return earlier.answer as Promise<T>;
    if (earlier) throw new Problem('refused', 'That idempotency key was already used for a different request.');

    const answer = act();
    this.#seen.set(key, { request: asked, answer });
    answer.catch(() => this.#seen.delete(key));
    return answer;
  }
}

export { bearerOf, type Caller, type Gate, workingLinks } from './access.ts';
export { PROBLEM_STATUS } from './answers.ts';
export type { DiscordPortal, DiscordServer } from './discord-portal.ts';
export { type FaultListener, Problem, type ProblemBody, problemOf } from './problems.ts';
export type { Route } from './route.ts';
export { type Endpoint, ROUTES } from './routes.ts';
export type { SceneEvent } from './scene.ts';
export type { ApiOptions, Site } from './site.ts';

export interface ApiRequest<E extends Endpoint> extends CallOptions {
  params?: Params<E>;
  query?: Query<E>;
  body?: Body<E>;
}

/** A caller who may call a route, and has yet to hand over the body. */
export interface Admission {
  /** Null for a route that belongs to no campaign. */
  visit: Visit | null;
  answer(body: unknown, options: CallOptions): Promise<unknown>;
}

/** The route table, callable with no transport. A call that fails throws, and `problemOf` words it for the caller. */
export class Api {
  readonly site: Site;
  private readonly closing = new AbortController();
  private readonly idempotency = new IdempotencyCache();

  private constructor({ onFault = console.error, ...options }: ApiOptions, offeredPacks: Site['offeredPacks']) {
    // Every open event stream listens to it.
    setMaxListeners(0, this.closing.signal);
    const lab = new WorkQueue((error) => onFault(error, 'the balance lab'));
    const quota = new CreationQuota(options.campaigns, options.creationQuota);
    this.site = { ...options, onFault, quota, offeredPacks, lab, closing: this.closing.signal };
  }

  static async open(options: ApiOptions): Promise<Api> {
    return new Api(options, await readOfferedPacks(options.packs));
  }

  /** Ends the event streams and the lab's runs. It leaves `campaigns` open. */
  close(): Promise<void> {
    this.closing.abort();
    return this.site.lab.close();
  }

  async call<E extends Endpoint>(endpoint: E, caller: Caller, request: ApiRequest<E> = {}): Promise<Answer<E>> {
    const { params, query, body, ...options } = request;
    const { answer } = await this.admit(endpoint, caller, params, query);
    return (await answer(body, options)) as Answer<E>;
  }

  /** The first half of `call`, so that an adapter need not read a stranger's body. */
  async admit(endpoint: Endpoint, caller: Caller, params: unknown = {}, query: unknown = {}): Promise<Admission> {
    const { site, idempotency } = this;
    const arrivedAt = performance.now();
    const route: Route = ROUTES[endpoint];
    const visit = await this.visitOf(route, caller, params, query);
    // A key belongs to its sender, so that nobody can be given another's answer.
    const sender = visit ? `${visit.campaign.id} ${whoOf(visit.viewer)}` : caller.id;

    async function answer(body: unknown, options: CallOptions): Promise<unknown> {
      const parts = {
        params: route.params && parsed('params', route.params, params),
        // A request with nothing to say, such as a bare publish, needs no body.
        body: route.body && parsed('body', route.body, body ?? {}),
        query: route.query && parsed('querystring', route.query, query),
      };
      const key = parsed('idempotency-key', idempotencyKey, options.key);
      const once: Exchange['once'] = (act) =>
        key ? idempotency.once(`${sender} ${key}`, [endpoint, parts], act) : act();
      const answered = await route.handle({ ...options, site, caller, arrivedAt, once, ...visit, ...parts } as never);
      return route.produces ? answered : route.answer.parse(route.answer === done ? DONE : answered);
    }
    return { visit, answer };
  }

  private async visitOf({ access }: Route, caller: Caller, params: unknown, query: unknown): Promise<Visit | null> {
    if (!isForCampaign(access)) return admitToSite(this.site, caller, access).then(() => null);
    const { data } = viewing.safeParse(query);
    if (!data) throw new Problem('invalid', "as: Give one of referee, spectator or a seat's id.");
    return admitToCampaign(this.site, caller, { access, id: parsed('params', campaignParams, params).id, as: data.as });
  }
}
