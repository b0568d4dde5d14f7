import { describe, expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { acceptAll, amendOrdersCommand, MAX_AMENDMENTS } from '../../../engine/amendments.ts';
import { player } from '../../../engine/people.ts';
import { bloodHorizon } from '../index.ts';

/** No reader is sure of this. */
const LOOSE = 'Maybe build Wells in P1';

function realm() {
  const game = new Wasteland({ Ash: { stock: RICH } });
  game.land('Ash', 'Scorched Hills');
  game.land('Ash', 'Scorched Hills');
  return game;
}

const linesOf = (game, text, amendments) => game.check('Ash', text, { amendments }).lines;
const readings = (game, text, amendments) => linesOf(game, text, amendments).flatMap(({ reading }) => reading ?? []);
const partOf = (game, text, reading) => linesOf(game, text).find((line) => line.reading === reading).part;
const status = (game) => bloodHorizon.seats(game.world)[0].status;
const amend = (game, amendments) => game.do(player('W1'), amendOrdersCommand(amendments));

describe('amending a post', () => {
  test('an accepted proposal runs in its place, and an open one does not', () => {
    const game = realm();
    const text = `${LOOSE}\ntrain 1 Militia`;
    const amendments = acceptAll(linesOf(game, text));
    expect(readings(game, text)).toEqual(['train 1 Militia']);
    expect(linesOf(game, text, amendments)[0]).toMatchObject({ amended: 'accepted', text: LOOSE, verdict: 'ok' });
    expect(game.file('Ash', text, { amendments }).resolve().buildings('P1')).toContain('Wells');
  });

  test('a dismissed proposal is closed until it is restored', () => {
    const game = realm();
    const [{ part }] = linesOf(game, LOOSE);
    const dismissal = { type: 'remove', part };
    expect(linesOf(game, LOOSE, [dismissal])).toMatchObject([{ verdict: 'story', amended: 'dismissed', proposed: [] }]);
    expect(linesOf(game, LOOSE, [dismissal, { type: 'restore', part }])).toEqual(linesOf(game, LOOSE));
  });

  test('restoring one of the orders that replaced a part takes them all back', () => {
    const game = realm();
    const [{ part }] = linesOf(game, LOOSE);
    const replacement = { type: 'replace', part, orders: ['train 1 Militia', 'build Wells in P4'] };
    const second = linesOf(game, LOOSE, [replacement])[1].part;
    expect(linesOf(game, LOOSE, [replacement, { type: 'restore', part: second }])).toEqual(linesOf(game, LOOSE));
  });

  test.each([
    ['story above', 'Ash broods.\nP1:\nbuild Wells\nP4:\nbuild Wells', ['build Wells in P1']],
    [
      'the same words under another heading',
      'P5:\nbuild Wells\nP1:\nbuild Wells\nP4:\nbuild Wells',
      ['build Wells in P5', 'build Wells in P1'],
    ],
    ['its own line deleted', 'P1:\nbuild Wells', ['build Wells in P1']],
    ['its twin deleted', 'P4:\nbuild Wells', []],
  ])('a removal stays with its order after more typing: %s', (_, typed, expected) => {
    const game = realm();
    const part = partOf(game, 'P1:\nbuild Wells\nP4:\nbuild Wells', 'build Wells in P4');
    expect(readings(game, typed, [{ type: 'remove', part }])).toEqual(expected);
  });

  test('an added order keeps its place among what is typed later', () => {
    const game = realm();
    const after = partOf(game, 'build Wells in P1', 'build Wells in P1');
    const added = [{ type: 'add', orders: ['train 1 Militia'], after }];
    const expected = ['build Wells in P1', 'train 1 Militia', 'build Wells in P4'];
    expect(readings(game, 'build Wells in P1\nbuild Wells in P4', added)).toEqual(expected);
  });

  test('what is added and is no order is answered', () => {
    const added = [{ type: 'add', orders: ['The wind howls.'] }];
    expect(linesOf(realm(), '', added)).toMatchObject([{ verdict: 'unreadable', line: null }]);
  });

  test('a filed post is amended by a command, once', () => {
    const game = realm().file('Ash', 'train 1 Militia').file('Ash', LOOSE);
    const amendments = acceptAll(linesOf(game, ''));
    expect(readings(amend(game, amendments), '')).toEqual(['train 1 Militia', 'build Wells in P1']);
    expect(() => amend(game, amendments)).toThrow(/changed since you saw them/);
  });

  test('a command that would have hundreds of orders read one by one is refused at once', () => {
    const many = Array.from({ length: 11 }, () => ({ type: 'add', orders: Array(50).fill('pass') }));
    expect(() => amend(realm().file('Ash', 'pass'), many)).toThrow(/at most 500 orders/);
  });

  test('amendments have a limit, and their orders count towards the size of a filing', () => {
    const many = Array.from({ length: MAX_AMENDMENTS + 1 }, () => ({ type: 'add', orders: ['pass'] }));
    expect(() => linesOf(realm(), '', many)).toThrow(/at most 500 times/);
    expect(() => linesOf(realm(), '', [{ type: 'add', orders: ['x'.repeat(70_000)] }])).toThrow(/KB of orders/);
  });
});

describe('being ready', () => {
  test.each(['Orders coming tonight.', LOOSE, 'ask: When is the deadline?', 'biuld wells'])(
    'a post with no orders does not end the wait: %s',
    (text) => {
      expect(status(realm().file('Ash', text))).toBe('saved');
      expect(status(realm().file('Ash', text, { ready: true }))).toBe('saved');
    },
  );

  test('a forum post with nothing in it is no pass, and a blank filing is', () => {
    expect(status(realm().file('Ash', '', { key: 'picture' }))).toBe('missing');
    expect(status(realm().file('Ash', ''))).toBe('passed');
    expect(status(realm().file('Ash', 'Orders coming tonight.').file('Ash', ''))).toBe('ready');
  });

  test('talk leaves a seat as it stood', () => {
    const talk = (game) => status(game.file('Ash', 'Good luck, all.'));
    expect(talk(realm().file('Ash', 'train 1 Militia'))).toBe('ready');
    expect(talk(realm().file('Ash', 'pass'))).toBe('passed');
    expect(talk(realm().file('Ash', 'train 1 Militia', { ready: false }))).toBe('saved');
  });

  test.each(['Orders coming tonight.', ''])('a post edited to %j reopens the wait', (text) => {
    const game = realm().file('Ash', 'train 1 Militia', { key: 'a' }).file('Ash', text, { key: 'a' });
    expect(bloodHorizon.view(game.world, player('W1')).awaited).toContain('W1');
  });

  test('accepting a finished post’s proposals makes the seat ready, and a saved post’s does not', () => {
    const accepted = (game) => status(amend(game, acceptAll(linesOf(game, ''))));
    expect(accepted(realm().file('Ash', LOOSE))).toBe('ready');
    expect(accepted(realm().file('Ash', LOOSE, { ready: false }))).toBe('saved');
  });
});

test('a post written before the orders changed elsewhere is refused', () => {
  const game = realm();
  const { basis } = game.check('Ash', '');
  game.file('Ash', 'train 1 Militia', { key: 'web', basis });
  expect(() => game.file('Ash', 'pass', { key: 'web', basis })).toThrow(/changed from elsewhere/);
});
