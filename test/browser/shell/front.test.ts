import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { go, inspect, test } from '../../support/browser.ts';
import { THREE_WARLORDS } from './games.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const file = (name, text) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });

test('the host creates a campaign, and its link opens it in another browser', async ({ app }) => {
  const host = await app.host();
  expect(host.url()).not.toContain('#');
  await inspect(host, 'front');

  await host.getByRole('article', { name: 'Blood Horizon' }).getByRole('button', { name: 'New campaign' }).click();
  await button(host, 'Create').click();
  await host.getByText('Give the campaign a name.').waitFor();
  await inspect(host, 'new-campaign');
  await host.getByLabel('Name').fill('<b>Dust</b> & Ashes');
  await host.keyboard.press('Enter');
  await button(host, 'Copy').click();
  await inspect(host, 'referee-link');
  const link = await host.evaluate(() => navigator.clipboard.readText());
  await button(host, 'Open the campaign').click();
  await host.getByText('Nobody is playing yet').waitFor();
  await inspect(host, 'desk-empty');
  await go(host, 'Reports');
  await inspect(host, 'reports-empty');

  const elsewhere = await app.visit('/');
  await elsewhere.getByLabel('Your link').fill(` ${link} `);
  await button(elsewhere, 'Open the link').click();
  await elsewhere.getByRole('banner').getByText('<b>Dust</b> & Ashes').waitFor();
  await elsewhere.getByRole('link', { name: 'Muster' }).click();
  await button(elsewhere, 'Forget <b>Dust</b> & Ashes').click();
  await button(elsewhere, 'Forget it').click();
  await elsewhere.getByRole('heading', { name: 'Your campaigns' }).waitFor({ state: 'detached' });
});

test('a stranger sees no campaign, and is told why a link or an address fails', async ({ app }) => {
  const { id } = await app.create('annulus', 'Hidden base');
  const stranger = await app.visit('/');
  await stranger.getByText('Only the host can start a campaign').waitFor();
  expect(await stranger.getByRole('main').innerText()).not.toMatch(/Hidden base|New campaign|Import/);

  await stranger.goto(`/c/${id}/referee`);
  await stranger.getByRole('heading', { name: 'This campaign is closed to you' }).waitFor();
  await stranger.goto('/link#nonsense');
  await stranger.getByRole('heading', { name: 'The link was not accepted' }).waitFor();
  await inspect(stranger, 'bad-link');
  await stranger.goto('/tools/nonsense');
  await stranger.getByRole('heading', { name: 'There is no such page' }).waitFor();
});

test.for(['Blood Horizon', 'Mass combat', 'Annulus'])('the %s sample can be seen as anyone', async (title, { app }) => {
  const host = await app.host({ colorScheme: 'dark' });
  await host.getByRole('article', { name: title }).getByRole('button', { name: 'Try the sample' }).click();
  await go(host, 'Rules');
  await inspect(host, `rules-dark-${title}`);
  await host.getByLabel('View as').selectOption({ index: 1 });
  await host.getByText(/You see what .+ sees/).waitFor();
  await expect
    .poll(() => host.getByLabel('View as').evaluate((select) => select === document.activeElement))
    .toBe(true);
  expect(await host.getByRole('link', { name: 'Setup' }).getAttribute('title')).toBe('Notifications, Discord');
  await go(host, 'Reports');
  await inspect(host, `reports-dark-${title}`);
  await host.getByRole('link', { name: 'Back to the referee' }).click();
  await go(host, 'History');
  await host.getByRole('link', { name: 'Muster' }).click();
  await host.getByRole('heading', { name: 'Your campaigns' }).waitFor();
  await inspect(host, 'front-dark');
});

test('a campaign is imported from a script, exported, deleted, and imported again', async ({ app }) => {
  const host = await app.host();
  const upload = async (chosen) => {
    await host.getByLabel('An export').setInputFiles(chosen);
    await button(host, 'Import').click();
  };
  await upload(file('notes.json', 'Not an export'));
  await host.getByRole('region', { name: 'Import a campaign' }).getByRole('alert').waitFor();
  await upload(file('Red Dawn.muster', THREE_WARLORDS));
  await button(host, 'Open the campaign').click();

  await go(host, 'Campaign');
  await inspect(host, 'campaign');
  const [download] = await Promise.all([host.waitForEvent('download'), host.getByText('Export the campaign').click()]);
  const exported = await readFile(await download.path(), 'utf8');
  await button(host, 'Delete the campaign').click();
  await button(host, 'Delete for ever').click();
  await host.getByText('Type “Red Dawn” to delete it.').waitFor();
  await host.getByLabel('Type its name').fill('red dawn');
  await button(host, 'Delete for ever').click();
  await host.getByRole('heading', { name: 'Games' }).waitFor();
  await host.getByRole('heading', { name: 'Red Dawn' }).waitFor({ state: 'detached' });

  await upload(file(download.suggestedFilename(), exported));
  await button(host, 'Open the campaign').click();
  await host.getByRole('list', { name: 'Seats' }).getByText('Cinder').waitFor();
});

test('the chosen theme outlasts a reload', async ({ app }) => {
  const page = await app.visit('/');
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await button(page, 'Theme: as this device').click();
  await page.reload();
  await button(page, 'Theme: dark').waitFor();
  expect(await background()).not.toBe(light);
});
