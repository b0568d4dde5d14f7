import { expect } from 'vitest';
import { COMMANDS } from '../../src/rulesets/blood-horizon/commands.ts';
import { go, inspect, test } from '../support/browser.ts';
import { seriousFaults } from '../support/inspect.ts';
import { edit, press, readLatestNews, see } from './blood-horizon/steps.ts';

test('every screen of the referee in mid-game can be read', async ({ app }) => {
  const { referee, join, say } = await app.sample('blood-horizon');
  await inspect(referee, 'bh-desk');
  for (const screen of ['Draft', 'Edit', 'World', 'Realms']) {
    await go(referee, screen);
    await referee.getByRole('heading', { level: 1, name: screen }).waitFor();
    await inspect(referee, `bh-referee-${screen.toLowerCase()}`);
  }
  await go(referee, 'Draft');
  await referee.locator('summary', { hasText: 'Cinder' }).first().click();
  await edit(referee, 'Rewrite: train 1 Militia', (form) =>
    form.getByLabel('Run this instead').fill('train 1 Raiders'),
  );
  await see(referee.getByRole('list', { name: 'Cinder’s orders' }), 'train 1 Raiders');
  await go(referee, 'Realms');
  await referee.getByRole('link', { name: 'Cinder' }).click();
  await see(referee.getByRole('region', { name: 'Progress' }), 'Faith');
  await inspect(referee, 'bh-referee-realm');
  await press(referee, 'Give');
  await inspect(referee, 'bh-referee-give');

  await referee.keyboard.press('Escape');

  await say('resolve');
  await go(referee, 'Desk');
  await edit(referee, 'Answer', (form) => form.getByLabel('Your answer').fill('They count four banners.'));
  await referee.getByText('Waiting for your ruling').waitFor({ state: 'detached' });

  const spectator = await join('spectator');
  await see(spectator, 'Standings by turn');
  await inspect(spectator, 'bh-spectator');
});

test('every edit has a form', async ({ app }) => {
  const { referee } = await app.sample('blood-horizon');
  await go(referee, 'Edit');
  const buttons = referee.getByRole('main').getByRole('button');
  await expect.poll(() => buttons.count()).toBe(COMMANDS.filter(({ form = true }) => form).length);
  for (const title of await buttons.allInnerTexts()) {
    await press(referee, title);
    await referee.getByRole('dialog', { name: title }).getByLabel('Who is told').waitFor();
    expect(await seriousFaults(referee), title).toEqual([]);
    await referee.keyboard.press('Escape');
  }
});

test('an edit is told to its audience alone, and a refused one keeps what was typed', async ({ app }) => {
  const { referee, join } = await app.create('blood-horizon');
  await edit(referee, 'Add a warlord', (form) => form.getByLabel('Name', { exact: true }).fill('Ash'));
  await edit(referee, 'Add a warlord', async (form) => {
    const name = form.getByLabel('Name', { exact: true });
    await press(form, 'Add a warlord');
    await see(form, 'Write something here.');
    await name.fill('ASH');
    await form.getByLabel('Forum or Discord names').fill('brand_77, Brand the Red');
    await press(form, 'Add a warlord');
    await see(form, 'There is already a warlord called Ash.');
    await name.fill('Brand');
  });
  await see(referee, 'Posts as brand_77, Brand the Red');
  await edit(referee, 'Start the game');

  await go(referee, 'Edit');
  await edit(referee, 'Change a warlord', async (form) => {
    await form.getByLabel('Kingdom').fill('Meant for Ash');
    await form.getByLabel('Warlord', { exact: true }).selectOption('Brand');
    await expect.poll(() => form.getByLabel('Name', { exact: true }).inputValue()).toBe('Brand');
    await expect.poll(() => form.getByLabel('Kingdom').inputValue()).toBe('');
    await form.getByLabel('Kingdom').fill('Rust');
  });
  await edit(referee, 'Add narration', async (form) => {
    await form.getByLabel('Narration').fill('A spy reports.');
    await form.getByLabel('Who is told').selectOption('Some players');
    await form.getByRole('button', { name: 'Add narration' }).click();
    await form.getByText('Tick at least one player').waitFor();
    await form.getByRole('checkbox', { name: 'Brand' }).check();
  });

  const [ash, brand] = [await join('W1'), await join('W2')];
  await brand.getByRole('heading', { name: 'Brand, Ruler of Rust' }).waitFor();
  await readLatestNews(brand);
  await see(brand, 'A spy reports.');
  await readLatestNews(ash);
  await see(ash, 'Rust');
  expect(await ash.getByText('A spy reports.').count()).toBe(0);
});
