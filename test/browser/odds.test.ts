import { expect } from 'vitest';
import { go, inspect, test } from '../support/browser.ts';
import { answers, press, see } from './blood-horizon/steps.ts';

const GAME = `rules blood-horizon
referee: add warlord Ash, Scavvies, Prophet, Scorched Hills
referee: add warlord Brand, Buzzards, Builder, Scablands
referee: start at turn 4
referee: set Ash stock 10 Supplies
referee: give Ash 1 Raiders
referee: give Brand 3 War Rigs
referee: place Wells in P2
`;

test('the odds page needs no campaign, and its adviser reorders a line', async ({ app }) => {
  const page = await app.visit('/tools/odds');
  await press(page, 'Find the attackers’ best line');
  await see(page, 'Every order was tried');
  await press(page, 'Find the cheapest force');
  await see(page, 'Every force');
  await inspect(page, 'odds-tool');
  await page.getByRole('button', { name: 'Use this line' }).last().click();
  const attackers = page.getByRole('textbox', { name: 'The attackers’ line' });
  await expect.poll(() => attackers.inputValue()).toBe('2 Conscripts, 2 Fanatics');

  await attackers.fill('5 Wariorz');
  await see(page, 'There are no odds yet');
  await attackers.fill('5 warriors');
  await press(page, 'Increase Fortification');
  await see(page, '22.6%');
});

test('a player guesses at the enemy, and turns advice into orders', async ({ app }) => {
  const { join } = await app.script(GAME);
  const ash = await join('W1');
  await go(ash, 'Orders');
  await ash.getByRole('tab', { name: 'War' }).click();
  await ash.getByLabel('Target').selectOption('P2');
  const odds = ash.getByRole('group', { name: 'Odds of the war for P2' });
  const guess = odds.getByLabel('Your guess at the defenders');
  expect(await guess.inputValue()).not.toContain('War Rig');
  await see(ash.getByRole('group', { name: 'Odds of the raid on P2' }), 'Loot:');

  await guess.fill('nothing');
  await odds.getByText('What would it take to plunder P2?').click();
  await press(odds, 'Find the cheapest force');
  await see(odds, 'Add to my orders');
  await inspect(ash, 'odds-declaration');
  await press(odds, 'Add to my orders');
  await see(ash.getByRole('region', { name: 'The war for P2' }), 'These odds are exact.');
  await expect
    .poll(async () => (await answers(ash)).map((order) => order.split(' ')[0]))
    .toEqual(['train', 'declare', 'line']);
});

test('a war can be declared when the odds cannot be fetched', async ({ app }) => {
  const { join } = await app.script(GAME);
  const ash = await join('W1');
  await go(ash, 'Orders');
  await ash.getByRole('tab', { name: 'War' }).click();
  await ash.route('**/assets/*.js', (route) => route.abort());
  await ash.getByLabel('Target').selectOption('P2');
  await see(ash, 'The odds could not be fetched');
  await inspect(ash, 'odds-unfetched');
  await press(ash, 'Declare war');
  await expect.poll(async () => (await answers(ash)).map((order) => order.split(' ')[0])).toEqual(['declare']);
});

test('a calculation can be cancelled, and asked for again', async ({ app }) => {
  const { referee } = await app.sample('mass-combat');
  await go(referee, 'Odds');
  await see(referee, 'Work out the odds');
  const neverAnswers = (route) => route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => {};' });
  await referee.route('**/assets/worker-*.js', neverAnswers, { times: 1 });
  const [worker] = await Promise.all([referee.waitForEvent('worker'), press(referee, 'Work out the odds')]);
  await Promise.all([worker.waitForEvent('close'), press(referee, 'Cancel')]);
  expect(referee.workers()).toEqual([]);
  await press(referee, 'Work out the odds');
  await see(referee, 'margin of error');
});

test('mass combat odds come with a margin of error', async ({ app }) => {
  const { referee } = await app.sample('mass-combat');
  await go(referee, 'Odds');
  await press(referee, 'Work out the odds');
  await see(referee, 'margin of error');
  await inspect(referee, 'odds-mass-combat');
});
