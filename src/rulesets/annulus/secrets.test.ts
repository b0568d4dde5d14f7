import { expect, test } from 'vitest';
import { ASH, BRIAR, fight } from '../../../test/support/annulus.ts';
import { SPECTATOR } from '../../engine/people.ts';
import { run } from '../../engine/run.ts';
import { annulus } from './index.ts';

const battle = (secret) =>
  fight(
    `add creature ${secret}: size 6\ngive Camp ${secret.length} Dosh for ${secret}\nset Raiders Mojo ${secret.length}
     place Amazons at C3\nplace Raiders at C5`,
    `armour 1, ability ${secret}, attack ${secret} reach 1 damage ${secret.length}`,
  );

test.each([ASH, BRIAR, SPECTATOR])("the referee's secrets make no difference to %j", (viewer) => {
  const [one, other] = [battle('Dragon'), battle('Lich')];
  expect(one.view(viewer)).toEqual(other.view(viewer));
  expect(annulus.known(one.state, viewer)).toEqual(annulus.known(other.state, viewer));
  expect(one.view()).not.toEqual(other.view());
});

test('everyone sees the map, and only owners see their books unless those are open', () => {
  const table = battle('Dragon');
  const names = (viewer) => table.view(viewer).bases.map(({ name }) => name);
  expect(table.view(SPECTATOR).fight.combatants).toMatchObject([{ attacks: [] }, { name: 'Raiders', armour: 1 }]);
  expect([names(ASH), names(BRIAR)]).toEqual([['Keep'], []]);
  table.say('setting openBooks on');
  expect(names(BRIAR)).toEqual(['Keep']);
  expect(table.refusal('drill Axemen', BRIAR)).toBe('You command no such unit.');
});

test('the real rules run on what a player knows, to the same result', () => {
  const table = battle('Dragon');
  const state = annulus.stateSchema.parse(annulus.known(table.state, ASH));
  const { told } = run(annulus, { ...table.game, state }, ASH, annulus.read(state, ASH, 'attack Raiders'));
  expect(told).toEqual(table.say('attack Raiders', ASH).told);
});
