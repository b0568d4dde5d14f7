import { readdirSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { difference } from '../src/packs/difference.ts';
import { shapeOf, tableNames } from '../src/packs/format.ts';
import { packJsonSchema } from '../src/packs/json-schema.ts';
import { RULESETS } from '../src/rulesets/index.ts';

const examples = readdirSync('examples/packs').map((name) => parse(readFileSync(`examples/packs/${name}`, 'utf8')));

describe.each(RULESETS)('the JSON Schema for $title', ({ id, houseRules: { format } }) => {
  const schema = packJsonSchema(format);
  const ajv = new Ajv2020({ strictTypes: false });
  const faultsIn = (pack) => (ajv.validate(schema, pack) ? null : ajv.errorsText());

  // After a change to a game's schema, `npx vitest run test/pack-schemas.test.ts --update` rewrites these files.
  it('is published as the code has it', async () => {
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../schemas/${id}.schema.json`);
  });

  it("accepts the game's own tables written as a pack, and every example", () => {
    const empty = { settings: {}, start: {}, ...Object.fromEntries(tableNames(format).map((name) => [name, {}])) };
    const whole = difference(shapeOf(format), empty, format.standard());
    for (const pack of [whole, ...examples.filter(({ rules }) => rules === id)]) expect(faultsIn(pack)).toBeNull();
  });

  it('refuses an unknown setting, and a pack for another game', () => {
    expect(faultsIn({ settings: { luck: 1 } })).toMatch('additional properties');
    expect(faultsIn({ rules: 'chess' })).toMatch('rules');
  });
});
