import { DiscordAPIError, HTTPError, RateLimitError, REST, type RESTOptions, type RequestData } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord-api-types/v10';
import type { Row } from './controls.ts';

export interface DiscordOptions {
  /** An origin on this machine that takes Discord's place, for tests. */
  discordMock?: string | undefined;
  /** Where players reach the web app, unless a tunnel is running. */
  publicUrl?: string | undefined;
}

/** Left to itself, the client sends a request again after a fault, and waits out a rate limit. */
export function newRest({ discordMock }: DiscordOptions, options: Partial<RESTOptions> = {}): REST {
  const standIn = discordMock && { api: new URL('/api', discordMock).href, cdn: discordMock, mediaProxy: discordMock };
  return new REST({ ...standIn, ...options });
}

export interface Attachment {
  name: string;
  data: Buffer;
}

export interface Post {
  content: string;
  rows?: Row[] | undefined;
  files?: Attachment[] | undefined;
  /** Nobody else is pinged, whatever the content says. */
  pings?: string[] | undefined;
  isPrivate?: boolean | undefined;
}

/** It states every part, so that as an edit it leaves nothing of the old message. */
export function requestOf(
  { content, rows = [], files = [], pings = [], isPrivate }: Post,
  more: object = {},
): RequestData {
  const body = {
    content,
    components: rows,
    attachments: files.map(({ name }, index) => ({ id: `${index}`, filename: name })),
    allowed_mentions: { parse: [], users: pings },
    flags: MessageFlags.SuppressEmbeds | (isPrivate ? MessageFlags.Ephemeral : 0),
    ...more,
  };
  return { body, files };
}

export function codeOf(error: unknown): number | null {
  return error instanceof DiscordAPIError ? Number(error.code) : null;
}

export function isBadToken(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401;
}

export const BAD_TOKEN =
  "Discord does not accept the bot's token. On the application's Bot page choose Reset Token, and give Muster the new one.";

const MEANINGS: Record<number, string> = {
  [Code.UnknownChannel]: 'The channel no longer exists. Choose another.',
  [Code.MissingAccess]: "The bot cannot see the channel. Add it to the server, and to a private channel's members.",
  [Code.MissingPermissions]: 'The bot needs the Send Messages and Attach Files permissions in the channel.',
  [Code.CannotSendMessagesInNonTextChannel]: 'That is not a text channel.',
  [Code.CannotSendMessagesToThisUser]: 'They do not accept direct messages from this server.',
  50278: 'They are no longer in a server with the bot.',
  [Code.ThreadLocked]: 'The thread is locked.',
  200000: "The server's AutoMod blocked it.",
  240000: "Discord's link filter blocked it.",
};

/** In words of Muster's own, because the client's errors hold tokens and the text that was sent. */
export function explain(error: unknown): string {
  if (isBadToken(error)) return BAD_TOKEN;
  if (error instanceof RateLimitError) return 'Discord asked Muster to slow down.';
  if (error instanceof HTTPError) return `Discord failed with error ${error.status}.`;
  if (!(error instanceof DiscordAPIError)) return 'Discord cannot be reached. Check that this machine is online.';
  return MEANINGS[Number(error.code)] ?? `Discord refused it with error ${error.code || error.status}.`;
}
