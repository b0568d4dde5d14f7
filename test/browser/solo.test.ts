import { expect } from 'vitest';
import { inspect, PHONE, test } from '../support/browser.ts';
import { ordersBox, press, see } from './blood-horizon/steps.ts';

test('a solo game teaches its first turns, offers nothing that needs a referee, and has an end', async ({ app }) => {
  const page = await app.host({ viewport: PHONE });
  const lesson = page.getByRole('region', { name: 'Lesson' });
  async function endTurn(next: string) {
    await press(page, 'End turn');
    await see(page.locator('.campaign-stage'), next);
  }
  await page.goto('/');
  await press(page, 'Play solo');
  await page.getByRole('radio', { name: /^\s*Hard/ }).check();
  await press(page, 'Start');
  await lesson.getByRole('link', { name: 'Give your first orders' }).click();

  // The lesson follows the orders, however they are given or taken back.
  await see(lesson, 'Build something that pays');
  await ordersBox(page).fill('build Wells');
  await see(lesson, 'Fill your free slots');
  await ordersBox(page).fill('');
  for (const name of ['Marketplace', 'Scavenger Camp', 'Wells']) await press(lesson, `Add: build ${name} in P1`);
  await see(lesson, 'End the turn when you are ready');
  await endTurn('Turn 2');
  await see(page.getByRole('region', { name: 'What happened' }), 'You stand');
  await see(lesson, 'Look for new land');
  await inspect(page, 'solo-lesson');

  expect(await page.getByRole('tab').allInnerTexts()).toEqual(['Build', 'Army', 'Economy', 'Trade', 'Treaty', 'War']);
  for (const tab of ['Trade', 'Treaty']) {
    await page.getByRole('tab', { name: tab }).click();
    await see(page, 'The computer answers');
    expect(await page.locator('.campaign-frame').textContent()).not.toMatch(/referee|A promise|Units and land/i);
  }
  await press(page, 'More');
  const menu = await page.getByRole('dialog').getByRole('link').allInnerTexts();
  expect(menu).toEqual(['Realm', 'Orders', 'Map', 'World', 'Battles', 'Treaties', 'Reports', 'Rules']);
  await page.keyboard.press('Escape');

  // What was skipped on turn 2 is taught again.
  await endTurn('Turn 3');
  await see(lesson, 'Look for new land');
  await page.getByRole('tab', { name: 'Build', selected: true }).waitFor();
  await press(lesson, 'Stop the lessons');
  await page.reload();
  await see(page, 'You stand');
  expect(await lesson.count()).toBe(0);

  const [, id] = /\/c\/([^/]+)/.exec(page.url());
  await page.request.post(`/api/campaigns/${id}/commands?as=referee`, { data: { text: 'setting lastTurn 3' } });
  await see(page, 'The game ends after turn 3');
  await endTurn('the end');
  await see(page, 'You finish');
  await inspect(page, 'solo-end');
  await press(page, 'Play again');
  expect(await page.getByRole('radio', { name: /^\s*Hard/ }).isChecked()).toBe(true);
  await press(page, 'Start');
  await see(lesson, 'This is your realm');
});
