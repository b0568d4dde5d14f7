import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';
import { answers, file, ordersBox, press, see } from './blood-horizon/steps.ts';

const GAME = `rules blood-horizon
referee: add warlord Ash, Scavvies, General, Scorched Hills
referee: add warlord Brand, Buzzards, Builder, Scablands
referee: start at turn 4
referee: set Ash stock 10 Supplies, 3 Scrap
referee: give Ash 2 Raiders
referee: place Marketplace in P1
referee: place Wells in P2
`;

test('every screen of a player in mid-game can be read', async ({ app }) => {
  const { join } = await app.sample('blood-horizon');
  const ash = await join('W1');
  await inspect(ash, 'bh-realm');
  await go(ash, 'Orders');
  for (const tab of ['Build', 'Army', 'Economy', 'Trade', 'War', 'Ask']) {
    await ash.getByRole('tab', { name: tab }).click();
    await inspect(ash, `bh-orders-${tab.toLowerCase()}`);
  }
  await go(ash, 'Battles');
  await inspect(ash, 'bh-battles');
  await go(ash, 'World');
  await inspect(ash, 'bh-world');
  const [download] = await Promise.all([ash.waitForEvent('download'), ash.getByText('Ledger as CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Rural Stronghold in P1');

  const cinder = await join('W3', { colorScheme: 'dark' });
  await inspect(cinder, 'bh-realm-dark');
  await go(cinder, 'Orders');
  await cinder.getByRole('tab', { name: 'War' }).click();
  await inspect(cinder, 'bh-orders-war-dark');

  await press(cinder, 'Remove: train 1 Militia');
  await see(cinder, 'Removed');
  await file(cinder, 'Ready');
  await expect.poll(() => answers(cinder)).toContain('stance Flank at P12');
  expect(await answers(cinder)).not.toContain('train 1 Militia');
});

test('clicking and typing edit one list, which is checked as it changes', async ({ app }) => {
  const ash = await (await app.script(GAME)).join('W1');
  await go(ash, 'Orders');
  await ordersBox(ash).pressSequentially('build scav');
  await inspect(ash, 'bh-completion');
  await ash.keyboard.press('Tab');
  await ash.keyboard.type('\nbiuld Wells\n');
  await see(ash, 'Did you mean build?');
  await press(ash, /^(Remove|Dismiss): biuld Wells/);
  await press(ash, 'Add: build Workshop in P1');
  await see(ash, 'You are 1 Scrap short');
  await press(ash, 'Run earlier: build Workshop in P1');
  await expect.poll(() => answers(ash)).toEqual(['build Workshop in P1', 'build Scavenger Camp in P1']);
  await expect.poll(() => ordersBox(ash).inputValue()).toBe('build Scavenger Camp \nbiuld Wells\n');

  await press(ash, 'Discard changes');
  await press(ash, 'Discard');
  await ash.getByRole('tab', { name: 'Economy' }).click();
  await ash.getByLabel('Policy in P1').selectOption('Organize Explorers');
  await ash.getByRole('radio', { name: 'Water' }).check();
  await press(ash, /^Every turn: .* Fuel$/);
  await ash.getByRole('spinbutton', { name: 'Scrap' }).fill('2');
  await press(ash, 'Sell');
  await ash.getByRole('tab', { name: 'Trade' }).click();
  await ash.getByRole('group', { name: 'You get' }).getByRole('spinbutton', { name: 'Water' }).fill('1');
  await ash.getByRole('group', { name: 'You give' }).getByRole('spinbutton', { name: 'Supplies' }).fill('1');
  await press(ash, 'Add the offer');
  await ash.getByRole('tab', { name: 'War' }).click();
  await ash.getByLabel('Target').selectOption('P2');
  await press(ash, 'Raid');
  await press(ash, 'Add: pillage Wells in P2');
  await ash.getByRole('tab', { name: 'Ask' }).click();
  await ash.getByLabel('Your request').fill('May I\nbuild a wall?');
  await press(ash, 'Add the request');
  await file(ash, 'Ready');
  await expect
    .poll(() => answers(ash))
    .toEqual([
      'policy Organize Explorers in P1',
      'choose Water in P1',
      'every turn: scavenge Fuel',
      'sell 2 Scrap',
      'trade 1 Supplies to Brand for 1 Water',
      'raid P2 with 2 Raiders',
      'pillage Wells in P2',
      'ask: May I build a wall?',
      'scavenge Fuel',
      'Organize Explorers in P1',
    ]);
});

test('a draft outlasts a reload, a lost connection and the end of its turn', async ({ app }) => {
  const { join, say } = await app.script(GAME);
  const ash = await join('W1');
  await go(ash, 'Orders');
  await ordersBox(ash).fill('build Wells');
  await ash.reload();
  await expect.poll(() => ordersBox(ash).inputValue()).toBe('build Wells');

  await go(ash, 'Realm');
  await press(ash, /^Supplies next turn/);
  await see(ash, 'Build Wells in P1');
  await ash.keyboard.press('Escape');
  await go(ash, 'Orders');

  await ash.context().setOffline(true);
  await ordersBox(ash).fill('build Wells\ntrain 1 Militia');
  await expect.poll(() => answers(ash)).toEqual(['build Wells in P1', 'train 1 Militia']);
  await press(ash, 'Save');
  await see(ash, 'Your orders are kept on this device.');
  await ash.context().setOffline(false);

  await ash.reload();
  await press(ash, 'Pass');
  await say('resolve');
  await see(ash, 'Never filed');
  await press(ash, 'Discard and pass');
  await see(ash, 'The game has moved on, so nothing was filed.');
  await see(ash, 'You wrote this for “Turn 4”');
  await expect.poll(() => ordersBox(ash).inputValue()).toBe('');
  await press(ash, 'Add to my orders');
  await file(ash, 'Save');
  await expect.poll(() => answers(ash)).toEqual(['build Wells in P1', 'train 1 Militia']);
});

test('the rarer orders can be clicked too, and a changed mind leaves one order', async ({ app }) => {
  const { join } = await app.script(`${GAME}referee: add warlord Cinder, Buzzards, Prophet
referee: place Fortress in P1
referee: give Ash province Scablands
referee: pillage Marketplace in P1
referee: start war by Brand for P4
referee: add Cinder to defenders at P4`);
  const ash = await join('W1', { viewport: PHONE });
  await go(ash, 'Orders');
  await press(ash, 'Add: repair Marketplace in P1');
  await ash.getByText('Name, raze or rest P1').click();
  await ash.getByLabel('New name for P1').fill('Ash’s Rest');
  await press(ash, 'Name it');
  await ash.getByLabel('Province', { exact: true }).selectOption('P4');
  await ash.getByRole('switch', { name: 'Active next turn' }).click();
  await inspect(ash, 'bh-stewardship');

  await ash.getByRole('tab', { name: 'Army' }).click();
  await ash.getByText('Upkeep and disbanding').click();
  await ash.getByLabel('pay upkeep with').selectOption('Supplies');
  await press(ash, 'Move Raiders up from place 2');

  await ash.getByRole('tab', { name: 'War' }).click();
  const war = ash.getByRole('region', { name: 'The war for P4' });
  await war.getByRole('radio', { name: 'Charge' }).click();
  await war.getByRole('radio', { name: 'Flank' }).click();
  await war.getByLabel('Withdraw').selectOption('2');
  await war.getByLabel('Ground').selectOption('Sally out');
  await war.getByLabel('Ground').selectOption('P1');
  await war.getByLabel('Your gambit').selectOption('redeploy');
  await war.getByLabel('Which line').selectOption('Charge');
  await press(war, 'Move Raiders up from place 2');
  await war.getByText('Allies, timing and who fights').click();
  await press(war, 'Add: bar Cinder at P4');
  await press(war, 'Assign them');
  await inspect(ash, 'bh-council');

  await ash.getByRole('link', { name: 'See 12 orders' }).click();
  await file(ash, 'Ready');
  await expect
    .poll(() => answers(ash))
    .toEqual([
      'repair Marketplace in P1',
      "name P1 Ash's Rest",
      'deactivate P4',
      'pay upkeep with Supplies first',
      'keep Raiders, Militia first',
      'stance Flank at P4',
      'withdraw after round 2 at P4',
      'hold the Fortress in P1 at P4',
      'redeploy at P4',
      'line 1 Raiders, 1 Militia, 1 Raiders against Charge at P4',
      'bar Cinder at P4',
      'assign 1 Militia, 2 Raiders to P4',
    ]);
});
