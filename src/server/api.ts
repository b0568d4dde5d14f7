import type { z } from 'zod';
import type { change, problem } from './api/answers.ts';
import { DEADLINE_ROUTES } from './api/deadlines.ts';
import { HOSTING_ROUTES } from './api/hosting.ts';
import { HOUSE_RULE_ROUTES } from './api/house-rules.ts';
import { LAB_ROUTES } from './api/lab.ts';
import { PLAYING_ROUTES } from './api/playing.ts';
import { READING_ROUTES } from './api/reading.ts';
import { REFEREEING_ROUTES } from './api/refereeing.ts';

/** The whole API, by "METHOD /path". The web client imports only types from here. */
export const ROUTES = {
  ...HOSTING_ROUTES,
  ...READING_ROUTES,
  ...PLAYING_ROUTES,
  ...REFEREEING_ROUTES,
  ...LAB_ROUTES,
  ...DEADLINE_ROUTES,
  ...HOUSE_RULE_ROUTES,
};

export type Routes = typeof ROUTES;
export type Endpoint = keyof Routes;

type Sent<E extends Endpoint, Part extends string> = Routes[E] extends Record<Part, infer S> ? z.input<S> : undefined;

export type Params<E extends Endpoint> = Sent<E, 'params'>;
export type Query<E extends Endpoint> = Sent<E, 'query'>;
export type Body<E extends Endpoint> = Sent<E, 'body'>;
export type Answer<E extends Endpoint> = z.output<Routes[E]['answer']>;

/** The body of every answer that is not a success. */
export type ProblemBody = z.output<typeof problem>;

/** The data of a `change` event. */
export type Change = z.output<typeof change>;
