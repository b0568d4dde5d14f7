import { expect, test } from 'vitest';
import { isAddressedTo, mayRead, PUBLIC, REFEREE_ONLY } from './notice.ts';
import { player, REFEREE, SPECTATOR } from './people.ts';

const VIEWERS = { referee: REFEREE, ash: player('ash'), brand: player('brand'), spectator: SPECTATOR };
const who = (rule, audience) => Object.keys(VIEWERS).filter((name) => rule(VIEWERS[name], audience));

test.each([
  [PUBLIC, ['referee', 'ash', 'brand', 'spectator']],
  [REFEREE_ONLY, ['referee']],
  [['ash'], ['referee', 'ash']],
  [
    ['ash', 'brand'],
    ['referee', 'ash', 'brand'],
  ],
  [['public', 'ashes'], ['referee']],
])('a notice for %j may be read by %j', (audience, readers) => {
  expect(who(mayRead, audience)).toEqual(readers);
});

test.each([
  [PUBLIC, ['spectator']],
  [REFEREE_ONLY, ['referee']],
  [['ash'], ['ash']],
  [
    ['ash', 'brand'],
    ['ash', 'brand'],
  ],
])('a notice for %j goes in the reports of %j', (audience, readers) => {
  expect(who(isAddressedTo, audience)).toEqual(readers);
});
