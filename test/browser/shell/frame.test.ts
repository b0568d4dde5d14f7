import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../../support/browser.ts';
import { screenshot, seriousFaults } from '../../support/inspect.ts';
import { THREE_WARLORDS } from './games.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const shut = (page) => page.getByRole('heading', { name: 'This campaign is closed to you' }).waitFor();

async function run(page, commands) {
  await page.getByRole('textbox', { name: 'Commands' }).fill(commands);
  await page.keyboard.press('Control+Enter');
}

/** Presses Tab until the control has the focus. */
async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}.`);
}

test('a link that is reissued or revoked closes the tabs that it opened', async ({ app }) => {
  const { referee } = await app.create('blood-horizon');
  const shown = () => referee.getByRole('region', { name: 'Players' }).locator('pre').innerText();
  await go(referee, 'Links');
  await button(referee, 'Invite a player').click();
  const first = await shown();
  const player = await app.visit(first);
  await player.getByText('Live').waitFor();
  await inspect(referee, 'links');

  await button(referee, 'Reissue the link of Seat W1').click();
  await button(referee, 'Reissue').click();
  await shut(player);
  await inspect(player, 'shut');
  await expect.poll(shown).not.toBe(first);
  await player.goto(await shown());
  await player.getByText('Live').waitFor();

  await button(referee, 'Revoke the link of Seat W1').click();
  await button(referee, 'Revoke').click();
  await shut(player);
});

test('a referee who reissues their own link stays in', async ({ app }) => {
  const referee = await (await app.create('blood-horizon')).join('referee');
  await go(referee, 'Links');
  await button(referee, 'Reissue the link of Referee').click();
  await button(referee, 'Reissue').click();
  await referee.locator('pre').waitFor();
  await button(referee, 'Invite a player').click();
  await button(referee, 'Revoke the link of Seat W1').waitFor();
  await referee.getByText('Live').waitFor();
});

test('a page says that it is offline, and catches up when it is back', async ({ app }) => {
  const { join, say } = await app.script(THREE_WARLORDS);
  const ash = await join('W1', { viewport: PHONE });
  await go(ash, 'Reports');
  await ash.getByText('Live', { exact: true }).waitFor();
  await ash.context().setOffline(true);
  await ash.getByText('The connection is lost').waitFor();
  await go(ash, 'Rules');
  await ash.getByText('Muster cannot be reached').waitFor();
  await inspect(ash, 'offline');

  await say('resolve');
  await ash.context().setOffline(false);
  await ash.getByText('Turn 2', { exact: true }).waitFor();
  await ash.getByRole('navigation', { name: 'Sections' }).waitFor();
  await ash.getByText('The connection is lost').waitFor({ state: 'detached' });
});

test('a screen whose script did not arrive says so, and leaves the others working', async ({ app }) => {
  const { join } = await app.script(THREE_WARLORDS);
  const ash = await join('W1');
  await go(ash, 'Orders');
  await ash.getByRole('heading', { level: 1, name: 'Orders' }).waitFor();
  await ash.route('**/assets/*.js', (route) => route.abort());
  await go(ash, 'Rules');
  await ash.getByText('This screen could not be fetched').waitFor();
  await go(ash, 'Orders');
  await ash.getByRole('heading', { level: 1, name: 'Orders' }).waitFor();

  await ash.unroute('**/assets/*.js');
  await go(ash, 'Rules');
  await button(ash, 'Reload').click();
  await ash.getByRole('navigation', { name: 'Sections' }).waitFor();
});

test('what changes while the stream is down is shown when it is back', async ({ app }) => {
  const { join, say } = await app.script(THREE_WARLORDS);
  const spectator = await join('spectator');
  await spectator.route('**/events{,/next}?*', (route) => route.abort());
  await spectator.reload();
  await go(spectator, 'Reports');
  await spectator.getByText('Turn 1, published').waitFor();
  await say('resolve');
  await spectator.getByLabel('Where the game stands').getByText('Turn 2').waitFor();
  await spectator.unroute('**/events{,/next}?*');
  await spectator.getByText('Turn 2, published').waitFor();
});

test('by post, undo says whose action it would take back', async ({ app }) => {
  const { referee } = await app.script(`${THREE_WARLORDS}Ash: build Marketplace`);
  await go(referee, 'History');
  await button(referee, 'Undo').click();
  await referee.getByRole('dialog').getByText('Ash: build Marketplace').waitFor();
  await button(referee, 'Undo it').click();
  await referee.getByText(/Taken back by entry/).waitFor();
});

test('a refused command keeps its text, and one whose answer is lost acts once', async ({ app }) => {
  const { referee } = await app.script(THREE_WARLORDS);
  await go(referee, 'Commands');
  await run(referee, 'give Ash 2 Veterans\ngive Ahs 1 Militia');
  await referee.getByRole('alert').getByText('Did you mean Ash?').waitFor();
  await inspect(referee, 'commands');
  await referee.reload();
  await expect.poll(() => referee.getByRole('textbox', { name: 'Commands' }).inputValue()).toContain('give Ahs');

  const loseTheAnswer = (route) => route.fetch().then(() => route.abort());
  await referee.route('**/commands?*', loseTheAnswer, { times: 1 });
  await run(referee, 'give Ash 2 Veterans');
  await referee.getByText('Done', { exact: true }).waitFor();
  await go(referee, 'History');
  await referee.getByText('Created the campaign').waitFor();
  expect(await referee.getByText('give Ash 2 Veterans').count()).toBe(1);
});

test('the rulebook narrows to what is searched for', async ({ app }) => {
  const spectator = await (await app.script(THREE_WARLORDS)).join('spectator', { viewport: PHONE });
  await go(spectator, 'Rules');
  await spectator.getByRole('rowheader', { name: 'Militia' }).first().waitFor();
  await spectator.getByLabel('Search the rules').fill('scavenger camps');
  await spectator.getByRole('rowheader', { name: 'Militia' }).first().waitFor({ state: 'detached' });
  await spectator.getByRole('rowheader', { name: 'Scavenger Camp' }).first().waitFor();
  await inspect(spectator, 'rules-search');
  await spectator.getByLabel('Search the rules').fill('xylophone');
  await spectator.getByText('No rule matches').waitFor();
});

test('on a phone, every screen is reached from the bar', async ({ app }) => {
  const referee = await (await app.script(THREE_WARLORDS)).join('referee', { viewport: PHONE });
  await button(referee, 'More').click();
  expect(await seriousFaults(referee)).toEqual([]);
  await screenshot(referee, 'more-375');
  const entries = referee.getByRole('dialog').getByRole('link');
  expect((await entries.allInnerTexts()).slice(0, 4).join()).toMatch(/^Desk.*Thread,Draft,Posts$/s);
  expect(await entries.count()).toBeLessThanOrEqual(12);
  await referee.getByRole('dialog').getByRole('link', { name: 'Reports' }).click();
  await expect.poll(() => referee.getByRole('dialog').count()).toBe(0);
  await referee.getByRole('navigation', { name: 'In Reports' }).getByRole('link', { name: 'History' }).click();
  await referee.getByRole('heading', { name: 'History' }).waitFor();
  expect(referee.url()).toMatch(/\/referee\/history$/);
  await inspect(referee, 'section-tabs');
});

test('a turn can be run by keyboard alone', async ({ app }) => {
  const { referee } = await app.script(THREE_WARLORDS);
  const press = async (control) => {
    await tabTo(referee, control);
    await referee.keyboard.press('Enter');
  };
  await press(button(referee, 'Orders of Ash'));
  await referee.keyboard.type('build Marketplace');
  await press(button(referee, 'File as ready'));
  await referee.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(() => referee.evaluate(() => document.activeElement.ariaLabel)).toBe('Orders of Ash');
  await press(referee.getByRole('link', { name: 'Review the draft' }));
  await press(button(referee, 'Publish'));
  await press(referee.getByRole('region', { name: 'Public' }).getByRole('button').first());
  await expect.poll(() => referee.evaluate(() => navigator.clipboard.readText())).toContain('Turn 2');
});
