import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

const TURN_TWO = `rules blood-horizon
referee: add warlord Ash, Buzzards, Showman
  add warlord Brand, Scavvies, General
  start
  resolve
  setting firstWarTurn 9
  add warlord Dune, Scavvies, Builder, Scablands
  give Brand 5 Water
Ash: The drums sound over Rustfall.
  train 1 Militia`;

test('the referee sees what going back takes, and a player gets their orders back', async ({ app }) => {
  const { referee, join } = await app.script(TURN_TWO);
  const ash = await join('W1', { viewport: PHONE });
  await go(referee, 'History');
  await press(referee, 'Undo');
  const dialog = referee.getByRole('dialog');
  await expect.poll(() => dialog.innerText()).toMatch(/train 1 Militia\s+That is Ash's action/);
  await press(dialog, 'Cancel');

  await press(referee, 'Roll back');
  await dialog.getByText('Orders for Turn 2 from Ash').waitFor();
  await expect
    .poll(() => dialog.getByRole('list', { name: 'This will be taken back' }).innerText())
    .toBe('The results of Turn 1\ngive Brand 5 Water');
  await dialog.getByRole('checkbox', { name: 'setting firstWarTurn 9' }).uncheck();
  await dialog.getByLabel('Reason').fill('I missed a post');
  await inspect(referee, 'rollback-plan');
  await press(dialog, 'Roll back');
  await dialog.waitFor({ state: 'detached' });
  const history = referee.locator('.history > li:not([data-undone])');
  await expect.poll(() => history.first().innerText()).toContain('add warlord Dune');
  await expect.poll(() => history.nth(1).innerText()).toContain('Roll back to Turn 1');

  await ash.getByText("Ash's orders for Turn 2 are no longer filed").click();
  await expect
    .poll(() => ash.locator('.verbatim pre').first().innerText())
    .toBe('The drums sound over Rustfall.\ntrain 1 Militia');
  await inspect(ash, 'returned-orders');
});

test('a double tap on End turn plays one turn of a solo game', async ({ app }) => {
  const { join } = await app.script(
    'rules blood-horizon\nreferee: add warlord Ash, Buzzards, Showman\n  setting solo on\n  start',
  );
  const ash = await join('W1');
  await go(ash, 'Orders');
  const filings = [];
  ash.on('request', (request) => request.url().includes('/orders?') && filings.push(request));
  // The second tap comes at the worst moment: just as the next turn has been drawn.
  await ash.getByRole('button', { name: 'End turn' }).evaluate(async (button) => {
    const endTurn = () => [...document.querySelectorAll('button')].find((each) => each.textContent === 'End turn');
    button.click();
    while (document.querySelector('.campaign-stage strong').textContent === 'Turn 1')
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 50));
    endTurn().click();
  });
  await expect.poll(() => ash.getByRole('button', { name: 'End turn' }).getAttribute('aria-busy')).toBeNull();
  expect(filings).toHaveLength(1);
  expect(await ash.locator('.campaign-stage strong').innerText()).toBe('Turn 2');
});
