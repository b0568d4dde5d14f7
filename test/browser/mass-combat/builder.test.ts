import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { inspect, screenshot, test } from '../../support/browser.ts';
import { button, field, figure, fill, region, submit } from './steps.ts';

test('the builder works with no campaign, and its armies go out as they came in', async ({ app }) => {
  const page = await app.visit('/tools/army', { colorScheme: 'dark' });
  await fill(page, { 'Army name': 'Rangers', Level: 4 });
  await field(page, 'Elites').check();
  await field(page, 'Ranged (2)').check();
  await field(page, 'Shots').fill('3');
  await button(page, 'Write an ability').click();
  await fill(page, { Name: 'Keen eyes', Ranged: 2 });
  await submit(page, 'Add it');
  await figure(page, 'Ranged +6').click();
  await expect
    .poll(() => page.locator('.popover:popover-open').textContent())
    .toBe('ACRSource+4Keen eyesHouse rule+2Ranged+6');
  await page.keyboard.press('Escape');
  await page.reload();
  await field(page, 'Army name').press('Enter');
  await expect.poll(() => field(page, 'Army name').inputValue()).toBe('Rangers');
  await button(page, 'Keep this army').press('Enter');
  await figure(region(page, 'Rangers'), 'Levy 15').waitFor();

  await button(page, 'Import').click();
  await field(page, 'A CSV, YAML or JSON file').setInputFiles('examples/armies.yaml');
  await page.getByText('3 armies, 12 BP to raise.').waitFor();
  await submit(page, 'Import');
  await figure(region(page, 'Great Host'), 'AC 18').waitFor();
  await inspect(page, 'mc-tool');

  await button(page, 'Export').click();
  await page.getByRole('dialog').getByText('Rangers', { exact: true }).click();
  await button(page, 'Copy Rangers-Melee').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('&{template:default} {{name=Rangers}} {{Melee=[[1d20+4]]}}');
  await inspect(page, 'mc-export');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Spreadsheet (CSV)').click()]);
  await submit(page, 'Close');

  const other = await app.visit('/tools/army');
  await button(other, 'Import').click();
  await field(other, 'Or paste it').fill(await readFile(await saved.path(), 'utf8'));
  await submit(other, 'Import');
  await expect
    .poll(() => region(other, 'Your armies').textContent())
    .toBe(await region(page, 'Your armies').textContent());

  await page.emulateMedia({ media: 'print' });
  await expect
    .poll(() => page.getByRole('heading').allTextContents())
    .toEqual(['Rangers', 'Town Levy', 'Trolls', 'Great Host']);
  await screenshot(page, 'mc-print');
});
