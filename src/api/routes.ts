import type { z } from 'zod';
import type { glance } from './answers.ts';
import { DEADLINE_ROUTES } from './routes/deadlines.ts';
import { DELIVERY_ROUTES } from './routes/deliveries.ts';
import { DISCORD_BOT_ROUTES } from './routes/discord-bot.ts';
import { HOSTING_ROUTES } from './routes/hosting.ts';
import { HOUSE_RULE_ROUTES } from './routes/house-rules.ts';
import { IMAGE_ROUTES } from './routes/images.ts';
import { JOINING_ROUTES } from './routes/joining.ts';
import { LAB_ROUTES } from './routes/lab.ts';
import { LETTER_ROUTES } from './routes/letters.ts';
import { NOTEBOOK_ROUTES } from './routes/notebook.ts';
import { PLAYING_ROUTES } from './routes/playing.ts';
import { PROFILE_ROUTES } from './routes/profiles.ts';
import { PUSH_ROUTES } from './routes/push.ts';
import { READING_ROUTES } from './routes/reading.ts';
import { REFEREEING_ROUTES } from './routes/refereeing.ts';
import { SHARING_ROUTES } from './routes/sharing.ts';

/** The whole API, by "METHOD /path". The web client imports only types from here. */
export const ROUTES = {
  ...HOSTING_ROUTES,
  ...SHARING_ROUTES,
  ...READING_ROUTES,
  ...PLAYING_ROUTES,
  ...LETTER_ROUTES,
  ...NOTEBOOK_ROUTES,
  ...REFEREEING_ROUTES,
  ...JOINING_ROUTES,
  ...LAB_ROUTES,
  ...IMAGE_ROUTES,
  ...PROFILE_ROUTES,
  ...DEADLINE_ROUTES,
  ...DELIVERY_ROUTES,
  ...PUSH_ROUTES,
  ...DISCORD_BOT_ROUTES,
  ...HOUSE_RULE_ROUTES,
};

export type Routes = typeof ROUTES;
export type Endpoint = keyof Routes;

type Sent<E extends Endpoint, Part extends 'params' | 'query' | 'body'> = z.input<NonNullable<Routes[E][Part]>>;

export type Params<E extends Endpoint> = Sent<E, 'params'>;
export type Query<E extends Endpoint> = Sent<E, 'query'>;
export type Body<E extends Endpoint> = Sent<E, 'body'>;
export type Answer<E extends Endpoint> = z.output<Routes[E]['answer']>;

export type { ProblemBody } from './problems.ts';
export type { Ping } from './scene.ts';

/** The data of a `change` event. */
export type SceneChange = z.output<typeof glance>;
