import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { go, inspect, test } from '../support/browser.ts';

const MID_CAMPAIGN = `rules blood-horizon
referee: add warlord Ash, Buzzards, Showman
  add warlord Brand, Scavvies, General
  start
  resolve
  set Ash culture 98`;

const press = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true }).click();
const group = (within: Locator, name: string) => within.getByRole('group', { name, exact: true });

async function openTab(referee: Page, name: string) {
  await go(referee, 'House rules');
  await referee.getByRole('tab', { name, exact: true }).click();
}

/** Previews the open form, applies it, and returns what the preview said. */
async function apply(referee: Page, form: Page | Locator, shot?: string) {
  await press(form, 'Preview');
  const preview = referee.getByRole('dialog', { name: 'What this would do' });
  const said = await preview.innerText();
  if (shot) await inspect(referee, shot);
  await press(preview, 'Apply');
  await preview.waitFor({ state: 'detached' });
  return said;
}

async function read(page: Page, screen: string, awaited: string) {
  await go(page, screen);
  await page.getByRole('main').getByText(awaited).first().waitFor();
  return page.getByRole('main').innerText();
}

test('a building and a tier added in mid-campaign reach the right reports only', async ({ app }) => {
  const { referee, join, say } = await app.script(MID_CAMPAIGN);

  await openTab(referee, 'Buildings');
  await press(referee, 'New building');
  const building = referee.getByRole('dialog', { name: 'New building' });
  await building.getByLabel('Name', { exact: true }).fill('Windpump');
  await press(building, 'Add effect');
  await group(building, 'Effect 1').getByLabel('Of 1', { exact: true }).selectOption('Water');
  await press(building, 'Preview');
  await building.getByText('Give it a cost').waitFor();
  await building.getByLabel('Add', { exact: true }).last().selectOption('cost');
  await press(group(building, 'Cost'), 'Add Supplies');
  await inspect(referee, 'house-rules-building');
  expect(await apply(referee, building)).toMatch(
    /To everyone: House rules from turn 3\s+Buildings: Windpump is added/i,
  );
  await referee.getByText('Changes wait for the next turn').waitFor();
  await inspect(referee, 'house-rules-table');

  await openTab(referee, 'Tracks');
  await press(referee, 'Change Culture');
  const track = referee.getByRole('dialog', { name: 'Culture' });
  await track.getByText('Tier 5: ???').click();
  const tier = group(track, 'Tier 5');
  await tier.getByLabel('Name', { exact: true }).fill('Salt Tithes');
  await tier.getByRole('checkbox', { name: 'Open' }).uncheck();
  await press(tier, 'Add effect');
  await tier.getByRole('spinbutton', { name: 'Amount' }).fill('4');
  await inspect(referee, 'house-rules-tier');
  const preview = await apply(referee, track);
  expect(preview).toMatch(/To you alone.*Salt Tithes/is);
  expect(preview).not.toMatch(/To everyone/i);

  await say('resolve');
  const [ash, brand] = [await join('W1'), await join('W2')];
  await go(brand, 'Reports');
  await brand.getByRole('tab', { name: 'Public' }).click();
  expect(await read(brand, 'Reports', 'Windpump is added')).not.toMatch('Salt Tithes');
  await say('build a windpump', 'W2');
  await say('resolve');

  const ashReport = await read(ash, 'Reports', 'Your next orders');
  expect(ashReport).toMatch(/Salt Tithes\s+\+4/);
  expect(ashReport).not.toMatch(/Windpump in P2\s+\+1/);
  await brand.reload();
  const brandReport = await read(brand, 'Reports', 'Build Windpump in P2');
  expect(brandReport).toMatch(/Windpump in P2\s+\+1/);
  expect(brandReport + (await read(brand, 'Rules', 'Windpump (house)'))).not.toMatch('Salt Tithes');
  expect(await read(ash, 'Rules', 'Windpump (house)')).toMatch('Salt Tithes (house)');
});

test('a faulty pack keeps its text and names its line, and a sound one can be shared', async ({ app }) => {
  const { referee } = await app.script(MID_CAMPAIGN);
  await openTab(referee, 'Pack file');
  const text = referee.getByLabel('The pack', { exact: true });
  await text.fill('units:\n  Militia:\n    upkeep: 9 Suplies');
  await press(referee, 'Preview');
  await referee.getByText(/pack:3: units.Militia.upkeep.*Did you mean Supplies\?/).waitFor();
  await inspect(referee, 'house-rules-file');
  await text.fill((await text.inputValue()).replace('9 Suplies', '30 Supplies'));
  expect(await apply(referee, referee, 'house-rules-preview')).toMatch(/Brand.*30 Supplies.*Militia goes unpaid/s);

  const address = await referee.getByRole('link', { name: 'Export the pack' }).getAttribute('href');
  expect(await (await referee.request.get(address)).text()).toMatch('- { Supplies: 30 }');
  await press(referee, 'Call them off');
  await press(referee.getByRole('dialog'), 'Apply');
  await referee.getByText('Changes wait for the next turn').waitFor({ state: 'detached' });
});

test('settings of every sort are changed together', async ({ app }) => {
  const { referee } = await app.script(MID_CAMPAIGN);
  await openTab(referee, 'Settings');
  await referee.getByRole('checkbox', { name: 'Last turn' }).check();
  await referee.getByRole('spinbutton', { name: 'Last turn: value' }).fill('30');
  await referee.getByRole('checkbox', { name: 'Guaranteed terrain' }).uncheck();
  await referee.getByLabel('Discovery table 1', { exact: true }).selectOption('Scablands');
  await press(group(referee.getByRole('main'), 'Drain cost'), 'Add Water');
  await inspect(referee, 'house-rules-all-settings');
  const preview = await apply(referee, referee);
  for (const change of ['30 (was none)', 'none (was Scorched Hills)', 'Scablands, Ruined', '3 Supplies, 1 Water']) {
    expect(preview).toMatch(`Value: ${change}`);
  }
});

test('the same screen edits mass combat and Annulus', async ({ app }) => {
  const war = (await app.sample('mass-combat')).referee;
  await openTab(war, 'Gear');
  await press(war, 'New gear');
  const gear = war.getByRole('dialog', { name: 'New gear' });
  await gear.getByLabel('Name', { exact: true }).fill('Pavises');
  await group(gear, 'Effects').getByLabel('Add', { exact: true }).selectOption('AC');
  await inspect(war, 'house-rules-gear');
  expect(await apply(war, gear)).toMatch(/Pavises is added.*AC \+1/s);

  const squads = (await app.sample('annulus')).referee;
  await openTab(squads, 'Settings');
  await squads.getByRole('spinbutton', { name: 'Restore fee' }).fill('7');
  expect(await apply(squads, squads)).toMatch(/Dosh to restore a member\s+2\s+7/);
  await squads.getByRole('button', { name: 'Reset Restore fee' }).waitFor();
  await inspect(squads, 'house-rules-settings');
});

test('a new campaign can start as the medieval realm', async ({ app }) => {
  const host = await app.host();
  await press(host.getByRole('article', { name: 'Blood Horizon' }), 'New campaign');
  await host.getByLabel('Name', { exact: true }).fill('The Marches');
  await host.getByRole('radio', { name: 'Medieval realm' }).check();
  await inspect(host, 'house-rules-new-campaign');
  const [answer] = await Promise.all([host.waitForResponse('**/api/campaigns'), press(host, 'Create')]);
  const { id } = await answer.json();
  const text = 'add warlord Edith, Marchers, Mason\nstart';
  await host.request.post(`/api/campaigns/${id}/commands`, { data: { text } });
  await host.goto(`/c/${id}/W1`);
  await host.getByRole('main').getByText('Manor').first().waitFor();
  await inspect(host, 'house-rules-medieval');
  expect(await host.getByRole('main').innerText()).not.toMatch(/Supplies|Stronghold|Scrap/);
});

test('unsaved house rules outlast other tabs, a reload and Escape, and a discard can be undone', async ({ app }) => {
  const { referee } = await app.script(MID_CAMPAIGN);
  const firstWar = referee.getByRole('spinbutton', { name: 'First war turn' });
  await openTab(referee, 'Settings');
  await firstWar.fill('17');
  await openTab(referee, 'Buildings');
  await press(referee, 'New building');
  const name = referee.getByRole('dialog').getByLabel('Name', { exact: true });
  await name.fill('Windpump');
  await referee.keyboard.press('Escape');
  await referee.reload();

  await press(referee, 'New building');
  await expect.poll(() => name.inputValue()).toBe('Windpump');
  await press(referee, 'Cancel');
  await press(referee, 'Undo');
  await expect.poll(() => name.inputValue()).toBe('Windpump');
  await referee.keyboard.press('Escape');

  await openTab(referee, 'Settings');
  await expect.poll(() => firstWar.inputValue()).toBe('17');
  await press(referee, 'Discard');
  expect(await firstWar.inputValue()).not.toBe('17');
  await inspect(referee, 'house-rules-discarded');
  await press(referee, 'Undo');
  await expect.poll(() => firstWar.inputValue()).toBe('17');
});
