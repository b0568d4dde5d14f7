import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';
import { answers, file, press, see } from './blood-horizon/steps.ts';

const example = await readFile('examples/the-long-road.muster', 'utf8');
const BEFORE_THE_WAR = `${example.slice(0, example.indexOf('# Roads serve'))}referee: place Dirt Roads in P4\n`;

const province = (page: Page, id: string) => page.locator(`[data-province="${id}"]`);
const ringed = (page: Page) =>
  page.locator('[data-look="near"]').evaluateAll((rings) => rings.map((ring) => ring.getAttribute('data-on')));
const shields = async (page: Page) => (await page.locator('.bh-map-token').allTextContents()).sort();

async function saved(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path());
}

test('players march by pointer and by keyboard, and see no units but their own', async ({ app }) => {
  const { join, say } = await app.script(BEFORE_THE_WAR);
  const ash = await join('W1');
  await go(ash, 'Map');
  await ash.getByRole('spinbutton', { name: 'Warriors' }).fill('3');
  await press(ash, 'Move these units');
  expect(await ringed(ash)).toEqual(['P4', 'P5']);
  expect(await shields(ash)).toEqual(['4']);
  await inspect(ash, 'bh-map-moving');
  await province(ash, 'P5').click();
  await see(ash, 'P1 → P4 → P5, by the road in P4');
  expect(await answers(ash)).toEqual([expect.stringContaining('move 3 Warriors from P1 to P5')]);
  await expect.poll(() => ash.getByRole('spinbutton', { name: 'Warriors' }).inputValue()).toBe('1');
  await file(ash, 'Ready');

  const cinder = await join('W3', { viewport: PHONE, colorScheme: 'dark' });
  await go(cinder, 'Map');
  await press(cinder, 'Move these units');
  for (const key of ['ArrowDown', 'ArrowLeft', 'Enter']) await cinder.keyboard.press(key);
  await see(cinder, 'P3 → P6, and on to reach P7 by the time turn 7 opens');
  await file(cinder, 'Ready');
  await inspect(cinder, 'bh-map-dark');

  await say('resolve');
  await expect.poll(() => shields(ash)).toEqual(['1', '3']);
  await province(cinder, 'P6').click();
  await see(cinder, '5 Warriors (marching to P7, by the time turn 7 opens)');
  expect(await shields(cinder)).toEqual(['5']);
});

test('the slider shows earlier turns as they were, and any of them saves as an image', async ({ app }) => {
  const { join } = await app.script(example, 'Dust & <Bone>');
  const page = await join('spectator');
  await go(page, 'Map');
  await province(page, 'P2').click();
  await see(page, 'Held by Ash.');
  expect(await shields(page)).toEqual([]);

  const slider = page.getByRole('slider', { name: 'Turn' });
  await expect.poll(() => slider.getAttribute('max')).toBe('4');
  await slider.focus();
  for (const key of ['Home', 'ArrowRight']) await page.keyboard.press(key);
  await see(page, 'Turn 5: before the battles');
  await see(page, 'Held by Brand.');
  await see(page, 'Ash will attack at the end of turn 5.');
  await inspect(page, 'bh-map-history');

  expect(`${await saved(page, 'Save as SVG')}`).toContain('Dust &#x26; &#x3C;Bone> · Turn 5: before the battles');
  const png = await saved(page, 'Save as PNG');
  expect([png.toString('latin1', 1, 4), png.length > 20_000]).toEqual(['PNG', true]);
});

test('the referee places units, links provinces and moves one, by clicking', async ({ app }) => {
  const { referee } = await app.script(BEFORE_THE_WAR);
  await go(referee, 'Map');
  await province(referee, 'P1').click();
  await press(referee, 'Place Ash’s units');
  await province(referee, 'P8').click();
  await press(referee, 'Link or unlink');
  await province(referee, 'P8').click();
  await press(referee.getByRole('group', { name: 'Neighbours' }), 'P8');
  await see(referee.getByRole('region', { name: 'P8 Glass Town' }), '4 Warriors');

  const before = await province(referee, 'P8').getAttribute('data-cell');
  await press(referee, 'Move province');
  await referee.locator('[data-cell]:not([data-province])').first().click();
  await expect.poll(() => province(referee, 'P8').getAttribute('data-cell')).not.toBe(before);
  await inspect(referee, 'bh-map-referee');
});

test('a game without the strategic map has a map too, on its own screen and in the report', async ({ app }) => {
  const { join } = await app.sample('blood-horizon');
  const page = await join('W1');
  await go(page, 'Map');
  await see(page, 'an army reaches any battle');
  expect(await page.getByRole('button', { name: 'Move these units' }).count()).toBe(0);
  await inspect(page, 'bh-map-sample');

  const spectator = await join('spectator');
  await go(spectator, 'Reports');
  await spectator
    .getByRole('img', { name: /^The map/ })
    .first()
    .waitFor();
  await inspect(spectator, 'bh-map-report');
});
