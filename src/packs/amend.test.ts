import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { originSchema } from '../engine/total.ts';
import { amend } from './amend.ts';
import { writePack } from './export.ts';
import { withPackFile } from './file.ts';

const origin = originSchema.default('source');
const crop = z.string().meta({ refers: ['crops'] });
const schema = z.strictObject({
  crops: z.record(z.string(), z.strictObject({ origin, aliases: z.array(z.string()).default([]) })),
  tools: z.array(
    z.strictObject({
      name: z.string(),
      origin,
      cost: z.record(crop, z.int().min(0)),
      reaps: z.array(crop).optional(),
      grades: z
        .array(z.strictObject({ origin, speed: z.enum(['slow', 'fast']) }))
        .default([])
        .meta({ numbered: true }),
    }),
  ),
  settings: z.strictObject({ rainyDays: z.int().min(0).max(7).nullable(), floods: z.boolean() }),
});
const standard = () =>
  schema.parse({
    crops: { Barley: { aliases: ['B'] }, Oats: {} },
    tools: [{ name: 'Scythe', cost: { Barley: 1 }, reaps: ['Oats'], grades: [{ speed: 'slow' }] }],
    settings: { rainyDays: 2, floods: false },
  });
const farm = { rules: 'farm', schema, standard };

const apply = (text, standing = {}) =>
  withPackFile({ name: 'p.yaml', text }, (changes) => amend(farm, { inForce: standard(), ...standing }, changes));

describe('a sound pack', () => {
  test.each([
    ['tools: { Scythe: Remove }', 'tools: { Scythe: remove }'],
    ['tools: { Scythe: " REMOVE " }', 'tools: { Scythe: remove }'],
    ['tools: { Scythe: Standard }', 'tools: { Scythe: standard }'],
    ['settings: { rainyDays: "7" }', 'settings: { rainyDays: 7 }'],
    ['settings: { rainyDays: " +7 ", floods: "Yes " }', 'settings: { rainyDays: 7, floods: true }'],
    ['settings: { rainyDays: "None " }', 'settings: { rainyDays: null }'],
    ['tools: { Scythe: { cost: { Oats: "3" } } }', 'tools: { Scythe: { cost: { Oats: 3 } } }'],
  ])('reads %s as %s', (typed, plain) => {
    expect(apply(typed)).toEqual(apply(plain));
  });

  test.each(['""', '"1,000"', '"1.000"', '"0x7"', '"8"'])('does not take %s for a number of days', (days) => {
    expect(() => apply(`settings: { rainyDays: ${days} }`)).toThrow(/whole number from 0 to 7/);
  });

  test('changes only the fields that it names, and marks the entry', () => {
    const [scythe] = standard().tools;
    expect(apply('tools: { Scythe: { cost: { Oats: 3 } } }')).toEqual({
      ...standard(),
      tools: [{ ...scythe, cost: { Oats: 3 }, origin: 'house' }],
    });
  });

  test('marks a numbered item, and not the entry that holds it', () => {
    const [scythe] = apply('tools: { Scythe: { grades: { 2: { speed: fast } } } }').tools;
    expect([scythe.origin, ...scythe.grades.map((grade) => grade.origin)]).toEqual(['source', 'source', 'house']);
  });

  test.each([
    'tools: { scythes: { Cost: { barley: 2, oat: 1 }, reaps: B } }\nsettings: { rainy days: none, floods: on }',
    '\ufefftools:\r\n\u00a0\u00a0Scythe: { cost: "2 B and 1 Oats", reaps: [Barley] }\r\nsettings: { rainyDays: ~, floods: YES }',
    '{"tools": {"Scythe": {"cost": {"Barley": 2, "Oats": 1}, "reaps": ["Barley"]}}, "settings": {"rainyDays": null, "floods": true}}',
    'tools: { Scythe: { reaps: [&b Barley], cost: { Barley: 2, Oats: 1 } } }\nsettings: { rainyDays: null, floods: true }\ntitle: *b\ncrops:',
  ])('reads the same however it is typed: %j', (text) => {
    const clean = 'tools: { Scythe: { cost: { Barley: 2, Oats: 1 }, reaps: [Barley] } }';
    expect(apply(text)).toEqual(apply(`${clean}\nsettings: { rainyDays: null, floods: true }`));
  });

  test("can put back the game's own entry, or all its rules", () => {
    const latest = apply('tools: { Scythe: { reaps: null } }\ncrops: { Oats: remove }');
    expect(Object.keys(latest.crops)).toEqual(['Barley']);
    expect(apply('tools: { Scythe: standard }\ncrops: { Oats: standard }', { latest })).toEqual(standard());
    expect(apply('base: standard', { inForce: latest })).toEqual(standard());
  });

  test.each([
    'settings: { floods: true }',
    'tools: { Scythe: { reaps: null, grades: { 2: { speed: fast } } }, "Hoe: #1": { cost: {} } }\ncrops: { Oats: remove }',
    'tools: { Scythe: { grades: [] } }',
    'replace: [crops]\ncrops: { Rye: {}, Oats: {}, Barley: {} }',
  ])('comes back from its export: %j', (text) => {
    const pack = apply(text);
    const again = apply(writePack(farm, pack, 'Ours'));
    expect([again, Object.keys(again.crops)]).toEqual([pack, Object.keys(pack.crops)]);
  });
});

describe('a faulty pack', () => {
  test('is refused with every fault: its line, its path and a suggestion', () => {
    const text = `settings:
  rainyDays: 9
  flods: true
tools:
  Flail:
    reaps: [Oats, Barly]
    grades:
      - speed: fsat
tolls: {}`;
    expect(() => apply(text)).toThrow(
      [
        'p.yaml:2: settings.rainyDays: 9 will not do. Give a whole number from 0 to 7, or none.',
        'p.yaml:3: settings.flods: There is no setting called "flods". Did you mean floods?',
        'p.yaml:5: tools.Flail.cost: This is missing. Give amounts, as in { CROP: 2 }.',
        'p.yaml:6: tools.Flail.reaps.2: There is no crop called "Barly". Did you mean Barley?',
        'p.yaml:8: tools.Flail.grades.1.speed: There is no choice called "fsat". Did you mean fast?',
        'p.yaml:9: tolls: There is no section called "tolls". Did you mean tools?',
      ].join('\n'),
    );
  });

  test('cannot remove what is in use, and lists all that it touches', () => {
    const usersOf = (table, name) => (table === 'crops' && name === 'Oats' ? ["Ann's barn"] : []);
    expect(() => apply('title: Blight\ncrops:\n  Oats: remove', { usersOf })).toThrow(
      /^p.yaml:3: crops.Oats: Oats is in use by Ann's barn and tools.Scythe.reaps, so [^\n]*$/,
    );
  });

  test.each([
    ['', 'p.yaml:1: A pack is a set of sections'],
    ['rules: chess', 'p.yaml:1: rules: This pack is for "chess"'],
    ['base: newest', 'p.yaml:1: base: There is no choice called "newest". Choose from latest, in force or standard.'],
    ['replace: [crop s, fields]', 'replace.2: There is no table called "fields"'],
    ['crops:\n\tRye: {}', 'p.yaml:2: This is not valid YAML. Tabs are not allowed'],
    ['crops: {}\n---\ntools: {}', 'p.yaml:2: This is not valid YAML. A second "---"'],
    ['crops:\n  Rye: {}\n  Rye: {}', 'p.yaml:3: crops.Rye: This is given twice, first on line 2'],
    ['crops:\n  Rye: {}\n  ryes: {}', 'in spellings that read alike'],
    ['crops:\n  Oats:', 'p.yaml:2: crops.Oats: Give its fields, or "remove"'],
    ['crops:\n  - Rye', 'p.yaml:1: crops: Write each thing here as "name: …"'],
    ['crops: { Oast: remove }', 'There is no crop called "Oast". Did you mean Oats?'],
    ['crops: { Oats: { name: Groats } }', 'To rename an entry, remove it'],
    ['crops: { Oats: { origin: source } }', 'There is no field called "origin"'],
    ['crops: { __proto__: {} }', 'That name is reserved'],
    ['tools: { Scythe: { cost: { __proto__: 1 } } }', 'There is no crop called "__proto__"'],
    ['tools: { Scythe: { cost: { Oats: .inf } } }', 'tools.Scythe.cost.Oats: Infinity will not do'],
    ['tools: { Scythe: { grades: { 3: { speed: fast } } } }', 'grades.3: Give a number from 1 to 2'],
    ['crops: *grain', 'p.yaml:1: crops: No "&grain" comes before this alias'],
    ['crops: &all { Rye: *all }', 'an alias that holds itself'],
    [`crops: { ${Array.from({ length: 499 }, (_, index) => `C${index}: {}`)} }`, 'at most 500 entries'],
    [`# ${'é'.repeat(530_000)}`, 'p.yaml is too large: a pack may be at most 1 MB'],
    [`crops: ${'['.repeat(5000)}`, 'p.yaml:1: '],
  ])('case %#', (text, message) => {
    expect(() => apply(text)).toThrow(message);
  });

  test.each([
    [
      'values',
      ['a0: &a0 [x, x]', ...Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(10).fill(`*a${n}`)}]`)],
    ],
    ['characters', [`a: &a ${'x'.repeat(100_000)}`, `b: [${Array(1000).fill('*a')}]`]],
  ])('whose aliases multiply its %s is stopped before it grows', (_, lines) => {
    expect(() => apply(lines.join('\n'))).toThrow('holds too much, with any aliases written out');
  });
});
