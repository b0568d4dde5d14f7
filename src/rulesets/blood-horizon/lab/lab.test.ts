import { readFileSync } from 'node:fs';
import { selectAll } from 'css-select';
import { parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { playScript } from '../../../script/play.ts';
import { bloodHorizon } from '../index.ts';
import { designSchema, packVariant, presetVariant } from './experiment.ts';
import { CAVEAT, findingsOf, rateOf } from './findings.ts';
import { drawMatch, playMatch } from './game.ts';
import { writeHtml } from './report/html.ts';
import { scriptOf } from './script.ts';
import { surveyGames } from './survey.ts';
import { addTally, newTally } from './tally.ts';

const [standard, asWritten] = ['standard', 'as-written'].map(presetVariant);
const medieval = readFileSync(new URL('../../../../examples/packs/medieval-realm.yaml', import.meta.url), 'utf8');

function study(variants, plan) {
  const design = designSchema.parse(plan);
  const tallies = variants.map(({ pack }) => surveyGames(design, pack, 1, design.games));
  return findingsOf({ ...design, variants }, tallies);
}

const ratesOf = ({ sections }, label) => sections.flatMap(({ rows }) => rows).find((row) => row.label === label).rates;

test.each([
  standard,
  asWritten,
  packVariant({ name: 'medieval', text: medieval }),
  packVariant({ name: 'a map', text: 'settings: { strategicMap: true }' }),
])('a game under $name opens as a script that comes to the very same end', (variant) => {
  const design = designSchema.parse({ turns: 10, warlords: 4 });
  const { game, complaints } = playScript(bloodHorizon, scriptOf(design, variant, 3));
  const { warlords, map, conflicts } = playMatch(drawMatch(design, variant.pack, 3));
  expect(complaints).toEqual([]);
  expect(game.state).toMatchObject({ warlords, map, conflicts });
});

test('playing leaves the tables as they were', () => {
  const before = JSON.stringify(standard);
  study([standard], { games: 1, turns: 12 });
  expect(JSON.stringify(standard)).toBe(before);
});

test('two sets of rules seat the same warlords, and the temperaments share the seats evenly', () => {
  const design = designSchema.parse({});
  const [one, other, next] = [
    [standard, 7],
    [asWritten, 7],
    [standard, 8],
  ].map(([{ pack }, game]) => drawMatch(design, pack, game).entrants);
  expect(other).toEqual(one);
  expect(next).not.toEqual(one);
  expect(
    one
      .map(({ player }) => player)
      .sort()
      .join(),
  ).toBe('builder,builder,conqueror,conqueror,raider,raider');
});

test('tallies add up to the same findings in any order', () => {
  const design = designSchema.parse({ games: 4, turns: 6 });
  const total = newTally();
  for (const game of [3, 1, 4, 2]) addTally(total, surveyGames(design, asWritten.pack, game, game));
  expect(JSON.stringify(findingsOf({ ...design, variants: [asWritten] }, [total]))).toBe(
    JSON.stringify(study([asWritten], design)),
  );
});

test("Wilson's interval matches the textbook's", () => {
  const interval = (hits, trials) => {
    const { low, high } = rateOf({ hits, trials, first: null });
    return [low, high].map((share) => share.toFixed(4));
  };
  expect(interval(81, 263)).toEqual(['0.2553', '0.3662']);
  expect(interval(0, 20)).toEqual(['0.0000', '0.1611']);
});

test('it finds the early rush as written, and none under the truce', () => {
  const findings = study([standard, asWritten], { games: 10, turns: 4 });
  const [truce, rush] = ratesOf(findings, 'Games in which land is taken in the first 3 turns');
  expect(truce.hits).toBe(0);
  expect(rush.low).toBeGreaterThan(truce.high);
});

test('it finds the Scrap dead end where no Hills can be found', () => {
  const text = 'settings: { guaranteedTerrain: null, discoveryTable: [Scablands] }';
  const findings = study([standard, packVariant({ name: 'no hills', text })], {
    games: 5,
    turns: 10,
    players: ['builder'],
  });
  const [usual, barren] = ratesOf(findings, 'No way to get Scrap on turn 10');
  expect(usual.hits).toBe(0);
  expect(barren.rate).toBeGreaterThan(0.2);
});

test('it finds a trait that is too strong, and a building that is never worth it', () => {
  const text = `
traits:
  Prophet: { effects: [{ type: points, track: Culture, amount: 80 }, { type: points, track: Science, amount: 80 }] }
buildings:
  Folly: { cost: { Supplies: 500 } }`;
  const findings = study([packVariant({ name: 'rigged', text })], { games: 15, turns: 5 });
  const [best] = findings.sections.find(({ topic }) => topic === 'traits').rows;
  expect(best.label).toBe('Prophet');
  expect(best.rates[0].low).toBeGreaterThan(1 / 6);
  expect(findings.neverWorthIt[0]).toContain('Folly');
  expect(findings.neverWorthIt[0]).not.toContain('Wells');
});

test('the page stands alone, carries the caveat, and keeps a name as text', () => {
  const html = writeHtml(study([{ ...standard, name: '<img src=x> "a" & b' }], { games: 1, turns: 3 }));
  expect(html).toContain(CAVEAT);
  expect(html).toContain('>&#x3C;img src=x> "a" &#x26; b<');
  expect(html).not.toMatch(/https?:|url\(|NaN|undefined/);
  expect(selectAll('img, script, link', parseDocument(html))).toEqual([]);
  for (const [, style] of html.matchAll(/<style>(.*?)<\/style>/gs)) expect(style).not.toContain('&');
});

test('rebels and invaders are not counted as warlords', () => {
  const { pack } = presetVariant('complete');
  // Every province revolts as soon as it can.
  Object.assign(pack.settings, { revoltAt: 1, naturalCalm: 0, garrisonCalm: 0 });
  for (const trait of Object.values(pack.traits)) trait.effects.push({ type: 'unrest', amount: 1 });
  const { counts } = surveyGames(designSchema.parse({ warlords: 3, turns: 6 }), pack, 1, 1);
  expect(Object.keys(counts.seats)).toEqual(['Seat 1', 'Seat 2', 'Seat 3']);
});
