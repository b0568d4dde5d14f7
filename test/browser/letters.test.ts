import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';
import { file, ordersBox, press, publish, see } from './blood-horizon/steps.ts';

const SCRIPT = `rules blood-horizon
seed letters
referee: add warlord Ash, Buzzards, Builder, Scorched Hills
  add warlord Brand, Blackthumbs, General, Scorched Hills
  add warlord Cinder, Doomsayers, Explorer, Scablands
  setting firstWarTurn 1
  setting placeNames on
  start
  give Ash 20 Supplies, 5 Warriors
  give Cinder 9 Supplies, 9 Scrap`;

const lettersLink = (page: Page) =>
  page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name: /^Letters/ });

test('two players on phones bargain by letter, sign a loan, see it repaid, and read of a broken peace', async ({
  app,
}) => {
  const { referee, join, say } = await app.script(SCRIPT, 'The Glass Road');
  const [ash, brand] = [await join('W1', { viewport: PHONE }), await join('W2', { viewport: PHONE })];

  await go(brand, 'Orders');
  await ordersBox(brand).fill('letter to Ash: <b>Lend me</b> 4 Supplies, and you shall have peace.');
  await see(brand, 'A letter to Ash.');
  await file(brand, 'Save');
  await lettersLink(ash).getByText('1').waitFor();
  await go(ash, 'Letters');
  await inspect(ash, 'letters');
  await ash.getByRole('link', { name: /Brand.*1 unread/ }).click();
  await see(ash, '<b>Lend me</b> 4 Supplies');
  await expect.poll(() => lettersLink(ash).innerText()).toBe('Letters');

  await ordersBox(brand).fill('letter to Ash: <b>Lend me</b> 4 Supplies, and you shall have quiet.');
  await file(brand, 'Save');
  await see(ash, 'you shall have quiet.');
  expect(await ash.getByText('you shall have peace.').isVisible()).toBe(false);
  await ash.getByText('Corrected: see the earlier words').click();
  await see(ash, 'you shall have peace.');

  const words = ash.getByLabel('Write to Brand');
  await words.fill('Four now, and five back next turn.\nSign, and we are friends.');
  await press(ash, 'Attach an offer');
  const offer = ash.getByLabel('Offer or treaty');
  await offer.fill('I pay 4 Suplies now');
  await press(ash, 'Send');
  await see(ash, 'Did you mean Supplies?');
  expect([await offer.getAttribute('aria-invalid'), await words.inputValue()]).toEqual([
    'true',
    expect.stringContaining('Four now'),
  ]);
  await offer.fill('peace for 5 turns and I pay 4 Supplies now and Brand pays 5 Supplies on turn 2');
  await press(ash, 'Send');
  await see(ash, 'Awaiting an answer');

  await go(brand, 'Letters');
  await brand.getByRole('link', { name: /^Ash/ }).click();
  await brand.getByRole('button', { name: 'Accept' }).waitFor();
  await inspect(brand, 'conversation');
  await press(brand, 'Accept');
  await see(ash, 'Accepted');

  await say('resolve\nresolve');
  await go(ash, 'Reports');
  await ash.locator('.term', { hasText: /Brand.*\+5/ }).waitFor();
  await say(
    'renounce treaty with Brand\ndeclare war on Brand for Tarwick\nproclaim: A debt repaid buys nothing.',
    'W1',
  );
  await say('build Wells\nbuild Shrine', 'W3');

  await go(referee, 'Draft');
  await referee.getByText('Rewrite, reorder or strike').click();
  const item = (text: string) =>
    referee.getByRole('list', { name: 'The gazette’s items' }).getByRole('listitem').filter({ hasText: text });
  await press(item('Shrine'), 'Rewrite');
  await referee.getByLabel('Headline').fill('Cinder prays');
  await press(referee, 'Use these words');
  await item('Cinder prays').waitFor();
  await press(item('Cinder prays'), 'Move up');
  await referee.locator('.bh-proofs > li:nth-child(2)', { hasText: 'Cinder prays' }).waitFor();
  await press(item('A debt repaid'), 'Strike');
  await press(item('A debt repaid'), 'Restore');
  await item('A debt repaid').getByRole('button', { name: 'Strike' }).waitFor();
  await inspect(referee, 'gazette-proofs');
  await publish(referee);

  await go(brand, 'Reports');
  await brand.getByRole('tab', { name: 'Public' }).click();
  await brand.getByRole('heading', { name: 'Ash betrays Brand' }).waitFor();
  expect(await brand.locator('.bh-gazette h3').allTextContents()).toEqual(['Ash betrays Brand', 'Cinder prays']);
  await see(brand, 'A debt repaid buys nothing.');
  await inspect(brand, 'gazette');

  await say('resolve');
  await see(brand, 'Ash came against Tarwick');
  expect(await brand.getByText('precedence').first().isVisible()).toBe(false);
  await inspect(brand, 'gazette-battle');
  await say('end the game');
  const download = brand.waitForEvent('download');
  await brand.getByRole('link', { name: 'Download the chronicle' }).click();
  const chronicle = (await await brand.context().browser()?.newPage()) as Page;
  await chronicle.setContent(await readFile(await (await download).path(), 'utf8'));
  await chronicle.getByRole('link', { name: 'Ash betrays Brand' }).waitFor();
  expect(
    await chronicle.getByRole('img', { name: 'The map' }).evaluate((image: HTMLImageElement) => image.naturalWidth),
  ).toBeGreaterThan(0);
  await inspect(chronicle, 'chronicle');
  await chronicle.close();
}, 120_000);

test('a referee at a table writes to a group, and keeps a notebook', async ({ app }) => {
  const { referee, say } = await app.script('rules mass-combat\nreferee: add player Mara\n  add player Tobin');
  await go(referee, 'Letters');
  await referee.getByRole('link', { name: 'Write a letter' }).click();
  await referee.getByLabel('Your letter').fill('Bring dice on Friday.');
  await press(referee, 'Send');
  await see(referee, 'Say who the letter is for');
  await referee.reload();
  for (const name of ['Mara', 'Tobin']) await press(referee, name);
  await inspect(referee, 'new-letter');
  await press(referee, 'Send');
  await referee.getByRole('heading', { name: 'Mara and Tobin' }).waitFor();
  await see(referee.getByRole('list', { name: 'Letters' }), 'Bring dice on Friday.');

  await go(referee, 'Notebook');
  const note = referee.getByLabel('Note', { exact: true });
  await note.fill('Wants a duel with the troll king.');
  await referee.getByLabel('About').selectOption('Mara');
  await press(referee, 'Add the note');
  await expect.poll(() => note.inputValue()).toBe('');
  await note.fill('The river floods.');
  await referee.getByLabel('Remind me').check();
  await press(referee, 'Add the note');
  await see(referee.getByRole('region', { name: 'Still to come' }), 'The river floods.');
  await say('advance 2 weeks');
  await see(referee.getByRole('region', { name: 'Due now' }), 'The river floods.');
  await inspect(referee, 'notebook');
  await press(referee, 'Done: The river floods.');
  await see(referee, 'Done (1)');
});
