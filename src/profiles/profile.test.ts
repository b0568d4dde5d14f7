import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luminanceOf, readableShades } from './colours.ts';
import { NO_FACES, profileOf } from './profile.ts';

test('the first flags of sixty seats all differ, even without colour', () => {
  const flags = Array.from({ length: 60 }, (_, index) => JSON.stringify(profileOf(NO_FACES, `W${index + 1}`).flag));
  expect(new Set(flags).size).toBe(60);
});

test('any colour has a shade that can be read on each theme', () => {
  const contrast = (pale, dark) => (luminanceOf(pale) + 0.05) / (luminanceOf(dark) + 0.05);
  const colours = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(colours, (colour) => {
      const [onLight, onDark] = readableShades(colour);
      expect(Math.min(contrast('#f4ede3', onLight), contrast(onDark, '#2d2320'))).toBeGreaterThanOrEqual(4.5);
    }),
    { examples: [['#000000'], ['#ffffff']] },
  );
});
