import type { Api } from '../api/index.ts';
import type { Senders } from '../campaign/index.ts';
import { commandTable, definitionsOf } from './commands/table.ts';
import { Interactions } from './interactions.ts';
import { Lease } from './lease.ts';
import type { DiscordOptions } from './rest.ts';
import { botSenders } from './senders.ts';

export { discordPortal } from './portal.ts';

export interface RunningBot {
  senders: Senders;
  /** Keeps the connection as the stored token calls for. Call it every second. */
  tend(): Promise<void>;
  /** Waits for the answers that are under way. */
  close(): Promise<void>;
}

/** The Discord adapter over the API. It contacts nobody until the host has given it a token. */
export function runBot(api: Api, options: DiscordOptions): RunningBot {
  const table = commandTable(api.site.campaigns.rulesets);
  const interactions = new Interactions(api, table, options);
  const lease = new Lease(api.site, {
    ...options,
    commands: definitionsOf(table),
    onInteraction: (interaction) => interactions.receive(interaction),
  });
  return {
    senders: botSenders(api.site, options),
    tend: () => lease.tend(),
    async close() {
      await lease.close();
      await interactions.finish();
    },
  };
}
