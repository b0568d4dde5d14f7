import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { bloodHorizon } from '../../src/rulesets/blood-horizon/index.ts';
import { playScript } from '../../src/script/play.ts';
import { go, inspect, test } from '../support/browser.ts';
import { edit, press, see } from './blood-horizon/steps.ts';

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path(), 'utf8');
}

test('the referee adds a computer warlord, has it cover, and reads its orders in the draft', async ({ app }) => {
  const { referee } = await app.script('rules blood-horizon\nreferee: add warlord Ash, Scavvies, Builder');
  await edit(referee, 'Add a computer warlord', async (form) => {
    await form.getByLabel('Temperament').selectOption('raider');
    await inspect(referee, 'bh-computer-form');
  });
  await edit(referee, 'Start the game');
  await see(referee, 'Waiting for 1 player');
  await inspect(referee, 'bh-computer-desk');
  await edit(referee, 'Cover: Ash');
  await see(referee, 'Everyone has finished');
  await go(referee, 'Draft');
  await referee.locator('summary', { hasText: 'Ash' }).first().click();
  await see(referee.getByRole('list', { name: 'Ash’s orders' }), 'build ');
  await inspect(referee, 'bh-computer-draft');
});

test('the lab refuses too much, cancels, compares two presets, and gives its charts and a game', async ({ app }) => {
  const { referee } = await app.create('blood-horizon');
  await go(referee, 'Lab');
  const games = referee.getByLabel('Games', { exact: true });
  await games.fill('50000');
  await press(referee, 'Run the lab');
  await see(referee, 'is 10000 games');
  await inspect(referee, 'bh-lab-form');

  await games.fill('9000');
  await press(referee, 'Run the lab');
  await see(referee, '/ 9000');
  await inspect(referee, 'bh-lab-running');
  await press(referee, 'Cancel');
  await see(referee, 'Cancelled after');

  await games.fill('8');
  await referee.getByLabel('Turns', { exact: true }).fill('10');
  await referee.getByLabel('Compare with').selectOption('as-written');
  await press(referee, 'Run the lab');
  await referee.getByRole('heading', { name: 'Win rate by trait pair' }).waitFor({ timeout: 200_000 });
  await see(referee, 'not how people do');
  await inspect(referee, 'bh-lab-findings');

  await referee.getByLabel('Played under').selectOption('as-written');
  const { game } = playScript(bloodHorizon, await saved(referee, 'Save as a script'));
  expect([game.state.phase, game.state.pack.settings.firstWarTurn]).toEqual(['over', 1]);

  const html = await saved(referee, 'Save the charts');
  await referee.goto('about:blank');
  await referee.setContent(html);
  await referee.getByRole('img', { name: /^Provinces by turn/ }).waitFor();
  await inspect(referee, 'bh-lab-file');
});
