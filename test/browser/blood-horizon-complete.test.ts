import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, inject } from 'vitest';
import { completePack } from '../../src/rulesets/blood-horizon/content/complete/pack.ts';
import { go, inspect, test } from '../support/browser.ts';
import { answers, edit, file, press, see } from './blood-horizon/steps.ts';

const GAME = `rules blood-horizon
referee: preset complete
  setting eventChance 0
  setting eventChanceRise 0
  add warlord Ash, Buzzards, Expert, Scorched Hills
  add warlord Brand, Doomsayers, Prophet, Scablands
  give Ash a province of Scablands named Dry Gulch
  place Workshop, Outpost, Wells in P3
  set P3 deposit Salt Pan
  start at turn 5
  choose tier Wind Power
  set Ash Science 100
  set Ash stock 20 Supplies, 4 Scrap, 5 Salt
  give Brand 2 Warriors
`;

test("the app's scripts hold no candidate and no omen", () => {
  const folder = joinPath(inject('web'), 'assets');
  const names = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const scripts = names.map((name) => readFileSync(joinPath(folder, name), 'utf8')).join();
  const { candidates, omens } = completePack();
  const secrets = [
    ...Object.keys(candidates).filter((name) => name.includes(' ')),
    ...Object.values(omens).map(({ story }) => story),
  ];
  expect(scripts.includes('Rural Stronghold')).toBe(true);
  expect(secrets.filter((secret) => scripts.includes(secret))).toEqual([]);
});

test('New campaign offers the complete preset first, and chosen', async ({ app }) => {
  const host = await app.host();
  await press(host.getByRole('article', { name: 'Blood Horizon' }), 'New campaign');
  const first = host.getByRole('dialog').getByRole('radio').first();
  expect(await first.isChecked()).toBe(true);
  await host.getByLabel('Name', { exact: true }).fill('Wastes');
  await inspect(host, 'bh-new-campaign');
  await press(host, 'Create');
  await press(host, 'Open the campaign');
  await go(host, 'Rules');
  await see(host, 'Loyalty and rebellion');
});

test('the referee stirs a province, and its ruler watches it, builds what a tier has brought, and spies', async ({
  app,
}) => {
  const { referee, join, say } = await app.script(GAME);
  await go(referee, 'Realms');
  await referee.getByRole('link', { name: 'Ash' }).first().click();
  await edit(referee, 'Set unrest in P3', (form) => form.getByLabel('Unrest', { exact: true }).fill('5'));
  await see(referee, 'Favour is 0');
  await inspect(referee, 'bh-referee-loyalty');

  const ash = await join('W1');
  await see(ash, '5, revolts at 8');
  await see(ash, 'Allows Wind Pump.');
  expect(await ash.getByRole('main').innerText()).not.toMatch(/favour|Faith/i);
  await inspect(ash, 'bh-unrest');

  await go(ash, 'Orders');
  await press(ash, 'Add: build Wind Pump in P1');
  await ash.getByRole('tab', { name: 'War' }).click();
  await ash.getByLabel('Against').selectOption({ label: 'Brand' });
  await press(ash, 'Add: spy on Brand');
  await press(ash, 'Add: incite P2');
  await expect.poll(() => answers(ash)).toEqual(['build Wind Pump in P1', 'spy on Brand', 'incite P2']);
  await file(ash, 'Ready');
  await say('resolve');
  await see(ash, 'Brand, on turn 6.');
  await ash.getByLabel('Against').selectOption({ label: 'Brand' });
  await inspect(ash, 'bh-intrigue');
});
