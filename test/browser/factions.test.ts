import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';
import { hasPureGreen, plainImage } from '../support/images.ts';
import { press, see } from './blood-horizon/steps.ts';

const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'image/png', buffer });

test('a player on a phone gives their faction a face, and a watcher sees it wherever it appears', async ({ app }) => {
  const { join } = await app.sample('blood-horizon');
  const watcher = await join('spectator');
  await go(watcher, 'Map');
  const cinder = await join('W3', { viewport: PHONE });
  await cinder.getByRole('link', { name: 'Your faction' }).click();
  await cinder.getByRole('link', { name: 'Edit faction' }).click();

  const name = cinder.getByLabel('Faction’s name');
  await name.fill('brand');
  await cinder.getByLabel('Motto').fill('<b>We keep</b> the last fire');
  await cinder.getByLabel('Lore').fill('They came out of the chapel.\n\nThey did not go back.');
  for (const choice of ['Wine', 'Moon', 'Teeth']) await cinder.getByRole('radio', { name: choice }).check();
  await press(cinder, 'Save');
  await see(cinder, 'Brand already goes by that name');
  expect(await name.getAttribute('aria-invalid')).toBe('true');
  await name.fill('The Ashen Choir');
  await cinder.reload();
  expect(await name.inputValue()).toBe('The Ashen Choir');
  await inspect(cinder, 'faction-editor');

  await cinder.getByRole('radio', { name: 'Upload' }).check();
  const chooser = cinder.getByLabel('Image for the flag');
  await chooser.setInputFiles(file('flag.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')));
  await see(cinder, 'This file is not a PNG, JPEG or WebP image.');
  // Longer than the server would take, so it passes only if the browser shrinks it.
  const photo = Buffer.concat([await plainImage('#00ff00', 1500, 1000), Buffer.alloc(3 * 1024 ** 2)]);
  await chooser.setInputFiles(file('flag.png', photo));
  await see(cinder, 'Choose or drop another');
  await cinder.getByRole('tab', { name: 'Portrait' }).click();
  await cinder.getByRole('radio', { name: 'Build one' }).check();
  await press(cinder, 'Save');
  await see(cinder, 'They did not go back.');
  await cinder.locator('.bh-history').waitFor();
  await inspect(cinder, 'faction-page');

  await see(watcher, 'Cinder: The Ashen Choir');
  await watcher.locator('.map-box image').first().waitFor();
  const [download] = await Promise.all([watcher.waitForEvent('download'), press(watcher, 'Save as PNG')]);
  expect(await hasPureGreen(await readFile(await download.path()))).toBe(true);

  await go(watcher, 'Reports');
  await see(watcher.getByRole('table', { name: 'Standings' }), 'The Ashen Choir');
  await go(watcher, 'World');
  await see(watcher.getByRole('region', { name: 'The war for P12' }), '<b>We keep</b> the last fire');
  await inspect(watcher, 'factions');
  await watcher.getByRole('link', { name: /^The Ashen Choir/ }).click();
  await see(watcher, 'Led by Cinder');
  await see(watcher.getByRole('region', { name: 'History' }).getByRole('listitem'), 'Last Chapel');
  expect(await watcher.getByRole('link', { name: 'Edit faction' }).count()).toBe(0);
});
