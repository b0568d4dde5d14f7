import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Unavailable } from '../../src/campaign/index.ts';
import { REFEREE } from '../../src/engine/people.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { newWager, openCampaigns, tempFolder } from '../support/campaigns.ts';
import { builtMuster, startServer } from '../support/server-process.ts';

/** The system fails any write that would take a file past 1 MB, as it would on a full disk. */
const CRAMPED = ['sh', '-c', 'ulimit -f 2048 && exec "$@"', 'sh', ...builtMuster()];

test('a server whose disk fills refuses in words, still reads, and keeps exactly what it acknowledged', async () => {
  const data = tempFolder();
  const server = await startServer(data, { muster: CRAMPED });
  onTestFinished(() => server.kill());
  const path = await server.create();
  const { id: seat } = (await server.ask(path)).seats[0];
  let entries = (await server.ask(`${path}/history`)).length;
  async function fill() {
    for (let post = 0; post < 100; post++, entries++) {
      // Random, so that it does not compress to nothing.
      const text = `# ${randomBytes(15_000).toString('base64url')}`;
      await server.ask(`${path}/orders?as=${seat}`, { text, replace: true });
    }
  }
  await expect(fill()).rejects.toThrow(/^503 unavailable: .*\(disk I\/O error\)\. Nothing was saved/);
  expect(await server.ask(`${path}/history`)).toHaveLength(entries);
  expect(await server.kill('SIGTERM')).toBe(0);

  const campaign = await (await openCampaigns({ data, rulesets: RULESETS })).find('Wastes');
  expect(await campaign.history()).toHaveLength(entries);
  expect((await campaign.resolve()).stage.number).toBe(2);
}, 300_000);

test('nothing is acknowledged once the data folder has gone', async () => {
  const data = `${tempFolder()}/data`;
  const { campaigns, campaign } = await newWager('live', { data });
  rmSync(data, { recursive: true });
  await expect(campaign.submit(REFEREE, { text: 'gift s1' })).rejects.toThrow('its file has been moved or deleted');
  await expect(campaign.issueLink(REFEREE)).rejects.toThrow(Unavailable);
  await expect(campaigns.issueHostKey()).rejects.toThrow(Unavailable);
  await expect(campaigns.ping()).rejects.toThrow(Unavailable);
});
