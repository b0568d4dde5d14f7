import { expect } from 'vitest';
import { go, inspect, test } from '../support/browser.ts';
import { answers, file, press, see } from './blood-horizon/steps.ts';

const GAME = `rules blood-horizon
referee: preset complete
referee: setting eventChance 0
referee: setting titleScore 14
referee: add warlord Ash, Scavvies, General, Scorched Hills
referee: add warlord Brand, Buzzards, Builder, Scablands
referee: add warlord Cinder, Doomsayers, Expert, Scablands
referee: place Fortress in P2
referee: place Monastery in P2
referee: start
referee: set Ash stock 10 Supplies, 3 Water
referee: give Ash 2 Raiders
referee: play Plague on Ash
referee: start war by Cinder for P2
referee: add Ash to the attackers at P2
referee: set the ground at P2 to Dunes and the weather to Killing Heat
`;

test('a player answers an event, reads the ground, places their own units and sees the end coming', async ({ app }) => {
  const ash = await (await app.script(GAME)).join('W1');
  await go(ash, 'Orders');
  await ash.getByRole('tab', { name: 'War' }).click();
  await see(ash, 'Killing Heat: the battle is judged after round 3.');
  await inspect(ash, 'bh-dilemma-and-ally');

  await press(ash, 'Add: answer Plague with Quarantine');
  await press(ash, 'Change the answer');
  await press(ash, 'Add: answer Plague with Pay the Healers');
  await ash.getByRole('radio', { name: 'Rear' }).check();
  await file(ash, 'Ready');
  await expect.poll(() => answers(ash)).toEqual(['answer Plague with Pay the Healers', 'take the rear at P2']);

  await go(ash, 'World');
  await see(ash, 'Brand claims the title, and wins at the end of turn 4');
  await inspect(ash, 'bh-title-claimed');
});
