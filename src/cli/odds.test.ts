import { expect, test } from 'vitest';
import { muster } from '../../test/support/command-line.ts';

const SLOW = { timeout: 60_000 };

test.each([
  ['1 Militia', '1 Militia', '', '48.3188 3.3624 48.3188'],
  ['5 Warriors', '5 Warriors', '', '42.2190 15.5620 42.2190'],
  ['5 Conscripts', '5 Fanatics', '', '53.1886 0.3842 46.4272'],
  ['3 Warriors, 2 Sharpshooters', '5 Warriors', '', '41.2097 11.2402 47.5502'],
  ['5 Warriors', '5 Warriors', '--edge attacker', '48.7344 15.2443 36.0213'],
  ['5 Warriors', '5 Warriors', '--general attacker', '69.1840 11.6730 19.1430'],
  ['5 Warriors', '1 Militia, 2 Warriors', '--fortification 2', '22.6267 13.1101 64.2632'],
  ['5 War Rigs', '5 Warriors', '--garrison Militia --general attacker --fortification 2', '59.1477 13.3506 27.5017'],
])('odds of %s against %s %s', SLOW, async (attackers, defenders, flags, percents) => {
  const { out } = await muster('odds', attackers, defenders, '--json', ...flags.split(' ').filter(Boolean));
  const { win, draw, lose } = JSON.parse(out);
  expect([win, draw, lose].map((chance) => (chance * 100).toFixed(4)).join(' ')).toBe(percents);
});

test.each([
  [['odds', '5 Warriors', '5 Warriors'], 'The attackers win 42.2190%, draw 15.5620% and lose 42.2190%.'],
  [['odds', '5 Militia', '9 Veterans', '--defender-withdraws', '1', '--attacker-withdraws', 'never'], 'Dies'],
  [['odds', 'Raiders', 'nothing', '--raid', '--pillage', 'Wells'], 'Wells, for 1 Supplies  100.0%'],
  [['advise', 'line', 'Fanatics, Conscripts', '2 Warriors'], 'From the front: 1 Conscripts, 1 Fanatics.'],
  [['advise', 'force', 'nothing', '--chance', '90'], 'Train 1 Militia'],
  [['army-odds', 'examples/armies.yaml', '2 town levy', 'Great Host', '-n', '50'], 'Counted from 50 battles'],
])('%j', SLOW, async (args, text) => {
  expect(await muster(...args)).toEqual({ code: 0, out: expect.stringContaining(text), err: '' });
});

test.each([
  [['odds', '5 Warriors'], 2, 'missing required argument'],
  [['odds', 'Militia', 'Militia', '--general', 'me'], 2, 'attacker, defender or both'],
  [['odds', '5 Knights', 'Militia'], 1, 'Knights'],
  [['advise', 'force', 'Militia', '--chance', '1'], 2, '1% or 100%'],
  [['army-odds', 'examples/armies.yaml', 'Ogres', 'Trolls'], 1, 'Ogres'],
])('%j is refused', SLOW, async (args, code, message) => {
  expect(await muster(...args)).toEqual({ code, out: '', err: expect.stringContaining(message) });
});
