import { TEMPERAMENTS } from '../src/rulesets/blood-horizon/state.ts';
import { duels } from '../test/support/duels.ts';
import { figure } from './kit/figures.ts';

const GAMES = 1000;

for (const temperament of TEMPERAMENTS) {
  const { ahead, refused } = duels(temperament, GAMES);
  figure(`A ${temperament} ahead of a random player, of ${GAMES} games`, (100 * ahead) / GAMES, '%', { atLeast: 90 });
  figure('  and its orders that the rules refused', refused.length, 'orders', { atMost: 0 });
  const harder = duels(temperament, GAMES / 4, 'reckless');
  figure(`  and ahead of one who also attacks every turn, of ${GAMES / 4}`, (400 * harder.ahead) / GAMES, '%');
}
