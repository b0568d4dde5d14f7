import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../../support/browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

const SKIRMISH = `rules annulus
referee: unlock Archer
  add base Highwater: Vitality 4, Influence 4, 40 Dosh, every facility
  add troop Amazons at Highwater: Archer 5, attack Longbow reach 20 damage 2d4
  raise Amazons
  add creature Troll: size 7, pools 90/90/90, attack Club reach 1 damage 1
  start session
  start fight Skirmish on 8 by 6
  place Amazons at B2
  place Troll at D2
  begin
`;

test('real dice are asked for one by one, and an undo shows in everyone’s log', async ({ app }) => {
  const { referee, join } = await app.script(SKIRMISH);
  const spectator = await join('spectator', { viewport: PHONE });
  await go(spectator, 'Log');

  await go(referee, 'Commands');
  await button(referee, 'Real dice').click();
  await referee.getByRole('textbox', { name: 'Commands' }).fill('attack Troll with Longbow');
  await button(referee, 'Run').click();
  const roll = async (face) => {
    await referee.getByLabel('The die shows').fill(face);
    await referee.keyboard.press('Enter');
  };
  await roll('5');
  await referee.getByText('The most is 4.').waitFor();
  await roll('3');
  await referee.getByText('So far').waitFor();
  await inspect(referee, 'real-dice');
  await roll('1');
  await referee.getByText('Done', { exact: true }).waitFor();
  const dice = await referee.getByRole('main').locator('.callout .die title').allTextContents();
  expect(dice).toEqual(['d4: 3, rolled at the table', 'd4: 1, rolled at the table']);

  const attack = spectator.getByRole('article').filter({ hasText: 'Longbow' });
  await attack.waitFor();
  await button(referee, 'Undo').click();
  await attack.getByText('Taken back').waitFor();
  await inspect(spectator, 'log');
});
