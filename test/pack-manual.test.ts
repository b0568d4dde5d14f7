import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkPack } from '../src/cli/stored/pack-checking.ts';
import { shapeOf } from '../src/packs/format.ts';
import { entryOf, fieldsOf, variantsOf } from '../src/packs/shape.ts';
import { RULESETS } from '../src/rulesets/index.ts';

const manual = readFileSync('docs/packs.md', 'utf8');

it("the manual's packs are sound, and cover every game", () => {
  const packs = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => ({ name: 'packs.md', text }));
  const checked = packs.map((pack) => checkPack(pack, 'blood-horizon'));
  const games = new Set(checked.map(({ game }) => game));
  expect(checked.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect([...games]).toEqual(RULESETS.map(({ title }) => title));
});

it.each(RULESETS)('the manual names every table, field and effect of $title', ({ houseRules }) => {
  const words = fieldsOf(shapeOf(houseRules.format)).flatMap(([name, section]) => {
    const entry = entryOf(section) ?? {};
    const effects = entry.properties?.effects ?? {};
    const kinds = variantsOf(effects.items ?? {})?.variants.keys() ?? [];
    return [name, ...kinds, ...[entry, effects].flatMap(fieldsOf).map(([field]) => field)];
  });
  expect(words.filter((word) => !manual.includes(`\`${word}\``))).toEqual([]);
});
