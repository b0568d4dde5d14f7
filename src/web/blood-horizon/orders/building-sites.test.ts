import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { describeSite, likeliestSite } from './building-sites.ts';

test('the Build tab opens where something can be built, and says so of each province', () => {
  const game = new Wasteland({ Ash: { stock: { Supplies: 2 }, home: ['Wells', 'Wells'] } });
  const found = game.land('Ash', 'Scablands');
  const [{ pack }, ash] = [game.world, game.warlord('Ash')];
  expect(likeliestSite(pack, ash).id).toBe(found);
  expect(ash.provinces.map((province) => describeSite(pack, ash, province).split(': ')[1])).toEqual([
    'full',
    '3 free slots, 1 choice',
  ]);

  game.province('P1').buildings[1].pillagedOn = 4;
  expect(likeliestSite(pack, ash).id).toBe('P1');
  expect(describeSite(pack, ash, ash.provinces[0])).toMatch(/1 to repair/);
});
