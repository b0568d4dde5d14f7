import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { go, inspect, test } from '../support/browser.ts';
import { webhookAddress } from '../support/discord.ts';

const GAME = `rules blood-horizon
referee: add warlord Ash, Buzzards, Showman
  add warlord Brand, Scavvies, General
  start`;

const press = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true }).click();
const countdown = (page: Page) => page.getByRole('timer', { name: 'Deadline' });
const dueAt = async (page: Page) => Date.parse((await countdown(page).locator('time').getAttribute('datetime')) ?? '');

test('the referee sets deadlines, a player sees them in their own time, and the turn resolves by itself', async ({
  app,
}) => {
  const { id, referee, join, say } = await app.script(GAME, 'Dust Road');
  const ash = await join('W1', { timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
  await go(referee, 'Deadlines');
  const cadence = referee.getByLabel('Turns are due');
  await cadence.fill('every 3 days at 8');
  await referee.getByText('could be morning or evening').waitFor();
  await cadence.fill('Every three days at 8pm UTC');
  await referee.getByText('Read as “every 3 days at 20:00 UTC”').waitFor();
  await referee.getByRole('radio', { name: 'Resolve by itself' }).check();
  await referee.getByLabel('Do not wait once everyone is ready').check();
  await press(referee, 'Start deadlines');

  await expect
    .poll(() => countdown(ash).innerText())
    .toMatch(/^Due in [23] days.* 0?5:00 GMT\+9, or when all are ready$/);
  await inspect(ash, 'deadline-countdown');
  const first = await dueAt(ash);

  await press(referee, 'Pause');
  await ash.getByText('The referee has paused the deadline.').waitFor();
  await press(referee, 'Extend…');
  await inspect(referee, 'deadline-extend');
  await press(referee.getByRole('dialog'), 'Extend');
  await expect.poll(() => dueAt(ash)).toBe(first + 24 * 60 * 60 * 1000);

  await say('pass', 'W1');
  await say('pass', 'W2');
  await ash.getByRole('region', { name: 'Where the game stands' }).getByText('Turn 2').waitFor();

  await referee.getByRole('radio', { name: 'Hold the draft' }).check();
  await press(referee, 'Save');
  await expect
    .poll(
      async () =>
        (await (await referee.request.get(`/api/campaigns/${id}/deadlines`)).json()).timetable.settings.atDeadline,
    )
    .toBe('hold');
  await inspect(referee, 'deadlines');
  await say('pass', 'W1');
  await say('pass', 'W2');
  await ash.getByText('The draft is waiting for the referee.').waitFor();
  await referee.getByRole('link', { name: 'Open the draft' }).waitFor();
  await inspect(referee, 'deadline-held');
});

test('a player connects their own webhook, and sends an unconfirmed post again', async ({
  app,
  server: { discord },
}) => {
  const { referee, join, say } = await app.script(GAME, 'Dust Road');
  const ash = await join('W1');
  await go(ash, 'Discord');
  await ash.getByLabel('Webhook address').fill('https://discord.com/channels/1/2');
  await press(ash, 'Connect');
  await ash.getByText("That is not a Discord webhook's address").waitFor();

  discord.answers.push({ status: 502 });
  await ash.getByLabel('Webhook address').fill(webhookAddress('ash-token'));
  await press(ash, 'Connect');
  await ash.getByText('Unconfirmed').waitFor();
  await inspect(ash, 'discord-player');
  await press(ash, 'Send again: Connected');
  await press(ash.getByRole('dialog'), 'Send again');
  await ash.getByText('Sent', { exact: true }).waitFor();

  await go(referee, 'Discord');
  const channel = referee.getByRole('region', { name: 'Public channel' });
  await channel.getByLabel('Webhook address').fill(webhookAddress('public-token'));
  await press(channel, 'Connect');
  await channel.getByText('Connected').waitFor();
  await say('resolve');
  await referee
    .getByRole('region', { name: 'Ash', exact: true })
    .getByRole('listitem')
    .filter({ hasText: /Turn 2.*Sent/ })
    .first()
    .waitFor();
  await channel
    .getByRole('listitem')
    .filter({ hasText: /Turn 2.*Sent/ })
    .first()
    .waitFor();
  await inspect(referee, 'discord-referee');

  expect(discord.channel('ash-token')[1]).toMatch(/^# Dust Road: Turn 2/);
  expect(discord.channel('public-token')[1]).toMatch(/^# Dust Road: Turn 2/);
  expect((await referee.content()) + (await ash.content())).not.toMatch(/ash-token|public-token/);
});
