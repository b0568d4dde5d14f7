import { randomUUID } from 'node:crypto';
import type { APIInteraction } from 'discord-api-types/v10';
import type { Site } from '../api/index.ts';
import { type BotRecord, LEASE_MS, Unavailable } from '../campaign/index.ts';
import { Gateway, type GatewayOptions } from './gateway.ts';
import type { DiscordOptions } from './rest.ts';

/** Often enough that one renewal may fail. */
const RENEW_MS = LEASE_MS / 3;

interface LeaseOptions extends DiscordOptions {
  commands: object[];
  onInteraction(interaction: APIInteraction): void;
}

/** Of all the servers on one database, the one that holds the lease keeps the gateway open. */
export class Lease {
  private readonly site: Site;
  private readonly options: LeaseOptions;
  private readonly server = randomUUID();
  private gateway: Gateway | null = null;
  private renewedAt = Number.NEGATIVE_INFINITY;
  /** What the gateway has said since the last round. Stored by `tend`, so that a database outage loses none of it. */
  private news: Parameters<GatewayOptions['onState']> | null = null;

  constructor(site: Site, options: LeaseOptions) {
    this.site = site;
    this.options = options;
  }

  /** Opens, replaces or closes the gateway, as the stored bot calls for. A server calls it every second. */
  async tend(): Promise<void> {
    try {
      await this.storeNews();
      const bot = await this.site.campaigns.bot.read();
      const wanted = bot && bot.state !== 'refused' && (await this.holds(bot)) ? bot : null;
      if (this.gateway?.token !== wanted?.token) this.disconnect();
      if (wanted && !this.gateway) this.connect(wanted);
    } catch (error) {
      // By now another server may have taken over.
      if (error instanceof Unavailable && performance.now() - this.renewedAt > LEASE_MS) this.disconnect();
      throw error;
    }
  }

  /** Lets another server take over at once. */
  async close(): Promise<void> {
    if (!this.gateway) return;
    this.disconnect();
    // If this cannot be stored, the lease lapses by itself.
    await this.site.campaigns.bot.release(this.server).catch(() => undefined);
  }

  private async holds({ state }: BotRecord): Promise<boolean> {
    const now = performance.now();
    if (this.gateway && state !== 'offline' && now - this.renewedAt < RENEW_MS) return true;
    const isHeld = await this.site.campaigns.bot.claim(this.server);
    if (isHeld) this.renewedAt = now;
    return isHeld;
  }

  private connect(bot: BotRecord): void {
    this.news = ['connecting'];
    const onState: GatewayOptions['onState'] = (...news) => {
      this.news = news;
    };
    this.gateway = new Gateway({ ...this.options, bot, onState });
  }

  private disconnect(): void {
    this.gateway?.close();
    this.gateway = null;
    this.news = null;
  }

  private async storeNews(): Promise<void> {
    const { gateway, news } = this;
    if (!gateway || !news) return;
    await this.site.campaigns.bot.report(gateway.token, ...news);
    if (this.news === news) this.news = null;
    if (news[0] === 'refused') this.disconnect();
  }
}
