import { expect, test } from 'vitest';
import { ASH, BRAND, CINDER, timedGame } from '../../../test/support/timed.ts';
import { REFEREE, SPECTATOR } from '../../engine/people.ts';

const THURSDAY = '2027-01-07T20:00:00.000Z';
const FRIDAY = '2027-01-08T20:00:00.000Z';

/** Turn 1's pause for battle plans, which opens on Thursday, after one warlord has given this order. */
async function pauseAfter(seat, order) {
  const game = await timedGame({ early: true, reminders: '2 hours' });
  await game.connect();
  await game.file(seat, order);
  await game.at(THURSDAY);
  expect([await game.stage(), (await game.deadline()).dueAt]).toEqual(['Turn 1: battle plans', FRIDAY]);
  return game;
}

test('a reminder goes once, to the public and to those who have not finished', async () => {
  const game = await timedGame({ reminders: '1 day and 2 hours before' });
  await game.connect();
  await game.file(ASH, 'pass');
  await game.file(BRAND, 'train 1 Militia', { ready: false });
  await game.at('2027-01-06T19:59Z');
  expect(await game.heard()).toEqual({});
  await game.at('2027-01-06T20:00Z');
  await game.at('2027-01-06T20:01Z');
  expect(await game.heard()).toEqual({
    public: [
      '# Dust Road: Turn 1, reminder\n\nStill to hear from Brand and Cinder.\n\n**Deadline:** <t:1799352000:F> (<t:1799352000:R>)',
    ],
    brand: [expect.stringContaining('have no orders marked ready')],
    cinder: [expect.stringContaining('filed nothing')],
  });
  await game.at('2027-01-07T18:00Z');
  expect((await game.heard()).public).toHaveLength(1);
});

test('reminders that an outage delayed make one, and one that misses its deadline is dropped', async () => {
  const game = await timedGame({ atDeadline: 'hold' });
  await game.connect();
  await game.at('2027-01-07T19:00Z');
  await game.at('2027-01-07T19:01Z');
  await game.at(THURSDAY);
  await game.heard();
  const [{ deliveries }] = await game.campaign.webhooks.list(SPECTATOR);
  expect(deliveries.filter(({ title }) => title.includes('reminder')).map(({ state }) => state)).toEqual(['expired']);
});

test('the pause has its own deadline, is no missed turn, and leaves the pattern as it was', async () => {
  const game = await pauseAfter(ASH, 'raid P2 with 1 Raiders');
  expect((await game.deadline()).early).toBe(false);
  await game.at(FRIDAY);
  expect([await game.stage(), (await game.deadline()).dueAt]).toEqual(['Turn 2', '2027-01-10T20:00:00.000Z']);
  expect((await game.campaign.deadlines.timetable()).absences.map(({ name }) => name)).toEqual(['Brand', 'Cinder']);
});

test('a pause for an open war ends once both sides are ready', async () => {
  const game = await pauseAfter(ASH, 'declare war on P2');
  await game.file(ASH, 'pass');
  await game.campaigns.keepDeadlines();
  expect(await game.stage()).toBe('Turn 1: battle plans');
  await game.file(BRAND, 'pass');
  await game.campaigns.keepDeadlines();
  expect(await game.stage()).toBe('Turn 2');
});

test('nothing that the public or the victim sees in the pause depends on who raids, or on when they file', async () => {
  async function seen(raider, filesAt) {
    const game = await pauseAfter(raider, 'raid P2 with 1 Raiders');
    const sights = [];
    const reminded = [];
    for (const hour of ['10:00', '12:00', '18:00', '19:59']) {
      if (hour === '12:00') await game.file(BRAND, 'pass');
      if (hour === filesAt) await game.file(raider, 'pass');
      await game.at(`2027-01-08T${hour}Z`);
      const heard = await game.heard();
      sights.push([heard.public, heard.brand, await game.campaign.look(SPECTATOR), await game.campaign.look(BRAND)]);
      sights.push(await game.campaign.webhooks.list(BRAND));
      if (hour === '18:00') reminded.push(...Object.keys(heard).sort());
    }
    expect(await game.stage()).toBe('Turn 1: battle plans');
    return { sights, reminded };
  }
  const [silent, prompt, other] = [await seen(ASH, null), await seen(ASH, '10:00'), await seen(CINDER, '19:59')];
  expect(prompt.sights).toEqual(silent.sights);
  expect(other.sights).toEqual(silent.sights);
  expect([silent, prompt, other].map(({ reminded }) => reminded)).toEqual([
    ['ash', 'public'],
    ['public'],
    ['cinder', 'public'],
  ]);
});

test('a reminder names open proposals to their writer and the referee, and so do the reports', async () => {
  const game = await timedGame({ reminders: '2 hours' });
  await game.connect();
  await game.file(ASH, 'train 1 Militia\nMaybe build Wells');
  for (const moment of ['2027-01-07T18:00Z', THURSDAY]) {
    await game.at(moment);
    const told = Object.entries(await game.heard()).filter(([, posts]) => posts.join().includes('Maybe build Wells'));
    expect(told.map(([channel]) => channel).sort()).toEqual(['ash', 'referee']);
  }
  expect(await game.stage()).toBe('Turn 2');
});

test('a turn does not end early until its proposals are settled', async () => {
  const game = await timedGame({ early: true });
  await game.connect();
  await game.file(ASH, 'train 1 Militia\nMaybe build Wells');
  for (const seat of [BRAND, CINDER]) await game.file(seat, 'pass');
  await game.at('2027-01-04T13:00Z');
  expect([await game.stage(), (await game.heard()).referee]).toEqual(['Turn 1', [expect.stringContaining('Maybe')]]);
  await game.campaign.submit(REFEREE, { text: 'accept Ash' });
  await game.at('2027-01-04T14:00Z');
  expect(await game.stage()).toBe('Turn 2');
});
