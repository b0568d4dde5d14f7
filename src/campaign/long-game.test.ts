import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openCampaigns, tempData } from '../../test/support/campaigns.ts';
import { player, REFEREE, SPECTATOR } from '../engine/people.ts';
import { RULESETS } from '../rulesets/index.ts';
import { selectEntries } from '../store/journal.ts';
import { openStore } from '../store/open.ts';

const TURNS = 15;

async function longGame() {
  const data = await tempData();
  const campaigns = await openCampaigns({ data, rulesets: RULESETS });
  const campaign = await campaigns.create({ name: 'Long', rules: 'blood-horizon', seed: 'test' });
  await campaign.submit(REFEREE, { text: 'add computer builder\nadd computer raider\nadd computer conqueror\nstart' });
  while ((await campaign.resolve()).stage.number < TURNS);
  return { data, campaigns, campaign };
}

test('a long game stores what changed, and is loaded and imported as it was played', async () => {
  const { data, campaign } = await longGame();
  await campaign.rollback({ reason: 'With new dice, which need a snapshot', reroll: true });
  const { db, close } = await openStore(data);
  onTestFinished(close);
  const rowsOf = (table) => db.selectFrom(table).selectAll().execute();
  const [journal, snapshots, packs, notices] = await Promise.all(
    ['journal', 'snapshots', 'packs', 'notices'].map(rowsOf),
  );
  expect([snapshots.length, packs.length]).toEqual([2, 1]);

  // Even the notices alone, without a copy of the game for each turn, are several times as long.
  let plain = 0;
  for await (const { told } of selectEntries(db, campaign.id, journal.length)) plain += JSON.stringify(told).length;
  const bodies = [...journal, ...snapshots, ...packs, ...notices].map((row) => row.body ?? row.game ?? row.pack);
  expect(Buffer.concat(bodies).length).toBeLessThan(plain / 3);

  const elsewhere = await openCampaigns({ data, rulesets: RULESETS });
  const copy = await elsewhere.import(campaign.exportStream());
  const live = JSON.stringify(await campaign.look(REFEREE));
  expect(JSON.stringify(await (await elsewhere.get(campaign.id)).look(REFEREE))).toBe(live);
  expect(JSON.stringify(await copy.look(REFEREE))).toBe(live);
  expect(await copy.export()).toBe(await campaign.export());
});

test('pages of a topic and of the feed add up to the whole, for every viewer', async () => {
  const { campaign } = await longGame();
  for (const viewer of [REFEREE, SPECTATOR, player('W2')]) {
    const whole = [];
    for await (const told of campaign.toldIn(viewer, await campaign.reports())) {
      whole.push(...told.map(({ notice }) => notice));
    }

    for (const topic of ['map', 'ledger']) {
      const pages = [await campaign.topic(viewer, topic, { limit: 4 })];
      while (pages[0][0]?.hasEarlier) {
        pages.unshift(await campaign.topic(viewer, topic, { limit: 4, before: pages[0][0].report.index }));
      }
      for (const page of pages) expect(new Set(page.map(({ report }) => report.index)).size).toBeLessThanOrEqual(4);
      expect(pages.flat().map(({ notice }) => notice)).toEqual(whole.filter((notice) => notice.topic === topic));
      const index = await campaign.topicIndex(viewer, topic);
      const reports = index.flatMap(({ report, count }) => Array(count).fill(report));
      expect(reports).toEqual(pages.flat().map(({ report }) => report.index));
    }

    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length), fc.integer({ min: 1, max: 60 }), async (after, limit) => {
        const { items } = await campaign.feed(viewer, { after, limit });
        expect(items.map(({ notice }) => notice)).toEqual(whole.slice(after, after + limit));
      }),
      { numRuns: 15 },
    );
  }
});
