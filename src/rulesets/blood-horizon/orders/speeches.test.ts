import { expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { bloodHorizon } from '../index.ts';

const game = new Wasteland({ Ash: { stock: RICH } });
game.warlord('Cinder').name = 'Mother Cinder';

function read(text) {
  const letters = bloodHorizon.sealed.lettersIn(bloodHorizon.sealed.file(game.world, 'W1', { text }));
  const { lines } = game.check('Ash', text);
  const faults = lines.filter(({ verdict }) => verdict === 'unreadable').map(({ answer }) => answer);
  return { letters, orders: lines.flatMap(({ reading }) => reading ?? []), faults };
}

const TEXT = 'Give 5 Scrap to Cinder, or I declare war on you for P2.';
const WELLS = ['build Wells in P1'];

test.each([
  [`letter to Brand: ${TEXT}\nbuild Wells`, TEXT],
  [`She sends a letter to Brand: "${TEXT}"\nbuild Wells`, TEXT],
  [`Build Wells. Whisper to Brand: ${TEXT}`, TEXT],
  [`I write to Brand: ${TEXT}\nbuild Wells`, TEXT],
  [`Build Wells. Letter to brand: "${TEXT}"`, TEXT],
  [`- build Wells\n- **Letter to @Brand:** ${TEXT}`, TEXT],
  [`[spoiler=Orders]build Wells\nSend a private letter to Brand : ${TEXT}[/spoiler]`, TEXT],
  [`Letter to Brand: ${TEXT}\nOrders:\nbuild Wells`, TEXT],
  [
    'Letter to Brand:\nDear Brand,\n\nKeep to your hills.\nAsh\n\nbuild Wells',
    'Dear Brand,\n\nKeep to your hills.\nAsh',
  ],
  [`letter to Brand: "Listen.\n\n${TEXT}"\nbuild Wells`, `Listen.\n\n${TEXT}`],
  [`letter to Brand: Listen.\n\n${TEXT}\nend letter\nbuild Wells`, `Listen.\n\n${TEXT}`],
  [`[spoiler=Letter to Brand]Listen.\n\n${TEXT}[/spoiler]\nbuild Wells`, `Listen.\n\n${TEXT}`],
  ['## Letter to Brand\nKeep to your hills.\n\nbuild Wells', 'Keep to your hills.'],
])('nothing in a letter is an order, and no order is in the letter: %j', (post, text) => {
  expect(read(post)).toEqual({ letters: [{ to: ['W2'], text, inCharacter: true }], orders: WELLS, faults: [] });
});

test.each([
  ['letter to Cinder, Brand & the GM: hi', ['W2', 'W3', 'referee'], true],
  ['OOC letter to everyone: hi', 'everyone', false],
  ['letter to the referee (ooc): hi', ['referee'], false],
  ['Open letter: hi', 'everyone', true],
])('%j is addressed', (post, to, inCharacter) => {
  expect(read(post).letters).toEqual([{ to, text: 'hi', inCharacter }]);
});

test.each([
  ['letter to Brend: build Wells', 'There is no player called "Brend". Did you mean Brand? It is not sent.'],
  ['letter to Ash: hi', 'someone other than yourself'],
  ['letter to Brand:', 'The letter is empty'],
  [`letter to Brand: ${'word '.repeat(900)}`, 'the limit is 4,000'],
  ['letter to Brand:\nWe are friends.\ndeclare war on Brand for P2', 'a line of it reads as an order'],
  ['>? letter to Brand: hi', 'may be part of a quotation'],
])('%#: a faulty letter is neither sent nor run, and its writer is told why', (post, fault) => {
  expect(read(post)).toEqual({ letters: [], orders: [], faults: [expect.stringContaining(fault)] });
});

test.each([
  '> letter to Brand: hi\nbuild Wells',
  '[quote]letter to Brand: hi[/quote]\n~~letter to Brand: no~~\nbuild Wells',
])('a quoted or struck letter is not sent: %j', (post) => {
  expect(read(post)).toEqual({ letters: [], orders: WELLS, faults: [] });
});

test('a letter alone does not say that its writer has finished', () => {
  const played = new Wasteland().file('Ash', 'letter to Brand: hi');
  expect(played.warlord('Ash').filing.ready).toBe(false);
  expect(played.resolve().report('Ash')).not.toMatch(/None of your orders|Read as story/);
});

test.each([
  `proclaim: ${TEXT}\nbuild Wells`,
  `Build Wells. I proclaim: "${TEXT}"`,
  `**Proclaim:**\n"Give 5 Scrap to Cinder,\nor I declare war on you for P2."\n\nbuild Wells`,
])('a proclamation is printed, and nothing in it runs: %j', (post) => {
  expect(read(post).orders.sort()).toEqual([...WELLS, `proclaim: ${TEXT}`]);
});

test('a proclamation after a letter is not a part of it', () => {
  expect(read('Letter to Brand:\nI mean none of this.\nproclaim: Death to Brand!')).toMatchObject({
    letters: [{ text: 'I mean none of this.' }],
    orders: ['proclaim: Death to Brand!'],
  });
});
