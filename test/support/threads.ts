import { readFileSync } from 'node:fs';
import { toFiling } from '../../src/campaign/thread/read-posts.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { openCampaigns } from './campaigns.ts';

export const threadFile = (name) => readFileSync(new URL(`../threads/${name}`, import.meta.url), 'utf8');

/** Ash, Brand and Cinder at turn 5, posting as dustqueen, gearhead_77 and Old Lantern. */
export async function newForumGame(options = {}) {
  const campaigns = await openCampaigns({ rulesets: RULESETS, ...options });
  const { campaign } = await campaigns.createFromScript({ name: 'Dust Wars', script: threadFile('setup.muster') });
  return { campaigns, campaign };
}

/** Reads a paste, and files it as the Thread screen would. Returns how it was read. */
export async function paste(campaign, text, { seats = {}, ...options } = {}) {
  const read = await campaign.readThread(text, seats, options);
  const posts = read.filter(({ check, ref }) => check || seats[ref] === null).map(toFiling);
  if (posts.length > 0) await campaign.fileThread({ posts });
  return read;
}

/** The orders on file, without their places, by warlord. */
export async function ordersOnFile(campaign) {
  const filed = {};
  for (const { id, name } of await campaign.seats()) {
    const { lines } = await campaign.check(id, { text: '' });
    const orders = lines.filter(({ from, verdict }) => from === 'filed' && verdict === 'ok');
    if (orders.length > 0) filed[name] = orders.map(({ reading }) => reading.replace(/ in P\d+$/, ''));
  }
  return filed;
}
