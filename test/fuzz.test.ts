import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newGame } from '../src/engine/game.ts';
import { player, REFEREE } from '../src/engine/people.ts';
import { Refusal } from '../src/engine/refusal.ts';
import { run } from '../src/engine/run.ts';
import { splitThread } from '../src/language/thread.ts';
import { withPackFile } from '../src/packs/file.ts';
import { bloodHorizon } from '../src/rulesets/blood-horizon/index.ts';
import { RULESETS } from '../src/rulesets/index.ts';
import { readArmies } from '../src/rulesets/mass-combat/files/read.ts';
import { playScript } from '../src/script/play.ts';
import { openCampaigns } from './support/campaigns.ts';

// Real inputs, damaged at random. Each may be taken or refused, but any other error is a fault, and so is a hang, which
// the test's time limit catches. Set FUZZ_SCALE to try more.

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const read = (path) => readFileSync(path, 'utf8');
const sample = (id) => read(`examples/samples/${id}.muster`);

const AWKWARD = [
  ...[
    '\n',
    '\r\n',
    '\n  ',
    ' ',
    '\t',
    '\0',
    '\ufeff',
    '\u200b',
    '\ud800',
    '💀',
    '’',
    '"',
    "'",
    '\\',
    '#',
    ':',
    ',',
    ';',
  ],
  ...['(', ')', '[', ']', '{', '}', '[quote]', '[/quote]', '[spoiler=Orders]', '> ', '```', '||', '*a', '&a ', '- '],
  ...['0', '-1', '1.5', '1e9', '999999', '9'.repeat(30), 'P0', 'P999', 'W0', 'all', 'nothing', ' and ', 'null'],
  ...['__proto__', 'constructor', 'toString', 'a '.repeat(300)],
];

/** Up to four times, a run of words is dropped, repeated, or replaced by others of the text or by something awkward. */
function damaged(texts) {
  const blow = fc.record({
    at: fc.nat(),
    length: fc.nat(3),
    from: fc.nat(),
    insert: fc.option(fc.constantFrom(...AWKWARD), { freq: 2 }),
  });
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(fc.noBias(blow), { minLength: 1, maxLength: 4 }))
    .map(([text, blows]) => {
      const words = text.split(/\b/);
      for (const { at, length, from, insert } of blows) {
        words.splice(at % (words.length + 1), length, insert ?? words[from % (words.length || 1)] ?? '');
      }
      return words.join('');
    });
}

/** Also fails if the inputs were all taken or all refused, since then they tried little. */
async function survives(inputs, runs, action, { mayRefuse = true } = {}) {
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.noShrink(inputs), async (input) => {
    try {
      await action(input);
      outcomes.add('taken');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.add('refused');
    }
  });
  await fc.assert(property, { numRuns: runs * SCALE });
  expect([...outcomes].sort()).toEqual(mayRefuse ? ['refused', 'taken'] : ['taken']);
}

describe('no crash or hang', { timeout: 120_000 * SCALE }, () => {
  const { game } = playScript(bloodHorizon, sample('blood-horizon'));
  const orders = [...read('docs/blood-horizon/orders.md').matchAll(/`([^`\n]+)`/g)].map(([, order]) => order);
  const posts = orders.map((_, index) => orders.slice(index, index + 4).join('\n'));

  test('in reading, checking and resolving orders', () =>
    survives(
      damaged(posts),
      200,
      (text) => {
        bloodHorizon.sealed.check(game.state, 'W1', { text });
        const filed = run(bloodHorizon, game, player('W1'), bloodHorizon.sealed.file(game.state, 'W1', { text }));
        run(bloodHorizon, filed.game, REFEREE, bloodHorizon.sealed.resolve);
      },
      { mayRefuse: false },
    ));

  test('in splitting a thread', () => {
    const [, thread] = /title="thread.txt"\n([\s\S]*?)```/.exec(read('docs/command-line.md'));
    return survives(damaged([thread]), 1000, (text) => splitThread(text, ['dustqueen', 'gearhead_77']), {
      mayRefuse: false,
    });
  });

  test.each(RULESETS)('in a script of $title', (ruleset) =>
    survives(damaged([sample(ruleset.id)]), 60, (text) => playScript(ruleset, text)),
  );

  test('in a pack, or in a game begun under it', () =>
    survives(damaged([read('examples/packs/medieval-realm.yaml')]), 100, (text) => {
      const adopt = (changes) =>
        run(bloodHorizon, newGame(bloodHorizon, 'fuzz'), REFEREE, { type: 'house rules', changes });
      const { game: begun } = withPackFile({ name: 'pack.yaml', text }, adopt);
      bloodHorizon.rulebook(begun.state, REFEREE);
      playScript(bloodHorizon, 'referee: add computer builder\n  start\n  resolve\n  resolve', { game: begun });
    }));

  test('in an army file', () =>
    survives(damaged([read('examples/armies.yaml'), read('examples/armies.csv')]), 300, (text) => {
      const [fault] = readArmies(text).armies.flatMap(({ faults }) => faults);
      if (fault) throw new Refusal(fault.message);
    }));

  test.each(RULESETS)('in importing $title, or in opening what was imported', async ({ id }) => {
    const campaigns = await openCampaigns({ rulesets: RULESETS });
    const { campaign } = await campaigns.createFromScript({ name: 'Whole', script: sample(id), seed: 'fuzz' });
    await survives(misvalued(await campaign.export()), 60, async (text) => {
      const imported = await campaigns.import(text);
      await imported.look(REFEREE);
      await imported.export();
    });
  });
});

/** Still JSON, with one value swapped for one that may not belong. */
function misvalued(json) {
  const values = [...json.matchAll(/(?<=":)(?:-?\d+|true|false|null|"[^"\\]*")/g)];
  const strays = ['null', '-1', '0', '1', '3', '1e99', '""', '"W9"', '"__proto__"', '[]', '{}', 'true'];
  return fc.tuple(fc.noBias(fc.nat(values.length - 1)), fc.constantFrom(...strays)).map(([place, stray]) => {
    const { index, 0: value } = values[place];
    return json.slice(0, index) + stray + json.slice(index + value.length);
  });
}
