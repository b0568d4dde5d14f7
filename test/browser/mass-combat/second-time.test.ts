import { expect } from 'vitest';
import { go, inspect, test } from '../../support/browser.ts';
import { button, field, link, region, square, submit, token } from './steps.ts';

const WAR = `rules mass-combat
referee: add colony Ashford: ruler 10, population 9,000, treasury 100
  give Ashford army Foot: 100 Regular Soldier 3
  give Ashford army Rebels: 100 Regular Soldier 3
  give Ashford army Lurkers: 100 Regular Soldier 3`;

const BATTLE = `${WAR}
  open battle Ford: 8 by 5, North against South
  deploy Foot for North at A1
  deploy Rebels for South at H5
dice 20 1
referee: begin
  move first`;

test('a reinforcement arrives only once its square is chosen', async ({ app }) => {
  const { referee, join } = await app.script(BATTLE);
  const spectator = await join('spectator');
  await referee.getByRole('tab', { name: 'Deploy' }).click();
  await button(referee, 'Deploy Lurkers for South').click();
  await inspect(referee, 'mc-reinforcement');
  await square(referee, 'D1').click();
  const log = region(spectator, 'Log');
  await log.getByText('Lurkers stands on D1').waitFor();
  expect(await log.getByText(/Lurkers/).count()).toBe(1);
  await token(spectator, 'Lurkers').waitFor();
});

test('"HP and Morale" keeps to its army, and leaves alone the damage that lands while it is open', async ({ app }) => {
  const { referee, say } = await app.script(BATTLE);
  await referee.getByRole('tab', { name: 'Deploy' }).click();
  await button(referee, 'HP and Morale').click();
  await field(referee, 'Morale').fill('2');
  await inspect(referee, 'mc-adjust');
  await say('set Foot hp 9\ndone');
  await referee.getByText('South: Rebels may move').waitFor();
  await submit(referee, 'Adjust');
  await region(referee, 'Log').getByText('The referee changes Foot: Morale from +0 to +2.').waitFor();
  await region(referee, 'North').getByText('9/15').waitFor();
});

test('Spend, pressed again after its answer was lost, charges once', async ({ app }) => {
  const { referee } = await app.script(WAR);
  await go(referee, 'Colonies');
  await button(referee, 'Add an entry').click();
  await field(referee, 'BP').fill('7');
  await inspect(referee, 'mc-spend');
  await referee.route('**/commands*', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(referee.getByRole('dialog'), 'Spend').click();
  await referee
    .getByRole('dialog')
    .getByText(/Muster cannot be reached/)
    .waitFor();
  await referee.unrouteAll();
  await submit(referee, 'Spend');
  await referee.reload();
  await referee.getByRole('row', { name: /Spent.* -7 93$/ }).waitFor();
  expect(await referee.getByRole('row', { name: /Spent/ }).count()).toBe(1);
});

test('a half-built army can be had back after "Start again", or after another is opened over it', async ({ app }) => {
  const page = await app.visit('/tools/army');
  await field(page, 'Army name').fill('Rangers');
  await button(page, 'Keep this army').click();
  for (const discard of ['Start again', 'Edit Rangers']) {
    await field(page, 'Army name').fill(`Before ${discard}`);
    await button(page, discard).click();
    await button(page, 'Undo').last().click();
    await expect.poll(() => field(page, 'Army name').inputValue()).toBe(`Before ${discard}`);
  }
  await button(page, 'Keep this army').click();
  await region(page, 'Before Edit Rangers').waitFor();
  await region(page, 'Rangers').waitFor();
});

test('in a campaign too, and a half-made redesign outlasts a visit to another screen', async ({ app }) => {
  const { referee } = await app.script(WAR);
  await go(referee, 'Armies');
  await link(referee, 'Raise an army').click();
  await field(referee, 'Army name').fill('Rangers');
  await button(referee, 'Start again').click();
  await button(referee, 'Undo').last().click();
  await expect.poll(() => field(referee, 'Army name').inputValue()).toBe('Rangers');

  const redesign = async () => {
    await go(referee, 'Armies');
    await link(referee, 'Foot').click();
    await link(referee, 'Redesign').click();
  };
  await redesign();
  await field(referee, 'Headcount').fill('321');
  await redesign();
  await expect.poll(() => field(referee, 'Headcount').inputValue()).toBe('321');
});
