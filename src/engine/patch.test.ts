import fc from 'fast-check';
import { create } from 'mutative';
import { expect, test } from 'vitest';
import { applyPatch } from './patch.ts';

const edits = fc.constantFrom(
  (state) => state.list.push({ marks: [] }),
  (state) => state.list.unshift({ marks: [1] }),
  (state) => state.list.splice(1, 2),
  (state) => state.list.pop(),
  (state) => state.list.reverse(),
  (state) => state.list[0]?.marks.push(2),
  (state) => delete state.stock.Water,
  (state) => Object.assign(state.stock, { Scrap: state.list.length }),
);

test("a draft's patch repeats its changes, leaves the old game alone and shares what it did not touch", () => {
  fc.assert(
    fc.property(fc.array(edits), (changes) => {
      const state = { pack: {}, stock: { Water: 1 }, list: [{ marks: [3] }, { marks: [] }, { marks: [4] }] };
      const saved = structuredClone(state);
      const [draft, finish] = create(state, { enablePatches: true });
      for (const change of changes) change(draft);
      const [expected, patch] = finish();
      const patched = applyPatch({ state }, patch).state;
      expect([patched, state]).toEqual([expected, saved]);
      expect(patched.pack).toBe(state.pack);
    }),
  );
});

test.each([[['no', 'such']], [['__proto__', 'a']], [['constructor', 'name']], [['list', 9]], [['list', 'push']]])(
  'a patch to %j does not fit',
  (path) => expect(() => applyPatch({ state: { list: [] } }, [{ op: 'replace', path, value: 1 }])).toThrow(),
);
