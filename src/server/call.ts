import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Visit } from './admit.ts';
import type { CampaignAccess, Route } from './api/route.ts';
import type { Keyring } from './keyring.ts';
import type { Site } from './site.ts';

/** What every handler is given. */
export interface Exchange {
  site: Site;
  request: FastifyRequest;
  reply: FastifyReply;
  keyring: Keyring;
  /** The idempotency key, for a write that the campaign's journal records. */
  key: string | undefined;
  /** Keeps the idempotency key for a write that the journal does not record. */
  once<T>(act: () => Promise<T>): Promise<T>;
}

type Parsed<R, Part extends string> = R extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

/** A request that has been admitted and checked against its route. */
export type Call<R extends Route> = Exchange & {
  params: Parsed<R, 'params'>;
  query: Parsed<R, 'query'>;
  body: Parsed<R, 'body'>;
} & (R['access'] extends CampaignAccess ? Visit<R['access']> : unknown);

/** One for each route, so a route cannot be described and left unserved, or served without its guard. */
export type Handlers<Table extends Record<string, Route>> = {
  [E in keyof Table]: (call: Call<Table[E]>) => Promise<z.output<Table[E]['answer']>>;
};

export const DONE = { ok: true } as const;
