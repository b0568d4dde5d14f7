import { setTimeout as sleep } from 'node:timers/promises';
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import {
  type APIInteraction,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayIntentBits,
  Routes,
} from 'discord-api-types/v10';
import type { BotCredentials } from '../campaign/index.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import { BAD_TOKEN, type DiscordOptions, explain, isBadToken, newRest } from './rest.ts';

type Pause = (milliseconds: number, signal: AbortSignal) => Promise<void>;

export interface GatewayOptions extends DiscordOptions {
  bot: BotCredentials;
  /** They replace all that the application had. */
  commands: object[];
  onInteraction(interaction: APIInteraction): void;
  /** After `refused` it tries no more. */
  onState(state: 'connecting' | 'connected' | 'refused', trouble?: string): void;
  /** For tests: takes the place of each wait before connecting. */
  pause?: Pause;
}

/** Interactions need no intent. */
const NO_INTENTS = 0 as GatewayIntentBits;

/** Discord resets a token that has identified 1,000 times in a day. These many are never used. */
const IDENTIFIES_IN_RESERVE = 100;

const FIRST_BACKOFF_MS = 5000;
const MAX_BACKOFF_MS = 5 * 60 * 1000;
const CALM_MS = 60 * 60 * 1000;

/** After these the client does not reconnect. */
const FINAL_CODES = new Set([
  GatewayCloseCodes.AuthenticationFailed,
  GatewayCloseCodes.InvalidShard,
  GatewayCloseCodes.ShardingRequired,
  GatewayCloseCodes.InvalidAPIVersion,
  GatewayCloseCodes.InvalidIntents,
  GatewayCloseCodes.DisallowedIntents,
]);

/** Waits longer at each call, and not at all at the first after a calm hour. */
function backingOff(
  pause: Pause = (wait, signal) => sleep(wait, undefined, { signal }),
): (signal: AbortSignal) => Promise<void> {
  let last = { at: Number.NEGATIVE_INFINITY, wait: 0 };
  return async (signal) => {
    const isCalm = performance.now() - last.at > CALM_MS;
    last = { at: performance.now(), wait: isCalm ? 0 : Math.min(last.wait * 2 || FIRST_BACKOFF_MS, MAX_BACKOFF_MS) };
    await pause(last.wait, signal);
  };
}

/** A connection to Discord that opens at once, and reopens itself until it is closed. */
export class Gateway {
  readonly token: string;
  private readonly options: GatewayOptions;
  private readonly closing = new AbortController();
  private manager: WebSocketManager | undefined;

  constructor(options: GatewayOptions) {
    this.options = options;
    this.token = options.bot.token;
    void this.openPersistently();
  }

  /** It does not wait for the client, whose promise never settles if it is closed in the middle of connecting. */
  close(): void {
    this.closing.abort();
    void this.manager?.destroy();
  }

  private async openPersistently(): Promise<void> {
    const { signal } = this.closing;
    const backOff = backingOff(this.options.pause);
    while (!signal.aborted) {
      try {
        await backOff(signal);
        return await this.open();
      } catch (error) {
        if (isBadToken(error)) this.tell('refused', BAD_TOKEN);
        else this.tell('connecting', error instanceof Refusal ? error.message : explain(error));
      }
    }
  }

  private async open(): Promise<void> {
    const { bot, commands } = this.options;
    const { signal } = this.closing;
    const rest = newRest(this.options).setToken(bot.token);
    await rest.put(Routes.applicationCommands(bot.application), { body: commands, signal });

    let session: SessionInfo | null = null;
    const backOff = backingOff(this.options.pause);
    const manager = new WebSocketManager({
      token: bot.token,
      intents: NO_INTENTS,
      rest,
      shardCount: 1,
      buildIdentifyThrottler: () => ({ waitForIdentify: (_shard, aborted) => backOff(aborted) }),
      // The client cannot be stopped between two attempts. It asks this before each, and once closed gets no answer.
      retrieveSessionInfo: () => (signal.aborted ? new Promise<never>(() => undefined) : session),
      updateSessionInfo(_shard, latest) {
        session = latest;
      },
    });
    // Discord's own count, which also covers a server that keeps being restarted.
    const { remaining } = (await manager.fetchGatewayInformation()).session_start_limit;
    if (remaining <= IDENTIFIES_IN_RESERVE)
      refuse('The bot has connected too often today, and is waiting for tomorrow.');
    signal.throwIfAborted();
    this.manager = manager;
    this.listenTo(manager);
    // From here on the client reconnects by itself, and its events say how it stands.
    manager.connect().catch(() => undefined);
  }

  private listenTo(manager: WebSocketManager): void {
    manager.on(WebSocketShardEvents.Dispatch, (event) => {
      if (event.t === GatewayDispatchEvents.InteractionCreate) this.options.onInteraction(event.d);
    });
    manager.on(WebSocketShardEvents.Ready, () => this.tell('connected'));
    manager.on(WebSocketShardEvents.Resumed, () => this.tell('connected'));
    manager.on(WebSocketShardEvents.Closed, (code) => {
      if (code === GatewayCloseCodes.AuthenticationFailed) this.tell('refused', BAD_TOKEN);
      else if (FINAL_CODES.has(code))
        this.tell('refused', `Discord closed the connection for good, with code ${code}.`);
      else this.tell('connecting', 'The connection to Discord dropped. Muster is trying again.');
    });
    // Each error also closes the socket, but one that nobody listens for would end the process.
    manager.on(WebSocketShardEvents.Error, () => undefined);
  }

  private tell(...news: Parameters<GatewayOptions['onState']>): void {
    if (this.closing.signal.aborted) return;
    if (news[0] === 'refused') this.closing.abort();
    this.options.onState(...news);
  }
}
