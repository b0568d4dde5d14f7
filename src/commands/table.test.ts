import { expect, test } from 'vitest';
import { z } from 'zod';
import { line } from '../engine/blocks.ts';
import { newDiceBox } from '../engine/dice.ts';
import { player, REFEREE } from '../engine/people.ts';
import { attempt, Objection } from '../engine/refusal.ts';
import { run } from '../engine/run.ts';
import { readNumber } from '../language/amounts.ts';
import { commandsFor } from './command.ts';
import { usagesOf } from './manual.ts';
import { insist } from './play.ts';
import { commandRules } from './table.ts';

const define = commandsFor()({ number: (text) => readNumber(text), text: (text) => text });
const command = (entry) => define({ by: 'anyone', title: 'Do it', group: 'All', help: '', fields: {}, ...entry });
const news = (text) => ({ topic: 'news', blocks: [line(text)] });

const COMMANDS = [
  command({
    type: 'shrug',
    typed: (say) => [say('spend {anything:text}', () => ({}), { last: true })],
    apply() {},
  }),
  command({
    type: 'spend',
    fields: { amount: z.int() },
    typed: (say) => [say('spend {amount:number}')],
    apply(play, { amount }) {
      insist(play, amount <= play.game.gold, `There is only ${play.game.gold}.`);
      play.game.gold -= amount;
      play.context.tell(['A'], news(`Spent ${amount}.`));
    },
  }),
  command({
    type: 'dawn',
    by: 'referee',
    title: 'Start the day',
    typed: (say) => [say('dawn')],
    apply({ context }) {
      context.tell(['A'], news('For Ann.'));
      context.tell(['B'], news('For Bob.'));
    },
  }),
  command({
    type: 'dusk',
    typed: (say) => [say('dusk')],
    apply({ context }) {
      context.tell(['A'], news('A secret.'));
      return { text: 'Night falls.', audience: ['B'], sequel: ['spend 1'] };
    },
  }),
  command({
    type: 'say',
    fields: { text: z.string() },
    typed: (say) => [say('say {text}', undefined, { verbatim: true }), say('name {text}')],
    apply: (_, { text }) => ({ text, audience: 'public' }),
  }),
  command({
    type: 'fine',
    fields: { reason: z.string() },
    typed: (say) => [say('fine')],
    apply: (_, { reason }) => ({ text: `Fined for ${reason}.`, audience: 'public' }),
  }),
];

const seats = () => ['Ann', 'Bob'].map((name) => ({ id: name[0], name, handles: [], status: 'idle' }));
const rules = commandRules(COMMANDS, { speakerOf: () => ({}), seats });
const game = { dice: newDiceBox('seed'), state: { gold: 5 } };

/** Each notice as its audience and then its lines. */
function told(given, actor = REFEREE) {
  const input = typeof given === 'string' ? rules.read(game.state, actor, given) : given;
  return run(rules, game, actor, input).told.map(({ audience, notice }) => [
    audience,
    ...notice.blocks.map(({ text }) => text),
  ]);
}

test('a reason joins what the command said, and stands apart where people were told different things', () => {
  expect(told('Spend 2, because rent is due.', player('A'))).toEqual([[['A'], 'Spent 2.', 'Reason: rent is due.']]);
  expect(told('dawn because time passes').at(-1)).toEqual([['A', 'B'], 'Reason: time passes']);
  expect(told('fine because littering')).toEqual([['public', 'Fined for littering.']]);
});

test("an audience redirects the log's entry, and never what else the rule told", () => {
  expect(told('dusk (tell everyone)')).toEqual([
    [['A'], 'A secret.'],
    ['public', 'Night falls.'],
    [['A'], 'Spent 1.'],
  ]);
  expect(told('spend 1 (tell Bob) because why not')).toEqual([[['B'], 'Spent 1.', 'Reason: why not']]);
  expect(() => told('dawn (tell everyone)')).toThrow('tells different people different things');
  expect(() => told({ type: 'dusk', audience: ['C'] })).toThrow('Nobody sits in seat C');
});

test('a misspelt audience is refused, and not told to the usual hearers', () => {
  expect(() => told({ type: 'say', text: 'Hush', audiance: [] })).toThrow('Unrecognized key');
});

test.each(['overrule spend 9 because a loan', 'Overrule: spend 9, because a loan', 'spend 9 anyway because a loan'])(
  '"%s" sets an objection aside, and only the referee reads which',
  (text) => {
    expect(attempt(() => told('spend 9'))).toBeInstanceOf(Objection);
    expect(told(text)).toEqual([
      [['A'], 'Spent 9.'],
      [['A'], 'The referee overruled: a loan'],
      [[], 'Set aside. There is only 5.'],
    ]);
  },
);

test("a player has none of the referee's powers, and is not offered them", () => {
  const refusals = ['dawn', 'spend 9 anyway', 'dusk (tell Zed)', { type: 'dusk', audience: 'public' }].map((given) =>
    attempt(() => told(given, player('A'))),
  );
  expect(refusals.map(({ name, message }) => `${name}: ${message}`)).toEqual([
    'Refusal: Only the referee may start the day.',
    'Refusal: Only the referee may overrule.',
    'Refusal: Only the referee may choose who is told.',
    'Refusal: Only the referee may choose who is told.',
  ]);
});

test("the speaker's own words, and words in quotation marks, hold no remarks", () => {
  expect(told('say We left because (tell nobody) it rained.')).toEqual([
    ['public', 'We left because (tell nobody) it rained.'],
  ]);
  expect(told('name "Just because anyway"')).toEqual([['public', '"Just because anyway"']]);
});

test('a pattern marked last is tried after the others, wherever it stands', () => {
  expect(['spend 3', 'spend time'].map((text) => rules.read(game.state, REFEREE, text).type)).toEqual([
    'spend',
    'shrug',
  ]);
});

test('a line past the limit is refused, and an overrule needs its reason', () => {
  expect(() => told(`spend ${'1 '.repeat(1000)}`)).toThrow('at most 2000 characters');
  expect(() => told('overrule spend 9')).toThrow('An overrule needs its reason');
});

test('a half-typed line is offered the ways to finish it', () => {
  const ways = (begun) => COMMANDS.flatMap(({ patterns }) => usagesOf(patterns, begun));
  expect(ways('d')).toEqual(['dawn', 'dusk']);
  expect(ways('overrule Spend a lot')).toEqual(['spend ANYTHING', 'spend AMOUNT']);
  expect(ways('dawn again')).toEqual([]);
});
