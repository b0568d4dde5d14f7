import { expect, test } from 'vitest';
import { quietComplete, RICH, Wasteland } from '../../../../../test/support/wasteland.ts';

const game = quietComplete({ Ash: { stock: RICH } });
game.province(game.land('Brand', 'Scablands')).name = 'Dry Gulch';

/** What runs, and in brackets what is proposed. */
function read(text, from = game) {
  return from.check('Ash', text).lines.flatMap(({ verdict, reading, proposed }) => {
    if (proposed.length > 0) return `(${proposed.join('; ')})`;
    return verdict === 'story' ? [] : (reading?.replace(/^ask: .*/, 'ask') ?? 'error');
  });
}

test.each([
  ['Spy on Brand', ['spy on Brand']],
  ["I send a spy to Brand's camp.", ['spy on Brand']],
  ['We will plant two spies in Dry Gulch', ['spy on Brand']],
  ['Ash sends spies into the lands of Cinder.', ['spy on Cinder']],
  ["infiltrate Brand's stronghold", ['spy on Brand']],
  ["I'm spying on Brand this turn", ['spy on Brand']],
  ['Spy: Brand', ['spy on Brand']],
  ['spy on Brand and Cinder', ['spy on Brand', 'spy on Cinder']],
  ['I send spies to Brand and Cinder', ['spy on Brand', 'spy on Cinder']],
  ['Build Wells and send a spy to Brand', ['build Wells in P1', 'spy on Brand']],
  ['I send a spy to Brand (2 Supplies)', ['spy on Brand']],
  ['every turn: spy on Brand', ['every turn: spy on Brand', 'spy on Brand']],
  ["I want to find out how big Brand's army is", ['(spy on Brand)']],
  ['spy on Brand, Cinder', ['spy on Brand', 'spy on Cinder']],
  ['Incite P2 and P3', ['incite P2', 'incite P3']],
  ['Espionage: spy on Cinder', ['spy on Cinder']],
  ['send a spy to Brand to count his Warriors', ['spy on Brand']],
  ['I send agents to Cinder', ['(spy on Cinder)']],
  ['Incite a rebellion in Dry Gulch', ['incite P4']],
  ['I stir up trouble in P4.', ['incite P4']],
  ['We sow dissent among the people of Dry Gulch.', ['incite P4']],
  ['Send agitators into P2', ['incite P2']],
  ["foment unrest in Brand's capital", ['incite P2']],
  ['Incite revolt against Cinder', ['incite P3']],
  ['I fund an uprising in Dry Gulch', ['incite P4']],
  ["I stir up unrest in Brand's lands", ['(incite P2)']],
  ['I spread rumours in Dry Gulch', ['(incite P4)']],
])('%s', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

test.each([
  "Brand's spies are everywhere.",
  'Brand sends a spy to Cinder.',
  'We caught a spy from Brand and hanged him.',
  'I accuse Brand of inciting revolt in P3.',
  'I will not spy on Brand.',
  'If Brand attacks, I incite P4.',
  'Last turn I spied on Brand.',
  'Next turn I will spy on Brand.',
  'Can I spy on Brand?',
  'My spies tell me that Brand is weak.',
  'I would never stir up trouble in Dry Gulch.',
  '"Stop spying on Brand," said the old woman.',
  'The wind stirs up dust over Dry Gulch.',
  'I send a bribe to the guards of Dry Gulch.',
  'Cinder, please spy on Brand for me.',
])('no agent is sent for: %s', (text) => {
  expect(read(text).filter((reading) => /^(?:spy|incite)/.test(reading))).toEqual([]);
});

test('in a game with no rules for them, they go to the referee', () => {
  expect(read('I send a spy to Brand', new Wasteland())).toEqual(['ask']);
});
