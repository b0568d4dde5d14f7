import { describe, expect, test } from 'vitest';
import { livePot, sealedPot } from '../../test/support/dice-pot.ts';
import { parseScript } from './parse.ts';
import { playScript, playUntilFailure } from './play.ts';

const live = (...lines) => playScript(livePot, lines.join('\n'), { name: 'a.muster' });
const sealed = (...lines) => playScript(sealedPot, lines.join('\n'), { name: 'a.muster' });
const values = (played) => played.rolls.map((roll) => roll.value);

describe('reading', () => {
  const clean = 'rules pot\nseed two words\n# a comment\nAsh: roll 1\n  roll 2\n\ndice 1 2\nexpect pot 3\n';

  test.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['tabs', clean.replaceAll(' ', '\t')],
    ['no-break spaces', clean.replaceAll(' ', '\u00A0')],
    ['indenting the whole script', clean.replace(/^/gm, '    ')],
    ['commas between dice', clean.replace('1 2', '1, 2')],
  ])('%s changes nothing', (_, text) => {
    expect(parseScript(text)).toEqual(parseScript(clean));
  });

  test.each([
    ['', /^script:1: A script starts with its rules/],
    ['# note\nAsh: pass', /^script:2: A script starts with its rules/],
    ['rules pot\n  roll 1', /^script:2: .*nobody has spoken/],
    ['rules pot\nAsh: pass\nroll 1', /^script:3: .*Indent it/],
    ['rules pot\nAsh: pass\nseed late', /^script:3: "seed TEXT" comes once/],
    ['rules pot\nrules pot', /^script:2: "rules NAME" comes once/],
    ['rules pot\ndice 1 x', /^script:2: "x" is not a whole number/],
    ['rules pot\ndice', /^script:2: List what the dice show/],
  ])('%j is refused with its line', (text, message) => {
    expect(() => parseScript(text)).toThrow(message);
  });

  test('a script over 2 MB is refused by naming the limit', () => {
    expect(() => parseScript(`rules pot\n#${'é'.repeat(1024 * 1024)}`)).toThrow(/at most 2 MB/);
  });
});

describe('a live game', () => {
  test('each line is one command, and dice feed only the next', () => {
    const played = live('referee: seat Ash', 'dice 2', 'dice 3', 'Ash: roll 2', '  spend 1', 'expect pot 4');
    expect(played.game.state.pot).toBe(4);
  });

  test('an indented line continues the last speaker, even after dice', () => {
    expect(live('referee: seat Ash', 'dice 6', '  roll 1').game.state.pot).toBe(6);
  });

  test("a player's failure is reported and play goes on", () => {
    const played = live('referee: seat Ash', 'ash: spend 1', 'dice 5', 'ASH: roll 1');
    expect(played.complaints).toEqual(['a.muster:2: The pot is too small.']);
    expect(played.game.state.pot).toBe(5);
  });

  test.each(['Dice Queen', 'Seed', 'constructor'])('a player may be called %s', (name) => {
    expect(live(`referee: seat ${name}`, 'dice 4', `${name}: roll 1`).game.state.pot).toBe(4);
  });

  test.each([
    [['referee: spend 1'], 'a.muster:2: The pot is too small.'],
    [['Asg: roll 1'], 'a.muster:2: There is no speaker called "Asg". Did you mean Ash?'],
    [['dice 1', 'Ash: roll 2'], 'a.muster:3: Too few dice'],
    [['dice 1 2', 'Ash: roll 1'], 'a.muster:3: Too many dice'],
    [['dice 1'], 'a.muster:2: Too many dice'],
    [['expect pot 7'], 'a.muster:2: "expect pot 7" failed.\n  expected: pot 7\n  actual:   pot 0'],
  ])('%j ends the script', (lines, message) => {
    expect(() => live('referee: seat Ash', ...lines)).toThrow(message);
  });

  test('the seed decides the dice', () => {
    expect(values(live('referee: roll 20'))).toEqual(values(live('referee: roll 20')));
    expect(values(live('seed other', 'referee: roll 20'))).not.toEqual(values(live('referee: roll 20')));
  });

  test('a script can carry on from a game', () => {
    const { game } = live('dice 3', 'referee: roll 1');
    expect(playScript(livePot, 'referee: spend 1', { game }).game.state.pot).toBe(2);
  });

  test('what happened before a failure is kept', () => {
    const played = playUntilFailure(livePot, parseScript('rules pot\ndice 3\nreferee: roll 1\nexpect pot 1'));
    expect([played.game.state.pot, played.told.length, played.failure.line]).toEqual([3, 1, 4]);
  });
});

describe('a sealed game', () => {
  test("a player's lines add up until the referee resolves", () => {
    const orders = ['Ash: roll 1', '  roll 1', 'dice 1 2 3', 'Ash: roll 1', 'expect pot 0', 'referee: resolve'];
    expect(sealed('referee: seat Ash', ...orders).game.state.pot).toBe(6);
  });

  test('an unreadable order is reported with its own line', () => {
    const played = sealed('referee: seat Ash', 'Ash:', '  roll 1', '  # why not', '  rol 2');
    expect(played.complaints).toEqual(['a.muster:5: "rol 2": Only rolls can be ordered.']);
  });

  test('notices are divided where the title changes', () => {
    const { chapters } = sealed('referee: seat Ash', 'Ash: roll 1', 'referee: resolve', '  roll 1', '  roll 1');
    expect(chapters.map(({ title, told }) => [title, told.length])).toEqual([
      ['Turn 2', 1],
      ['Turn 2, so far', 2],
    ]);
  });
});
