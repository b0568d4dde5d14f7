import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseDice } from '../src/language/dice.ts';
import { splitThread } from '../src/language/thread.ts';
import { withPackFile } from '../src/packs/file.ts';
import { rulesetNamed } from '../src/rulesets/index.ts';
import { readArmies } from '../src/rulesets/mass-combat/files/read.ts';
import { parseScript } from '../src/script/parse.ts';
import { playScript } from '../src/script/play.ts';
import { file, muster, refusal, useScratchFolder } from './support/command-line.ts';
import { Wasteland } from './support/wasteland.ts';

const KB = 1024;
const MB = 1024 * KB;

/** Fills the text out with a comment. */
const padded = (text, bytes) => `${text}\n#`.padEnd(bytes, '.');

const numbered = (count, write) => Array.from({ length: count }, (_, index) => write(index + 1));
const square = (number) => `${'ABCDEFGHIJKLMNO'[number % 15]}${Math.floor(number / 15) + 1}`;
const play = (rules, ...commands) => playScript(rulesetNamed(rules), `referee: ${commands.flat().join('\n  ')}`);

function annulusMap(pieces) {
  const creatures = numbered(pieces, (number) => `add creature Guest ${number}: size 5`);
  play(
    'annulus',
    creatures,
    'start session',
    'start fight Crowd on 15 by 15',
    numbered(pieces, (number) => `place Guest ${number} at ${square(number)}`),
  );
}

function massCombatMap(pieces) {
  play(
    'mass-combat',
    'add colony Host: ruler 20, population 1,000,000, edict Warlike, treasury 1,000,000',
    numbered(pieces, (number) => `raise Levy ${number} for Host: 100 Regular Soldier 3`),
    'open battle Crowd: 15 by 15, Red against Blue',
    numbered(pieces, (number) => `deploy Levy ${number} for Red at ${square(number)}`),
  );
}

test.each([
  ['a filing', 64 * KB, (bytes) => new Wasteland().file('Ash', padded('pass', bytes)), '64 KB'],
  ['a thread', 2 * MB, (bytes) => splitThread(padded('Ash: pass', bytes), ['Ash']), '2 MB'],
  ['a script', 2 * MB, (bytes) => parseScript(padded('rules annulus', bytes)), '2 MB'],
  ['a pack', MB, (bytes) => withPackFile({ name: 'pack', text: padded('settings: {}', bytes) }, Boolean), '1 MB'],
  ['an army file', MB, (bytes) => readArmies(padded('- { name: Levy, class: Soldier }', bytes)), '1 MB'],
  [
    'seats',
    500,
    (seats) =>
      play(
        'blood-horizon',
        numbered(seats, () => 'open seat'),
      ),
    '500 seats',
  ],
  ['a hex map', 200, annulusMap, 'at most 200'],
  ['a square map', 200, massCombatMap, 'at most 200'],
  ['dice', 1000, (dice) => parseDice(`${dice}d6`), '1000'],
])('%s: %i is taken, and one more is refused by naming the limit', (_, most, attempt, limit) => {
  expect(() => attempt(most)).not.toThrow();
  expect(() => attempt(most + 1)).toThrow(limit);
});

describe('an import', () => {
  useScratchFolder();

  test('with an entry over 64 MB is refused by naming the limit', async () => {
    const path = file('huge.json', '{"muster":"campaign","format":2,"entries":["');
    truncateSync(path, 65 * MB);
    expect(await muster('import', path)).toEqual(refusal('the limit is 64 MB for each entry'));
  });
});
