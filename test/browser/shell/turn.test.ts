import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../../support/browser.ts';
import { EXPLORING, THREE_WARLORDS } from './games.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const seat = (page, name) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem').filter({ hasText: name });
const report = (page) => page.getByRole('tabpanel').last();

const LOG = `Ash — Today at 9:14 PM
The dust settles over the hills.
build scavenger camp
biuld Marketplace
xX_Brand_Xx — Today at 9:20 PM
pass
Onlooker — Today at 9:31 PM
Good luck, all!`;

test('a pasted log is read, fixed, filed, published and copied', async ({ app }) => {
  const { referee, join } = await app.script(THREE_WARLORDS, 'The Long Drought');
  const ash = await join('W1', { viewport: PHONE });
  await go(ash, 'Reports');

  await referee.getByRole('link', { name: 'Paste a thread' }).click();
  await referee.getByLabel('A forum page or a Discord log').fill(LOG);
  await referee.getByText('3 posts read · 1 proposal open · 2 cannot be filed yet').waitFor();
  await inspect(referee, 'thread');
  const post = (author) => referee.getByRole('region', { name: author });
  await post('xX_Brand_Xx').getByLabel('File it for').selectOption('For Brand');
  await post('Onlooker').getByLabel('File it for').selectOption('Set it aside');
  await button(post('Ash'), 'Fix').click();
  await referee.getByLabel('The post').fill('build scavenger camp\nbuild Marketplace');
  await button(referee, 'Read it again').click();
  await referee.getByText('3 posts read', { exact: true }).waitFor();
  await referee.reload();
  await button(referee, 'File 2 posts').click();

  await seat(referee, 'Ash').getByText('Ready').waitFor();
  await seat(referee, 'Brand').getByText('Passing').waitFor();
  await seat(referee, 'Cinder').getByText('Missing').waitFor();
  await inspect(referee, 'desk');
  await button(referee, 'Orders of Cinder').click();
  await referee.getByLabel('Add orders').fill('send expedition\nbuild Fortress');
  await referee.getByRole('img', { name: 'Will fail:' }).waitFor();
  await inspect(referee, 'seat-orders');
  await button(referee, 'File as ready').click();
  await referee.getByText('Everyone has finished.').waitFor();

  await referee.getByRole('link', { name: 'Review the draft' }).click();
  await referee.getByRole('tab', { name: 'Ash' }).last().click();
  await report(referee).getByText('build Marketplace in P1').first().waitFor();
  const drafted = await report(referee).getByRole('heading').allTextContents();
  await button(referee, 'Publish').click();

  await referee.getByLabel('phpBB').check();
  await referee.getByRole('spinbutton', { name: 'Characters in a post' }).fill('600');
  await button(referee.getByRole('region', { name: 'Ash' }), 'Copy part 1').click();
  const copied = await referee.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^\[.*Turn 2: Ash[\s\S]*\(1\/\d+\)$/);
  expect(copied.length).toBeLessThanOrEqual(600);
  await referee.getByText('Show the text').first().click();
  await inspect(referee, 'posts');

  await ash.getByText('Turn 2, published').waitFor();
  await expect.poll(() => report(ash).getByRole('heading').allTextContents()).toEqual(drafted);
  await inspect(ash, 'report');
});

test('a draft holds still when orders change, takes a set die, and can be rolled back', async ({ app }) => {
  const { referee, join, say } = await app.script(EXPLORING);
  const cinder = await join('W3');
  await go(referee, 'Draft');
  await button(referee, 'Publish').waitFor();

  await say('build Marketplace', 'W2');
  await referee
    .getByRole('alert')
    .getByText(/These reports now differ: .*Brand/)
    .waitFor();
  expect(await button(referee, 'Publish').count()).toBe(0);
  await inspect(referee, 'draft-outdated');
  await button(referee, 'Show the new draft').click();

  const dice = referee.getByRole('region', { name: 'Dice' }).getByRole('button');
  const labels = () => dice.evaluateAll((all) => all.map((die) => die.ariaLabel));
  const [first, ...others] = await labels();
  const value = first.endsWith(': 1') ? 2 : 1;
  await dice.first().click();
  await referee.getByLabel('It shows', { exact: true }).fill(`${value}`);
  await inspect(referee, 'set-die');
  await button(referee, 'Set the die').click();
  await expect.poll(labels).toEqual([first.replace(/\d+$/, `${value}, set by you`), ...others]);
  await inspect(referee, 'draft');
  await button(referee, 'Publish').click();
  await cinder.getByText('Turn 4', { exact: true }).first().waitFor();

  await go(referee, 'History');
  await button(referee, 'Roll back').click();
  const confirm = button(referee.getByRole('dialog'), 'Roll back');
  await confirm.click();
  await referee.getByText('Give a reason. Everyone will read it.').waitFor();
  await inspect(referee, 'rollback');
  await referee.getByLabel('Reason').fill('I missed a post');
  await confirm.click();
  await referee.getByText(/Taken back by entry/).waitFor();
  await inspect(referee, 'history');
  await cinder
    .getByText(/rolled the game back to Turn 3[\s\S]*I missed a post/)
    .first()
    .waitFor();
  await inspect(cinder, 'rolled-back');
});

test('a draft that went stale unnoticed is not published', async ({ app }) => {
  const { referee, say } = await app.script(THREE_WARLORDS);
  await referee.route('**/events{,/next}?*', (route) => route.abort());
  await referee.reload();
  await go(referee, 'Draft');
  await button(referee, 'Publish').waitFor();
  await referee.waitForFunction(() => !document.querySelector('[aria-busy]'));
  await say('build Marketplace', 'W1');
  await button(referee, 'Publish').click();
  await referee.getByText('Orders changed since that draft, for Ash.').waitFor();
  await button(referee, 'Show the new draft').waitFor();
});
