import { expect, test } from 'vitest';
import { newWager, purses } from '../../../test/support/campaigns.ts';
import { REFEREE } from '../../engine/people.ts';

const post = (author, minute, text) => `${author} — Today at 9:${minute} PM\n${text}\n`;
const THREAD = post('Ash_99', 15, 'roll') + post('Bo_99', 16, 'roll') + post('ash_99', 17, 'roll');

const statuses = (posts) => posts.map(({ status }) => status);

async function fileAll(campaign, thread, seatsByKey) {
  const read = await campaign.readThread(thread, seatsByKey);
  const posts = read.filter(({ check }) => check).map(({ seat, key, text }) => ({ seat, key, text }));
  return campaign.fileThread({ posts });
}

test('posts go to seats by handle, each checked after those above it', async () => {
  const { campaign } = await newWager('sealed');
  const posts = await campaign.readThread(THREAD + post('Lurker', 18, 'roll'));
  expect(posts.map(({ seat, status, line, check }) => [seat, status, line, check?.lines[0].answer])).toEqual([
    ['s1', 'new', 2, '0 filed before'],
    ['s2', 'new', 4, '0 filed before'],
    ['s1', 'new', 6, '1 filed before'],
    [null, 'unmatched', 8, undefined],
  ]);
});

test('a seat with a handle is not matched by its name', async () => {
  const { campaign } = await newWager('sealed');
  expect(await campaign.readThread(post('Bo', 16, 'roll'))).toMatchObject([{ seat: null, status: 'unmatched' }]);
});

test('pasting a thread again files only what is new or edited', async () => {
  const { campaign } = await newWager('sealed');
  await fileAll(campaign, THREAD);
  const grown = THREAD.replace('PM\nroll', 'PM\nrest') + post('Bo_99', 20, 'roll');
  expect(statuses(await campaign.readThread(grown))).toEqual(['edited', 'filed', 'filed', 'new']);
  await fileAll(campaign, grown);
  await campaign.resolve({ dice: [1, 1, 1] });
  expect(await purses(campaign)).toEqual([1, 2]);
});

test("last turn's posts are not filed again, but a new post at the same time of day is", async () => {
  const { campaign } = await newWager('sealed');
  await fileAll(campaign, THREAD);
  await campaign.resolve();
  expect(statuses(await campaign.readThread(THREAD))).toEqual(['earlier', 'earlier', 'earlier']);
  expect(await campaign.readThread(post('Bo_99', 16, 'roll\nroll'))).toMatchObject([
    { status: 'new', warnings: ['It may be an edit of a post that was filed in Turn 1.'] },
  ]);
});

test('a post at the same time on another date is new, this turn or later', async () => {
  const { campaign } = await newWager('sealed');
  await fileAll(campaign, 'Bo_99 — 03/03/2026 9:05 PM\nroll');
  expect(statuses(await campaign.readThread('Bo_99 — 03/04/2026 9:05 PM\nrest'))).toEqual(['new']);
  await campaign.resolve();
  expect(statuses(await campaign.readThread('Bo_99 — 03/06/2026 9:05 PM\nroll'))).toEqual(['new']);
});

test('a post is still known once "Today" has become a date, and an unmarked edit shows what it replaces', async () => {
  const { campaign } = await newWager('sealed');
  await fileAll(campaign, 'Bo_99 — Today at 9:05 PM\nroll');
  expect(statuses(await campaign.readThread('Bo_99 — 03/03/2026 9:05 PM\nroll'))).toEqual(['filed']);
  expect(await campaign.readThread('Bo_99 — Today at 9:05 PM\nroll\nroll')).toMatchObject([
    { status: 'edited', warnings: ['The page shows no edit. It replaces: "roll"'] },
  ]);
});

test('another message from the same minute, pasted apart, waits for the referee and replaces nothing', async () => {
  const { campaign } = await newWager('sealed');
  await fileAll(campaign, post('Bo_99', 15, 'roll'));
  const second = post('Bo_99', 15, 'rest');
  const [held] = await campaign.readThread(second);
  expect(held).toMatchObject({ seat: null, check: null, doubt: 'It may be an edit of "roll", or another post.' });
  const changes = { [held.ref]: { separate: true } };
  expect(await campaign.readThread(second, {}, { changes })).toMatchObject([{ seat: 's2', status: 'new' }]);
  expect(statuses(await campaign.readThread(second, { [held.ref]: 's2' }))).toEqual(['edited']);
});

test('a post whose filing was rolled back is new again', async () => {
  const { campaign } = await newWager('sealed');
  await campaign.resolve();
  await fileAll(campaign, THREAD);
  await campaign.rollback({ reason: 'Wrong thread', to: { stage: 2, fromStart: true } });
  expect(statuses(await campaign.readThread(THREAD))).toEqual(['new', 'new', 'new']);
});

test('the referee can give a post to a seat or set one aside, and the seat is remembered', async () => {
  const { campaign } = await newWager('sealed');
  const thread = post('Lurker', 10, 'roll') + post('Bo_99', 16, 'roll');
  const [stranger, bo] = await campaign.readThread(thread);
  await fileAll(campaign, thread, { [stranger.key]: 's1', [bo.key]: null });
  expect(await campaign.readThread(thread)).toMatchObject([
    { seat: 's1', status: 'filed' },
    { seat: 's2', status: 'new' },
  ]);
  const [moved] = await campaign.readThread(thread, { [stranger.key]: 's2' });
  expect(moved.warnings).toEqual([expect.stringContaining('already filed for Ash')]);
});

test('a handle that two seats share is left to the referee', async () => {
  const { campaign } = await newWager('sealed');
  await campaign.submit(REFEREE, { text: 'seat Ash' });
  expect(statuses(await campaign.readThread(post('Ash_99', 15, 'roll')))).toEqual(['unmatched']);
});

test('one bad post files none', async () => {
  const { campaign } = await newWager('sealed');
  const before = await campaign.export();
  const posts = ['s1', 's9'].map((seat) => ({ seat, text: 'roll' }));
  await expect(campaign.fileThread({ posts })).rejects.toThrow('Post 2: There is no such seat');
  expect(await campaign.export()).toBe(before);
});
