import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { go, inspect, test } from '../support/browser.ts';
import { edit, press, publish, see } from './blood-horizon/steps.ts';

const GAME = `rules blood-horizon
referee: add warlord Ash, Buzzards, Builder
referee: add warlord Brand, Scavvies, General
referee: start
Ash: ask: I bribe their mechanics`;

async function latestReport(page: Page, turn: string): Promise<string> {
  await go(page, 'Reports');
  await see(page.getByRole('main'), turn);
  await see(page, 'Your ledger');
  return page.getByRole('main').innerText();
}

test('the referee answers a request and plays a plague, and each reaches only the right report', async ({ app }) => {
  const { referee, join, say } = await app.script(GAME);
  const [ash, brand] = [await join('W1'), await join('W2')];

  await go(referee, 'Draft');
  await see(referee, 'If you publish now, these wait for another turn.');
  await go(referee, 'Desk');
  await press(referee, 'Answer');
  const form = referee.getByRole('dialog');
  await form.getByLabel('Your answer').fill('They take the bribe.');
  await form.getByLabel('Roll for it').check();
  await form.getByRole('spinbutton', { name: 'It needs at least' }).fill('2');
  await form.getByLabel('Effects').fill('give Ash 3 Fuel\n');
  await form.getByLabel('Keep as a precedent').check();
  await inspect(referee, 'bh-ruling');
  await press(form, 'Answer a question');
  await see(referee, '1. I bribe their mechanics');

  await edit(referee, 'Play an event', async (event) => {
    await event.getByLabel('Event').selectOption('Plague');
    await event.getByLabel('Strikes').selectOption('Brand');
    await inspect(referee, 'bh-event');
  });
  await see(referee, 'Brand: Plague');
  await publish(referee);

  const [ashReads, brandReads] = [await latestReport(ash, 'Turn 2'), await latestReport(brand, 'Turn 2')];
  expect(ashReads).toMatch(/They take the bribe[\s\S]*succeeds[\s\S]*3 Fuel/);
  expect(ashReads).not.toContain('Plague');
  expect(brandReads).toContain('Plague comes to Brand');
  expect(brandReads).not.toContain('bribe');

  await say('ask: We bribe some mechanics too', 'W2');
  await go(referee, 'Desk');
  await referee.getByText('Precedents, the nearest first').click();
  await inspect(referee, 'bh-agenda');
  await press(referee, 'Follow');
  await expect.poll(() => referee.getByLabel('Effects').inputValue()).toBe('give Brand 3 Fuel');
});
