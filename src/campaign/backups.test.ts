import { existsSync, readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { ASH, BO, newWager, openCampaigns, purses, tempData, tempFolder } from '../../test/support/campaigns.ts';
import { webhookAddress } from '../../test/support/discord.ts';
import { plainImage } from '../../test/support/images.ts';
import { REFEREE, SPECTATOR } from '../engine/people.ts';

const newFile = () => join(tempFolder(), 'backup.db');

async function backupOfWager() {
  const { campaigns, campaign } = await newWager('live');
  await campaign.submit(REFEREE, { text: 'gift s1\n'.repeat(250) });
  const file = newFile();
  await campaigns.backUp(file);
  return file;
}

test('a restore brings back games, links, keys, deadlines and unsent posts, in either kind of database', async () => {
  const { campaigns, campaign } = await newWager('sealed');
  const [token, hostKey] = [await campaign.issueLink(ASH), await campaigns.issueHostKey()];
  await campaign.deadlines.set({ cadence: 'every 2 days' });
  await campaign.webhooks.set(SPECTATOR, webhookAddress('public'));
  const receipt = await campaign.resolve({ key: 'turn 1' });
  const file = newFile();
  expect(await campaigns.backUp(file)).toBe(1);
  expect(readdirSync(dirname(file))).toEqual(['backup.db']);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const saved = readFileSync(file);

  for (const data of [await tempData(), tempFolder()]) {
    const restored = await openCampaigns({ data });
    expect(await restored.restore(file)).toBe(1);
    const copy = await restored.get((await restored.access(token)).campaign);
    expect(await restored.isHostKey(hostKey)).toBe(true);
    expect(await copy.export()).toBe(await campaign.export());
    expect(await copy.look(ASH)).toEqual(await campaign.look(ASH));
    expect(await copy.webhooks.list(REFEREE)).toEqual(await campaign.webhooks.list(REFEREE));
    expect(await copy.resolve({ key: 'turn 1' })).toEqual(receipt);
    expect((await copy.resolve()).stage.number).toBe(3);
  }
  expect(readFileSync(file).equals(saved)).toBe(true);
});

test('a restore brings back letters, unread marks, notes, profiles and images', async () => {
  const { campaigns, campaign } = await newWager('sealed');
  await campaign.letters.send(ASH, { to: 'Bo', text: 'Between us' });
  await campaign.notebook.put({ text: 'Ash is bluffing' });
  const { hash } = await campaign.images.add(ASH, 'small', await plainImage('red'));
  await campaign.profiles.change(ASH, 's1', { motto: 'Onward', flag: { image: hash } });
  const file = newFile();
  await campaigns.backUp(file);

  const restored = await openCampaigns();
  await restored.restore(file);
  const copy = await restored.get(campaign.id);
  await copy.letters.send(BO, { to: 'Ash', text: 'Agreed' });
  expect(await copy.letters.list(BO)).toMatchObject([{ text: 'Between us', unread: true }, { text: 'Agreed' }]);
  expect(await copy.notebook.notes()).toMatchObject([{ text: 'Ash is bluffing' }]);
  expect((await copy.profiles.list()).s1).toMatchObject({ motto: 'Onward', flag: { image: hash } });
  expect((await copy.images.read(BO, hash)).bytes).toEqual((await campaign.images.read(BO, hash)).bytes);
});

// Windows cannot rename or delete a file that is open. Linux can, so there the test looks at what is open.
test.runIf(existsSync('/proc/self/fd'))('a backup and a restore leave no file of theirs open', async () => {
  const file = await backupOfWager();
  await (await openCampaigns()).restore(file);
  const descriptors = readdirSync('/proc/self/fd').map((number) => `/proc/self/fd/${number}`);
  const open = descriptors.filter((path) => existsSync(path)).map((path) => readlinkSync(path));
  expect(open.filter((path) => path.includes('backup.db'))).toEqual([]);
});

test('a backup made during play shows one moment', async () => {
  const data = await tempData();
  const { campaign } = await newWager('live', { data });
  const file = newFile();
  let playing = true;
  const backup = (await openCampaigns({ data })).backUp(file).finally(() => (playing = false));
  while (playing) await campaign.submit(REFEREE, { text: 'gift s1\ngift s2' });
  await backup;

  const restored = await openCampaigns();
  await restored.restore(file);
  const copy = await restored.get(campaign.id);
  const { cursor, items } = await copy.feed(ASH, { after: 0, limit: 500 });
  expect(await purses(copy)).toEqual([cursor, cursor]);
  expect(items).toHaveLength(cursor);
  expect((await copy.look(ASH)).cursor).toBe(cursor);
});

test('a backup replaces no file, and a restore no campaign', async () => {
  const file = await backupOfWager();
  const { campaigns } = await newWager('live');
  await expect(campaigns.backUp(file)).rejects.toThrow('already exists');
  await expect(campaigns.restore(file)).rejects.toThrow('already holds campaigns');
  expect(await campaigns.list()).toHaveLength(1);
});

test.each([
  ['empty', () => '', 'is not a Muster backup'],
  ['an export', () => '{"muster":"campaign"}', 'is not a Muster backup'],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2), 'has been cut short'],
  ['damaged', (bytes) => bytes.fill(7, bytes.length - 8192), 'is damaged'],
])('a file that is %s restores nothing', async (_name, spoil, message) => {
  const file = await backupOfWager();
  writeFileSync(file, spoil(readFileSync(file)));
  const campaigns = await openCampaigns();
  await expect(campaigns.restore(file)).rejects.toThrow(new RegExp(`^${file} .*${message}`));
  expect(await campaigns.list()).toEqual([]);
});

test("a newer Muster's backup is refused", async () => {
  const file = newFile();
  writeFileSync(file, readFileSync(await backupOfWager()));
  const database = new DatabaseSync(file);
  database.exec("pragma journal_mode = delete; insert into kysely_migration values ('999-future', '2099-01-01')");
  database.close();
  await expect((await openCampaigns()).restore(file)).rejects.toThrow(`${file} was written by a newer Muster`);
});

test('an export moves a campaign from one kind of database to the other and back, unchanged', async () => {
  const { campaign } = await newWager('sealed');
  await campaign.file(ASH, { post: { key: 'a\0b', text: 'roll\nZoë \0 \ud83d 🎲' } });
  await campaign.resolve();
  const exported = await campaign.export();
  const inFolder = await (await openCampaigns({ data: tempFolder() })).import(exported);
  const back = await (await openCampaigns()).import(await inFolder.export());
  expect(await back.export()).toBe(exported);
  expect((await back.resolve()).rolls).toEqual((await campaign.resolve()).rolls);
});
