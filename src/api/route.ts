import type { ZodType, ZodUndefined, z } from 'zod';
import type { Caller, CampaignGate, Gate, Visit } from './access.ts';
import { type DONE, done } from './answers.ts';
import { campaignParams, viewing } from './requests.ts';
import type { Site } from './site.ts';

/** What an adapter may pass on besides the parts that a route has schemas for. */
export interface CallOptions {
  /** The idempotency key. A write that the campaign's journal records hands it on to the campaign. */
  key?: string | undefined;
  /** For a stream of events: the id of the last that the caller heard. */
  lastEventId?: string | undefined;
  /** Ends a stream of events, or a wait. */
  signal?: AbortSignal | undefined;
}

/** What every handler is given. */
export interface Exchange extends CallOptions {
  site: Site;
  caller: Caller;
  /** By `performance.now()`. A write that moves the game on hands it to the campaign. */
  arrivedAt: number;
  /** Keeps the idempotency key for a write that the journal does not record. */
  once<T>(act: () => Promise<T>): Promise<T>;
}

/** A request that has been admitted and checked against its route. */
type Call<G extends Gate, Params, Query, Body> = Exchange & {
  params: z.output<Params>;
  query: z.output<Query>;
  body: z.output<Body>;
} & (G extends CampaignGate ? Visit<G> : unknown);

/** One route, as data. Every adapter, the OpenAPI document and the web client's types come from these. */
export interface Route<Params = ZodType, Query = ZodType, Body = ZodType, Answer = ZodType> {
  access: Gate;
  summary: string;
  params?: Params;
  query?: Query;
  body?: Body;
  /** The most that the body may take, in bytes. */
  bodyLimit?: number;
  /** The body is a file, passed on as it arrives, whatever type it is sent as. The handler limits its size. */
  upload?: true;
  /** It may hold the request open for a while, as an event stream does. */
  waits?: true;
  /** Only what this names is sent. */
  answer: Answer;
  /** The answer is text of this type, and not JSON. For `image/*` it is an `ImageFile`. */
  produces?: string;
  /** The answer is a file to save under the campaign's name, with this ending. */
  fileEnding?: string;
  handle(call: never): Promise<unknown>;
}

/** Text may also come a piece at a time. A route that names no answer returns nothing, and its caller gets `DONE`. */
type Handled<Answer> =
  z.output<Answer> extends typeof DONE
    ? Promise<void>
    : Promise<z.output<Answer> | (z.output<Answer> extends string ? AsyncIterable<unknown> : never)>;

/** Makes routes behind one gate, so that none can be served without its guard, and types their handlers. */
function routesFor<
  G extends Gate,
  UsualParams extends ZodType = ZodUndefined,
  UsualQuery extends ZodType = ZodUndefined,
>(access: G, usual: { params?: UsualParams; query?: UsualQuery } = {}) {
  return <
    Answer extends ZodType = typeof done,
    Params extends ZodType = UsualParams,
    Query extends ZodType = UsualQuery,
    Body extends ZodType = ZodUndefined,
  >(
    route: Omit<Route<Params, Query, Body, Answer>, 'access' | 'answer' | 'handle'> & {
      answer?: Answer;
      handle(call: Call<G, Params, Query, Body>): Handled<Answer>;
    },
  ) => ({ access, answer: done, ...usual, ...route }) as Route<Params, Query, Body, Answer>;
}

const IN_CAMPAIGN = { params: campaignParams, query: viewing };

export const forAnyone = routesFor('anyone');
export const forCreator = routesFor('creator');
export const forHost = routesFor('host');
export const forReader = routesFor('reader', IN_CAMPAIGN);
export const forActor = routesFor('actor', IN_CAMPAIGN);
export const forPlayer = routesFor('player', IN_CAMPAIGN);
export const forReferee = routesFor('referee', IN_CAMPAIGN);

/** Room for text of this size once JSON has escaped it, so that the text's own limit is the one that people meet. */
export function asJson(bytes: number): number {
  return 2 * bytes;
}
