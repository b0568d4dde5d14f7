import { expect } from 'vitest';
import { go, inspect, test } from '../support/browser.ts';
import { file, ordersBox, see } from './blood-horizon/steps.ts';

const GAME = `rules blood-horizon
referee: add warlord Ash, Scavvies, General, Scorched Hills
referee: add warlord Brand, Buzzards, Builder, Scablands
referee: start at turn 4
referee: give Ash 1 Warriors
referee: place Wells in P2
`;

test('the screens say what a battle, a trade and the end of the game come to', async ({ app }) => {
  const { join, say } = await app.script(GAME);
  const ash = await join('W1');
  await see(ash, 'leaves out new land and battles');
  await go(ash, 'Orders');
  await ordersBox(ash).fill('declare war for P2\ngive 1 Militia to Brand');
  await ash.getByRole('tab', { name: 'War' }).click();
  const war = ash.getByRole('region', { name: 'The war for P2' });
  await see(war, "P2 is Brand's last home and cannot be taken");
  await see(war, 'What would it take to plunder P2?');
  const warriors = war
    .getByRole('list', { name: 'Line of battle' })
    .getByRole('listitem')
    .filter({ hasText: 'Warriors' });
  expect((await warriors.getByTitle('Strength').innerText()).trim()).toBe('3');

  await file(ash, 'Save');
  await say('accept 1 Militia from Ash', 'W2');
  await see(ash, 'Your trade with Brand is agreed');
  await see(ash, 'Brand has agreed');
  await inspect(ash, 'bh-agreed-and-odds');
  await go(ash, 'Realm');
  await see(ash, 'Brand has agreed to your trade');

  await say('end game');
  await see(ash, 'Brand wins.');
});
