import { z } from 'zod';
import type { BotCredentials } from '../campaign/index.ts';

const named = z.object({ id: z.string(), name: z.string() });

export const discordServer = named.extend({ channels: z.array(named) });
export type DiscordServer = z.output<typeof discordServer>;

/** What setting up the bot needs from Discord itself. Each method refuses with what is wrong, and how to mend it. */
export interface DiscordPortal {
  /** Checks a token as it was pasted, and the settings of its application. */
  identify(typed: string): Promise<BotCredentials>;
  installUrl(application: string): string;
  /** Those that the bot has been added to. */
  servers(token: string): Promise<DiscordServer[]>;
  channelName(token: string, channel: string): Promise<string>;
  /** Posts a campaign's welcome, which needs all that its reports will need. */
  welcome(token: string, channel: string, campaign: { id: string; name: string }): Promise<void>;
}
