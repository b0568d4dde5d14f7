import { beforeEach, expect, test } from 'vitest';
import { json, muster, refusal, startWastes, useScratchFolder, wastes } from '../../../test/support/command-line.ts';

useScratchFolder();
beforeEach(startWastes);

test("the map is an SVG file of the present, and a past turn's never changes", async () => {
  const first = await wastes('map', '--turn', '1');
  await wastes('resolve');
  await wastes('referee', 'give Ash province Scablands named Salt Flats');
  await wastes('referee', 'swap P1 and P2');
  expect((await wastes('map')).out).toMatch(/^<svg xmlns=.*Wastes · Turn 2.*>Salt Flats<.*<\/svg>\n$/);
  expect(await wastes('map', '--turn', '1')).toEqual(first);
  expect((await json('map')).lands.at(-1)).toMatchObject({ name: 'Salt Flats', owner: 'W1' });
});

test('a turn that has no map is refused', async () => {
  expect(await muster('map', 'Wastes', '--turn', '9')).toEqual(refusal('no map of turn 9'));
});
