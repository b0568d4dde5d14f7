import { player, REFEREE, SPECTATOR } from '../../src/engine/people.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { openCampaigns } from './campaigns.ts';
import { webhookAddress } from './discord.ts';

export const [ASH, BRAND, CINDER] = ['W1', 'W2', 'W3'].map(player);
export const HOLDERS = { public: SPECTATOR, referee: REFEREE, ash: ASH, brand: BRAND, cinder: CINDER };

export const SETUP = `rules blood-horizon
referee: add warlord Ash, Buzzards, Builder, Scorched Hills
  add warlord Brand, Blackthumbs, General, Scorched Hills
  add warlord Cinder, Doomsayers, Explorer, Scablands
  setting firstWarTurn 1
  give Ash 1 Raiders
  give Cinder 1 Raiders`;

/** A clock that moves only when it is told to. It starts at noon on Monday 4 January 2027. */
export function stillClock() {
  let time = Date.parse('2027-01-04T12:00:00Z');
  return {
    now: () => new Date(time),
    set(moment) {
      time = Date.parse(moment);
    },
    pass(seconds) {
      time += seconds * 1000;
    },
  };
}

/** Blood Horizon at turn 1, due every 3 days at 20:00 from Thursday 7 January, and resolving by itself. */
export async function timedGame(settings = {}, { script = `${SETUP}\n  start`, data = undefined } = {}) {
  const clock = stillClock();
  const campaigns = await openCampaigns({ rulesets: RULESETS, now: clock.now, data });
  const { campaign } = await campaigns.createFromScript({ name: 'Dust Road', script, seed: 'test' });
  await campaign.deadlines.set({ cadence: 'every 3 days at 20:00 Europe/London', atDeadline: 'resolve', ...settings });
  const posted = [];
  async function sender({ address, message: { content } }) {
    posted.push({ token: address.split('/').at(-1), content });
    return { result: 'sent' };
  }

  const game = {
    clock,
    campaigns,
    campaign,
    deadline: async () => (await campaign.look(SPECTATOR)).deadline,
    stage: async () => (await campaign.look(SPECTATOR)).stage.title,
    file: (seat, text, more = {}) => campaign.file(seat, { post: { text, ...more } }),
    /** Does what a server would at this moment. */
    async at(moment) {
      clock.set(moment);
      await campaigns.keepDeadlines();
    },
    reachDeadline: async () => game.at((await game.deadline()).dueAt),
    async deliver(webhook = sender) {
      while ((await campaigns.deliver({ webhook })) > 0);
    },
    /** Gives everyone a webhook, whose token is their key in `HOLDERS`. */
    async connect() {
      for (const [token, viewer] of Object.entries(HOLDERS)) await campaign.webhooks.set(viewer, webhookAddress(token));
      await game.heard();
    },
    /** What each channel has been sent since the last call. */
    async heard() {
      await game.deliver();
      const channels = {};
      for (const { token, content } of posted.splice(0)) channels[token] = [...(channels[token] ?? []), content];
      return channels;
    },
  };
  return game;
}
