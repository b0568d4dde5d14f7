import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Site } from '../api/index.ts';
import { type Senders, Unavailable } from '../campaign/index.ts';
import type { RunningBot } from '../discord/index.ts';
import { type DiscordOptions, discordSender } from './discord.ts';
import { type PushOptions, pushSender } from './push.ts';

export interface SchedulerOptions extends DiscordOptions, PushOptions {
  /** How often to look for due work. */
  pollMs?: number | undefined;
}

const POLL_MS = 1000;

/** So that a campaign which will not load does not fill the log. */
const POLLS_AFTER_A_FAULT = 30;

/** Closing the server waits for the turn or the post that is under way. */
export function addScheduler(app: FastifyInstance, site: Site, bot: RunningBot, options: SchedulerOptions): void {
  let running: Promise<void> | undefined;
  app.addHook('onListen', async () => {
    running = runScheduler(site, bot, options);
  });
  app.addHook('onClose', async () => running);
}

/**
 * Keeps deadlines and delivers messages until `closing` fires, and resolves once the work under way is done. Any number
 * of servers may run it on one database. The jobs run apart, so that a slow service delays no turn and no other service.
 */
async function runScheduler(
  { campaigns, closing, onFault }: Site,
  bot: RunningBot,
  options: SchedulerOptions,
): Promise<void> {
  const { pollMs = POLL_MS } = options;
  const senders: Senders = { webhook: discordSender(options), push: pushSender(campaigns, options), ...bot.senders };

  async function repeat(job: string, work: () => Promise<void>): Promise<void> {
    while (!closing.aborted) {
      let polls = 1;
      try {
        await work();
      } catch (error) {
        // The work stays due, so a database that is away is simply asked again.
        if (!(error instanceof Unavailable)) {
          onFault(error, job);
          polls = POLLS_AFTER_A_FAULT;
        }
      }
      await sleep(polls * pollMs, undefined, { signal: closing }).catch(() => undefined);
    }
  }

  await Promise.all([
    repeat('keeping deadlines', () => campaigns.keepDeadlines(closing)),
    repeat('holding the connection to Discord', bot.tend).then(bot.close),
    ...Object.entries(senders).map(([kind, sender]) =>
      repeat(`delivering by ${kind}`, async () => {
        while (!closing.aborted && (await campaigns.deliver({ [kind]: sender })) > 0) await nextTurn();
      }),
    ),
  ]);
}
