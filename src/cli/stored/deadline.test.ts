import { expect, test } from 'vitest';
import { file, muster, refusal, startWastes, useScratchFolder, wastes } from '../../../test/support/command-line.ts';
import { webhookAddress } from '../../../test/support/discord.ts';

useScratchFolder();

const deadline = (command, ...args) => muster('deadline', command, 'Wastes', ...args);
const discord = (command, ...args) => muster('discord', command, 'Wastes', ...args);
const timetable = async (...args) => JSON.parse((await deadline(...args, '--json')).out);

test('a schedule is set, changed in part, extended, paused and turned off', async () => {
  await startWastes();
  expect(await deadline('set', 'every 3 days at 20:00')).toEqual(refusal('Name a time zone'));
  expect((await deadline('set', ...'every 3 days at 8pm London --early'.split(' '))).out).toMatch(
    '20:00 Europe/London',
  );
  const set = await timetable('set', '--at-deadline', 'resolve', '--absent-seat', 'open seat');
  expect(set.settings).toMatchObject({
    early: true,
    atDeadline: 'resolve',
    absentSeat: 'open seat',
    pauseLength: '1 day',
  });

  const extended = await timetable('extend', 'by', '2', 'hours');
  expect(Date.parse(extended.deadline.dueAt) - Date.parse(set.deadline.dueAt)).toBe(2 * 60 * 60 * 1000);
  expect((await timetable('extend', 'to', set.later[0])).deadline.dueAt).toBe(set.later[0]);
  await deadline('pause');
  expect((await wastes('status')).out).toMatch('The deadline is paused');
  expect((await deadline('resume')).out).toMatch(/Due \d{4}-/);
  await deadline('off');
  expect(await timetable('show')).toBeNull();
});

test('a webhook is set from a file, gets the turn queued, and is never printed', async () => {
  await startWastes();
  const address = webhookAddress('hush');
  const results = [
    await discord('set', address),
    await discord('set', file('ash.txt', `${address}\n`), '--for', 'Ash'),
  ];
  expect(results.map(({ code }) => code)).toEqual([1, 0]);
  await wastes('resolve');
  results.push(await discord('show', '--json'), await discord('show'));
  expect(results.at(-1).out).toMatch(/Ash.*Turn 2.*waiting/s);
  expect(JSON.stringify(results)).not.toContain('hush');
  expect(await discord('retry', '1', '--for', 'Ash')).toEqual(refusal('Post 1 is waiting'));
  await discord('remove', '--for', 'Ash');
  expect((await discord('show')).err).toMatch('no webhooks');
});

test("Discord's stand-in must be on this machine", async () => {
  const { code, err } = await muster('serve', '--discord-mock', 'https://example.org', '--port', 'none');
  expect([code, err]).toEqual([2, expect.stringContaining('an address on this machine')]);
});
