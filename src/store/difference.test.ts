import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch } from '../engine/patch.ts';
import { difference } from './difference.ts';
import { asStored } from './outcome.ts';

/** Few keys and values, so that two of them have much in common. The padding makes a patch cheaper than the whole. */
const keys = fc.constantFrom('a', 'b', 'c', '1', '0', 'length', '-', 'constructor', '__proto__');
const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'x'.repeat(500)),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.array(fc.tuple(keys, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));

test('a difference turns one value into the other, down to the order of its keys, and changes neither', () => {
  fc.assert(
    fc.property(values, values, values, (one, other, shared) => {
      const [before, after] = [asStored({ x: [one, shared] }), asStored({ x: [other, one, shared] })];
      const saved = JSON.stringify([before, after]);
      for (const [from, to] of [
        [before, after],
        [after, before],
      ]) {
        const { state } = applyPatch({ state: from }, asStored(difference(from, to)));
        expect(JSON.stringify(state)).toBe(JSON.stringify(to));
      }
      expect(JSON.stringify([before, after])).toBe(saved);
    }),
    { numRuns: 1000 },
  );
});

test('losing the first of many items is one step', () => {
  const units = Array.from({ length: 50 }, (_, age) => ({ age }));
  expect(difference({ units }, asStored({ units: units.slice(1) }))).toEqual([{ op: 'remove', path: ['units', 0] }]);
});
