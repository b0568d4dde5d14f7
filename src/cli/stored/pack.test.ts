import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  file,
  muster,
  refusal,
  scratch,
  startWastes,
  useScratchFolder,
  wastes,
} from '../../../test/support/command-line.ts';

useScratchFolder();

const pack = (command, ...args) => muster('pack', command, 'Wastes', ...args);
const DEARER = 'units:\n  Militia: { upkeep: 2 Supplies }';

test('a pack is previewed, applied, exported, and taken up by a new campaign', async () => {
  await startWastes();
  const path = file('dearer.yaml', DEARER);
  expect((await pack('preview', path)).out).toMatch(/Ash.*Upkeep, before waivers\W+1 Water\W+2 Supplies/s);
  expect((await pack('export')).out).not.toMatch('Militia');

  expect((await pack('apply', path)).err).toMatch('as the next turn opens');
  expect((await wastes('rulebook')).out).toMatch('Militia is changed');
  await pack('export', scratch('ours.yaml'));
  await muster('new', 'Twin', '--pack', scratch('ours.yaml'));
  expect((await muster('rulebook', 'Twin')).out).toMatch('Militia (house)');
});

test("a pack is checked without a campaign, and Muster's own by name", async () => {
  expect((await muster('pack', 'check', 'medieval-realm')).out).toMatch('is a sound pack for Blood Horizon');
  expect(await muster('pack', 'check', file('bad.yaml', 'rules: annulus\nsettings:\n  drilFee: 1'))).toEqual(
    refusal('bad.yaml:3: settings.drilFee: There is no setting called "drilFee". Did you mean drillFee?'),
  );
  expect(await muster('pack', 'check', file('big.yaml', '#'.repeat(1_100_000)))).toEqual(refusal('the limit is 1 MB'));
  expect(JSON.parse((await muster('pack', 'schema', 'mass-combat')).out).properties).toHaveProperty('gear');
});

test('a new name that nearly spells an old one draws a warning', async () => {
  await startWastes();
  const path = file('slip.yaml', 'buildings:\n  Barraks: { cost: 3 Supplies }\n  Distillery: { cost: 3 Supplies }');
  const warning = '"Barraks" is a new building. Did you mean Barracks?';
  expect((await muster('pack', 'check', path)).err).toBe(`Warning: ${warning}\n`);
  expect((await pack('preview', path)).out).toContain(warning);
});

test.each([
  ['replace: [sizes]', 'sizes: This cannot be left empty.'],
  ['sizes:\n  Medium: { headcount: 5000 }', 'sizes.Medium: Colossal has 2000 troops'],
])('mass combat refuses %j', async (changes, message) => {
  expect(await muster('pack', 'check', file('bad.yaml', `rules: mass-combat\n${changes}`))).toEqual(refusal(message));
});

test("a script's pack is found beside the script, and a fault names both lines", async () => {
  mkdirSync(scratch('game'));
  const script = file('game/play.muster', 'rules blood-horizon\npack "our rules.yaml"');
  expect(await muster('run', script)).toEqual(refusal('play.muster:2: Cannot read'));
  file('game/our rules.yaml', 'settings:\n  armyLimit: many');
  expect(await muster('run', script)).toEqual(refusal('play.muster:2: our rules.yaml:2: settings.armyLimit: "many"'));
  file('game/our rules.yaml', 'settings:\n  armyLimit: 9');
  expect(JSON.parse((await muster('run', script, '--json')).out).world.pack.settings.armyLimit).toBe(9);
  expect((await wastes('new', '--script', script)).code).toBe(0);
  expect((await pack('export')).out).toMatch('armyLimit: 9');
});
