import { expect, onTestFinished } from 'vitest';
import { REFEREE } from '../../src/engine/people.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { createServer } from '../../src/server/index.ts';
import { openCampaigns } from './campaigns.ts';
import { BOT_TOKEN, discordStandIn } from './discord-stand-in/index.ts';
import { Visitor } from './hosted.ts';

const QUICKLY = { interval: 30 };

/** It runs from noon on Monday 4 January 2027, and can be put forward. */
function runningClock() {
  let offset = Date.parse('2027-01-04T12:00:00Z') - Date.now();
  return {
    now: () => new Date(Date.now() + offset),
    set(moment) {
      offset = Date.parse(moment) - Date.now();
    },
    pass(seconds) {
      offset += seconds * 1000;
    },
  };
}

/** A listening server whose Discord is the stand-in. A test fails if it meets a fault that is not taken from `faults`. */
export async function serveBot({ discord = undefined, data = undefined, webRoot = undefined } = {}) {
  discord ??= await discordStandIn();
  const clock = runningClock();
  const campaigns = await openCampaigns({ rulesets: RULESETS, now: clock.now, data });
  const faults = [];
  const scheduler = { discordMock: discord.origin, pollMs: 30, publicUrl: 'https://muster.invalid' };
  const app = await createServer({
    campaigns,
    webRoot,
    rateLimit: 0,
    scheduler,
    onFault: (error) => faults.push(error),
  });
  await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(async () => {
    await app.close();
    expect(faults).toEqual([]);
  });
  const host = await new Visitor(app).open(await campaigns.issueHostKey());
  const state = async () => (await campaigns.bot.read())?.state;
  const becomes = (wanted) => expect.poll(state, QUICKLY).toBe(wanted);

  return {
    ...{ discord, clock, campaigns, app, host, faults, becomes },
    async connect() {
      await host.post('/api/discord-bot', { token: BOT_TOKEN });
      discord.install();
      await becomes('connected');
    },
    /** Plays a campaign in a channel, with this user as its referee. */
    async open(campaign, referee, channel = discord.channel) {
      await host.post(`/api/campaigns/${campaign.id}/discord/channel`, { channel: channel.id });
      await referee.command('link', await host.post(`/api/campaigns/${campaign.id}/discord/code`), channel);
    },
    /** Asks for a seat, and has it approved. */
    async seat(user, referee, seat = undefined, channel = discord.channel) {
      await user.command('join', seat && { seat }, channel);
      await (await referee.command('desk', {}, channel)).press(`Approve ${user.name}`);
    },
    /** Waits until the outbox is empty, and skips the rest that it takes after a fault. */
    async delivered(campaign) {
      async function pending() {
        const lists = await Promise.all(['channel', 'dm'].map((kind) => campaign.destinations.list(kind, REFEREE)));
        const all = lists.flat().flatMap(({ deliveries }) => deliveries);
        if (all.some(({ state, note }) => state === 'waiting' && note?.includes('error 5'))) clock.pass(1);
        return all.filter(({ state }) => state === 'waiting' || state === 'sending');
      }
      // Twice, since one delivery may queue another between two lists.
      for (const _ of [1, 2]) await expect.poll(pending, QUICKLY).toEqual([]);
    },
  };
}

/** A connected bot, and a campaign in the stand-in's channel with Rook as its referee. */
export async function botTable(script, name = 'Dust Road') {
  const site = await serveBot();
  await site.connect();
  const { campaign } = await site.campaigns.createFromScript({ name, script, seed: 'test' });
  const referee = site.discord.user('Rook');
  await site.open(campaign, referee);

  /** A user who has been given the seat of this name. */
  async function player(seat) {
    const user = site.discord.user(seat);
    await site.seat(user, referee, seat);
    return user;
  }
  return { ...site, campaign, referee, player, delivered: () => site.delivered(campaign) };
}

/** Sends the orders form, and returns the check. */
export async function writeOrders(user, text) {
  return (await user.command('orders')).submit({ 'Your orders': text });
}

export async function publish(referee) {
  return (await referee.command('preview')).press('Publish');
}
