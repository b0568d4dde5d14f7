// A process of its own that gives Ash coins, one write at a time: wager-writer.ts DATA CAMPAIGN COUNT
import { Campaigns } from '../../src/campaign/index.ts';
import { REFEREE } from '../../src/engine/people.ts';
import { liveWager } from './wager.ts';

const [data, id, count] = process.argv.slice(2);
const campaigns = await Campaigns.open({ data, rulesets: [liveWager] });
const campaign = await campaigns.get(id);
for (let gift = 0; gift < Number(count); gift++) {
  await campaign.submit(REFEREE, { text: 'gift s1' });
  await campaign.submit(REFEREE, { text: 'gift s2', key: `gift ${gift}` });
}
await campaigns.close();
