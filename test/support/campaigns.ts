import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Campaigns } from '../../src/campaign/index.ts';
import { player, REFEREE } from '../../src/engine/people.ts';
import { liveWager, sealedWager } from './wager.ts';

export const ASH = player('s1');
export const BO = player('s2');

/** A folder that goes when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Closed when the test ends. In memory, unless `data` is given. */
export async function openCampaigns(options = {}) {
  const campaigns = await Campaigns.open({ rulesets: [sealedWager, liveWager], ...options });
  onTestFinished(() => campaigns.close());
  return campaigns;
}

/** Ash and Bo at turn 1 of "sealed" or "live". */
export async function newWager(rules, options = {}) {
  const campaigns = await openCampaigns(options);
  const campaign = await campaigns.create({ name: 'Wager', rules, seed: 'test' });
  await campaign.submit(REFEREE, { text: 'seat Ash\nseat Bo' });
  return { campaigns, campaign };
}

export function linesOf(notices) {
  return notices.flatMap(({ blocks }) => blocks.map(({ text }) => text));
}

export async function purses(campaign) {
  return (await campaign.look(REFEREE)).view.seats.map(({ purse }) => purse);
}
