import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ASH, BO, newWager, openCampaigns, tempData, tempFolder } from '../../../test/support/campaigns.ts';
import { plainImage } from '../../../test/support/images.ts';
import { liveWager } from '../../../test/support/wager.ts';
import { REFEREE, SPECTATOR } from '../../engine/people.ts';

/** A game that shows whatever the test puts in `shown`. */
async function gallery() {
  const shown = [];
  const rulesets = [{ ...liveWager, images: () => shown }];
  let tick = 0;
  return { shown, ...(await newWager('live', { rulesets, now: () => new Date(1e12 + tick++) })) };
}

test('an upload is turned upright, shrunk, and stripped of all but its pixels', async () => {
  const { campaign } = await gallery();
  const photo = await sharp(await plainImage('red', 1200, 600))
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Home address' } })
    .jpeg()
    .toBuffer();
  const { hash, ...sides } = await campaign.images.add(ASH, 'small', photo);
  expect(sides).toEqual({ width: 256, height: 512 });
  expect(photo.includes('Home address')).toBe(true);
  expect((await campaign.images.read(ASH, hash)).bytes.includes('Home address')).toBe(false);
});

async function claimingToBeHuge() {
  const jpeg = await sharp(await plainImage('red'))
    .jpeg()
    .toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  return jpeg.fill(0x7f, frame + 5, frame + 9);
}

test.each([
  ['an SVG', async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 'not a PNG'],
  ['an empty file', async () => Buffer.alloc(0), 'not a PNG'],
  ['half a PNG', async () => (await plainImage('red', 400, 400)).subarray(0, 200), 'damaged or cut short'],
  ['a long file', async () => Buffer.alloc(3 * 1024 ** 2), 'the limit is 2 MB'],
  ['a small file of a billion pixels', claimingToBeHuge, '50 million pixels'],
])('%s is refused', async (_name, file, message) => {
  const { campaign } = await gallery();
  await expect(campaign.images.add(ASH, 'small', await file())).rejects.toThrow(message);
});

test("an image is its uploader's and the referee's until the game shows it at its own size", async () => {
  const { campaign, shown } = await gallery();
  const own = await campaign.images.add(ASH, 'small', await plainImage('red'));
  const map = await campaign.images.add(REFEREE, 'large', await plainImage('blue'));
  await expect(campaign.images.add(ASH, 'large', await plainImage('red'))).rejects.toThrow('Only the referee');
  for (const viewer of [ASH, REFEREE]) expect((await campaign.images.read(viewer, own.hash)).isWhole).toBe(true);
  await expect(campaign.images.read(BO, own.hash)).rejects.toThrow('no such image');

  shown.push({ hash: own.hash, size: 'small' }, { hash: map.hash, size: 'small' });
  expect((await campaign.images.read(SPECTATOR, own.hash)).isWhole).toBe(true);
  await expect(campaign.images.read(BO, map.hash)).rejects.toThrow('no such image');
});

test('two maps that differ only under the cover reach a player as the same bytes', async () => {
  const { campaign, shown } = await gallery();
  const leftQuarter = [0, 0.25, 0.25, 0].map((x, corner) => [x, corner < 2 ? 0 : 1]);
  const seen = [];
  for (const secret of ['white', 'yellow']) {
    const map = await sharp(await plainImage('black', 256, 64))
      .composite([
        { input: await plainImage('white', 64, 64), left: 0, top: 0 },
        { input: await plainImage(secret, 32, 32), left: 208, top: 16 },
      ])
      .toBuffer();
    const { hash } = await campaign.images.add(REFEREE, 'large', map);
    shown.push({ hash, size: 'large', only: [leftQuarter] });
    seen.push(await campaign.images.read(ASH, hash));
  }
  expect(shown[0].hash).not.toBe(shown[1].hash);
  expect(seen[0]).toEqual({ ...seen[1], isWhole: false });
  const grey = await sharp(seen[0].bytes).greyscale().raw().toBuffer();
  expect([grey[32 * 256 + 32] > 240, grey[32 * 256 + 224] < 40]).toEqual([true, true]);
});

test('at the limit the oldest unused image makes room, and one in use never does', async () => {
  const { campaign, shown } = await gallery();
  const add = async (width) => (await campaign.images.add(ASH, 'small', await plainImage('red', width))).hash;
  const hashes = [];
  for (let width = 1; width <= 20; width++) hashes.push(await add(width));
  shown.push({ hash: hashes[0], size: 'small' });
  hashes.push(await add(21));
  await expect(campaign.images.read(ASH, hashes[1])).rejects.toThrow('no such image');
  await campaign.images.read(ASH, hashes[0]);

  shown.push(...hashes.map((hash) => ({ hash, size: 'small' })));
  await expect(add(22)).rejects.toThrow('You may keep 20 flags and portraits');
  expect(await add(21)).toBe(hashes[20]);
});

test('images survive an export and a backup, and an altered one is refused', async () => {
  const { campaigns, campaign } = await newWager('live');
  const { hash } = await campaign.images.add(ASH, 'small', await plainImage('red'));
  const image = await campaign.images.read(ASH, hash);
  const exported = await campaign.export();
  const copy = await campaigns.import(exported);
  expect([await copy.images.read(ASH, hash), await copy.export()]).toEqual([image, exported]);
  await expect(campaigns.import(exported.replace('"webp":"Uk', '"webp":"AA'))).rejects.toThrow(
    'This export is damaged: images[0]: The image does not match its hash.',
  );

  const file = join(tempFolder(), 'backup.db');
  await campaigns.backUp(file);
  const restored = await openCampaigns({ data: await tempData() });
  await restored.restore(file);
  expect(await (await restored.get(campaign.id)).images.read(ASH, hash)).toEqual(image);
});
