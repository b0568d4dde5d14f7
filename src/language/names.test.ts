import { expect, test } from 'vitest';
import { Lexicon } from './names.ts';

const places = new Lexicon('place', [
  { value: 1, names: ["Warlord's Palace", 'Palace'] },
  { value: 2, names: ['War Café'] },
  { value: 3, names: ['Armouries'] },
]);

test.each([
  ['the WARLORD’S palace', 1],
  ['warlords palaces', 1],
  ['my palace', 1],
  ['war-cafe', 2],
  ['an armoury', 3],
])('%s is read', (text, value) => {
  expect(places.read(text)).toBe(value);
});

test.each([
  ['palce', /Did you mean Warlord's Palace\?/],
  ['war', /Did you mean Warlord's Palace or War Café\?/],
  ['palace if it rains', /The words after Warlord's Palace/],
  ['swamp', /Choose from Warlord's Palace, War Café or Armouries/],
])('%s is never guessed at', (text, reason) => {
  expect(places.find(text)).toBeUndefined();
  expect(() => places.read(text)).toThrow(reason);
});

test('names that read alike are told apart only by their exact spelling', () => {
  const alike = Lexicon.of('unit', ['Guard', 'Guards']);
  expect(alike.read('guards')).toBe('Guards');
  expect(() => alike.read('the guard')).toThrow(/could be Guard or Guards/);
});
