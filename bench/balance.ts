// The targets for the complete preset. Tune on any other seed, so that this one stays a fair test.
import { designSchema, type LabPlayer, presetVariant } from '../src/rulesets/blood-horizon/lab/experiment.ts';
import { surveyGames } from '../src/rulesets/blood-horizon/lab/survey.ts';
import type { Tally } from '../src/rulesets/blood-horizon/lab/tally.ts';
import { duels } from '../test/support/duels.ts';
import { figure } from './kit/figures.ts';

const SEED = 'confirmation';
const [GAMES, LONG_GAMES, DUELS] = [2000, 200, 400];

const { pack } = presetVariant('complete');

function play(games: number, turns: number): Tally {
  return surveyGames(designSchema.parse({ seed: SEED, turns }), pack, 1, games);
}

/** In percent, the highest first. */
function ratesOf({ counts }: Tally, topic: string): [label: string, rate: number][] {
  return Object.entries(counts[topic] ?? {})
    .map(([label, { hits, trials }]): [string, number] => [label, (100 * hits) / trials])
    .sort((a, b) => b[1] - a[1]);
}

function duel(player: LabPlayer, rival: LabPlayer, target?: { atLeast: number }): void {
  const { ahead } = duels(player, DUELS, rival, pack);
  figure(`${player} ahead of ${rival}, of ${DUELS} duels`, (100 * ahead) / DUELS, '%', target);
}

const usual = play(GAMES, 30);
for (const [trait, rate] of ratesOf(usual, 'traits')) {
  figure(`${trait} wins, of ${GAMES} games of 30 turns`, rate, '%', rate < 100 / 6 ? { atLeast: 10 } : { atMost: 26 });
}
for (const [pair, rate] of ratesOf(usual, 'pairs').slice(0, 3)) figure(`${pair} wins`, rate, '%', { atMost: 40 });
for (const [player, rate] of ratesOf(usual, 'players')) figure(`A ${player} wins`, rate, '%');
for (const [name] of ratesOf(usual, 'winners').slice(-3)) {
  figure(`Winners who choose ${name}`, usual.counts.winners?.[name]?.hits ?? 0, 'winners', { atLeast: 1 });
}

const long = play(LONG_GAMES, 40);
for (const [label, rate] of ratesOf(long, 'late game')) {
  figure(`${label}, of ${LONG_GAMES} of 40 turns`, rate, '%', label.includes('hidden') ? { atLeast: 50 } : undefined);
}
for (const [trait, rate] of ratesOf(long, 'traits')) figure(`  ${trait} wins`, rate, '%');

duel('hard', 'easy', { atLeast: 80 });
duel('easy', 'random', { atLeast: 90 });
duel('hard', 'normal');
