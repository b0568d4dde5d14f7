import type { ZodObject, ZodType } from 'zod';

/** A campaign's routes. `reader` is any of its links, `actor` a player's or the referee's, `player` needs a seat. */
export type CampaignAccess = 'reader' | 'actor' | 'player' | 'referee';

/** `creator` is the host, or anyone where the host has opened creation to all. */
export type Access = 'anyone' | 'creator' | 'host' | CampaignAccess;

/** One route, as data. The server, the OpenAPI document and the web client's types all come from these. */
export interface Route {
  access: Access;
  summary: string;
  params?: ZodObject;
  query?: ZodObject;
  body?: ZodType;
  /** The most that the body may take, in bytes. */
  bodyLimit?: number;
  /** The body is a file, passed on as text whatever type it is sent as. */
  upload?: true;
  /** Only what this names is sent. */
  answer: ZodType;
  /** The answer is text of this type, and not JSON. */
  produces?: string;
}

/** Room for text of this size once JSON has escaped it, so that the text's own limit is the one that people meet. */
export function asJson(bytes: number): number {
  return 2 * bytes;
}
