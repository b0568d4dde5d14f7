import { expect } from 'vitest';
import { go, inspect, test } from '../../support/browser.ts';
import { press, see } from '../blood-horizon/steps.ts';

const SCRIPT = `rules blood-horizon
referee: add warlord Ash, Buzzards, Builder
referee: add warlord Brand, Blackthumbs, General
referee: start
referee: set Ash stock 5 Supplies, 5 Scrap`;

async function opened(app, title) {
  const hosted = await app.script(SCRIPT);
  const { id, referee } = hosted;
  await go(referee, 'Edit');
  await press(referee, title);
  const form = referee.getByRole('dialog', { name: title });
  const world = async () => (await (await referee.request.get(`/api/campaigns/${id}`)).json()).view.world;
  return { ...hosted, form, world, ash: async () => (await world()).warlords[0] };
}

const amount = (form, name) => form.getByRole('spinbutton', { name, exact: true });

/** Commands reach the server, and their answers are lost, until the returned function is called. */
async function loseAnswers(page) {
  await page.route('**/commands?*', async (route) => {
    await route.fetch();
    await route.abort();
  });
  return () => page.unroute('**/commands?*');
}

test('"Set a stock" keeps what a turn brought while it was open', async ({ app }) => {
  const { form, say, ash } = await opened(app, 'Set a stock');
  await amount(form, 'Water').fill('4');
  await say('resolve');
  const { stock } = await ash();
  expect(stock.Supplies).not.toBe(5);
  await expect.poll(() => amount(form, 'Supplies').inputValue()).toBe(`${stock.Supplies}`);
  await press(form, 'Set a stock');
  await form.waitFor({ state: 'detached' });
  expect((await ash()).stock).toEqual({ ...stock, Water: 4 });
});

test('a figure that was typed over, and has changed since, holds the form back once', async ({ app }) => {
  const { referee, form, say, ash } = await opened(app, 'Set a stock');
  await amount(form, 'Scrap').fill('6');
  await say('give Ash 3 Scrap, 1 Water');
  await expect.poll(() => amount(form, 'Water').inputValue()).toBe('1');
  await press(form, 'Set a stock');
  await see(form, 'Scrap changed from 5 to 8.');
  await inspect(referee, 'command-form-overtaken');
  expect((await ash()).stock.Scrap).toBe(8);
  await press(form, 'Set a stock');
  await form.waitFor({ state: 'detached' });
  expect((await ash()).stock).toMatchObject({ Scrap: 6, Water: 1 });
});

test('a form sends only what was touched, and stays on its subject', async ({ app }) => {
  const { referee, form, say, world } = await opened(app, 'Change a province');
  await form.getByLabel('Name', { exact: true }).fill('Salt Flats');
  // Brand's province now heads the list.
  await say('give Brand P1\nset P1 explored 2');
  await expect.poll(() => amount(form, 'Turns of exploring so far').inputValue()).toBe('2');
  const sending = referee.waitForRequest('**/commands?*');
  await press(form, 'Change a province');
  expect((await sending).postDataJSON().command).toEqual({ type: 'set province', province: 'P1', name: 'Salt Flats' });
  await form.waitFor({ state: 'detached' });
  expect((await world()).warlords[1].provinces.map(({ name }) => name)).toEqual([null, 'Salt Flats']);
});

test('Escape keeps what was typed, and Cancel discards it', async ({ app }) => {
  const { referee, form } = await opened(app, 'Add narration');
  const words = form.getByLabel('Narration', { exact: true });
  await words.fill('A red storm crosses the flats.');
  await referee.keyboard.press('Escape');
  await form.waitFor({ state: 'detached' });
  await press(referee, 'Add narration');
  expect(await words.inputValue()).toBe('A red storm crosses the flats.');
  await press(form, 'Cancel');
  await press(referee, 'Add narration');
  expect(await words.inputValue()).toBe('');
});

test('a form or a button that is pressed again after a lost answer acts once', async ({ app }) => {
  const { referee, form, ash } = await opened(app, 'Give');
  await amount(form, 'Scrap').fill('2');
  let reconnect = await loseAnswers(referee);
  await press(form, 'Give');
  await see(form, 'Muster cannot be reached.');
  await reconnect();
  await press(form, 'Give');
  await form.waitFor({ state: 'detached' });
  expect((await ash()).stock.Scrap).toBe(7);

  // This command moves the step on, so the second press names another.
  await go(referee, 'Commands');
  const box = referee.getByLabel('Commands', { exact: true });
  await box.fill('resolve');
  reconnect = await loseAnswers(referee);
  await press(referee, 'Run');
  await see(referee, 'Muster cannot be reached.');
  await reconnect();
  await press(referee, 'Run');
  await see(referee, 'Done');
  await see(referee.getByRole('region', { name: 'Where the game stands' }), 'Turn 2');

  // Once it is answered, the same command is a new one.
  await box.fill('resolve');
  await press(referee, 'Run');
  await see(referee.getByRole('region', { name: 'Where the game stands' }), 'Turn 3');
});

test('the command box offers ways to finish a line, and the manual opens any form', async ({ app }) => {
  const { referee } = await app.script(SCRIPT);
  await go(referee, 'Commands');
  await referee.getByLabel('Commands', { exact: true }).fill('ret');
  await see(referee.getByRole('list', { name: 'Ways to finish it' }), 'retire WARLORD');
  await referee.locator('summary', { hasText: 'Wars' }).click();
  await inspect(referee, 'command-manual');
  await press(referee, 'Start a war');
  await press(referee.getByRole('dialog'), 'Start a war');
  await see(referee, 'Ash is at war with Brand for P2');
});

test('a typed command that a rule objects to can be overruled, and keeps its audience', async ({ app }) => {
  const { referee } = await app.script('rules mass-combat\nreferee: add colony Ashford: ruler 5, population 9,000');
  await go(referee, 'Commands');
  const box = referee.getByLabel('Commands', { exact: true });
  await box.fill('disband Nobody');
  await press(referee, 'Run');
  await see(referee, 'There is no army called');
  expect(await referee.getByRole('button', { name: 'Overrule' }).count()).toBe(0);

  await box.fill('raise Giants: 100 Regular Soldier 15 because of a pact (tell nobody)');
  await press(referee, 'Run');
  await press(referee, 'Overrule');
  const form = referee.getByRole('dialog', { name: 'Overrule' });
  await form.getByLabel('Reason').fill('they owe a debt');
  await inspect(referee, 'command-overrule');
  const sending = referee.waitForRequest('**/commands?*');
  await press(form, 'Overrule');
  expect((await sending).postDataJSON().text).toContain('(tell nobody)');
  await see(referee, 'The referee overruled: of a pact because they owe a debt');
  expect(await box.inputValue()).toBe('');
});
