import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { Campaigns } from '../../src/campaign/index.ts';
import { player, REFEREE } from '../../src/engine/people.ts';
import { createDatabase } from './postgres.ts';
import { liveWager, sealedWager } from './wager.ts';

export const ASH = player('s1');
export const BO = player('s2');

/** A folder that goes when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Whether this is the run of the tests on PostgreSQL. */
export const ON_POSTGRES = inject('cluster') !== undefined;

/** An empty place for campaigns, of the kind under test, that goes when the test ends. */
export async function tempData() {
  if (!ON_POSTGRES) return tempFolder();
  const { url, drop } = await createDatabase(inject('cluster'));
  onTestFinished(drop);
  return url;
}

/** Closed when the test ends. In memory or a new PostgreSQL database, unless `data` is given. */
export async function openCampaigns(options = {}) {
  const data = options.data ?? (ON_POSTGRES ? await tempData() : undefined);
  const campaigns = await Campaigns.open({ rulesets: [sealedWager, liveWager], ...options, data });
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
