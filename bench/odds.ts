// Exact odds against sampling, and the real battle without its report.
import { practiceDice } from '../src/engine/chance.ts';
import { adviseForce, adviseLine } from '../src/rulesets/blood-horizon/adviser/calculator.ts';
import { fight } from '../src/rulesets/blood-horizon/battle/fight.ts';
import { sampledChances } from '../src/rulesets/blood-horizon/chances/exact-or-sampled.ts';
import { standardPack } from '../src/rulesets/blood-horizon/content/pack.ts';
import { battleOf } from '../src/rulesets/blood-horizon/odds/matchup.ts';
import { oddsOf } from '../src/rulesets/blood-horizon/odds/odds.ts';
import { DIE } from '../src/rulesets/blood-horizon/war/roll-off.ts';
import { figure } from './kit/figures.ts';
import { median, time } from './kit/timing.ts';

const FIVE = '1 Militia, 2 Warriors, 1 Veterans, 1 War Rig';
const TWENTY = '5 Militia, 5 Warriors, 5 Veterans, 5 War Rigs';
const SAMPLE = 10_000;
const pack = standardPack();
const even = (line: string) => ({ attacker: line, defender: line });

for (const [size, line, atMost] of [
  [5, FIVE, 1],
  [20, TWENTY, 10],
] as const) {
  const battle = battleOf(pack, even(line));
  if (oddsOf(battle).sample) throw new Error('These odds were meant to be exact.');
  const exact = median(await time(() => oddsOf(battle), { runs: 200, warmUps: 200 }));
  const sampled = median(await time(() => sampledChances(battle, SAMPLE), { runs: 9 }));
  figure(`Exact odds, ${size} units a side`, exact, 'ms', { atMost });
  figure('  sampling 10,000 real battles', sampled, 'ms');
  figure('  exact is faster by', sampled / exact, 'times', { atLeast: 10 });
}

const small = battleOf(pack, even(FIVE));
const roll = practiceDice();
const d6 = (): number => roll(DIE);
const batches = await time(() => {
  for (let fought = 0; fought < SAMPLE; fought += 1) fight(small, d6);
});
figure('Real 5-against-5 battles, without reports', (SAMPLE * 1000) / median(batches), 'a second', {
  atLeast: 100_000,
});

const once = { runs: 1, warmUps: 0 };
figure(
  'The adviser: a line of 20, on its whole budget',
  median(await time(() => adviseLine(even(TWENTY)), once)),
  'ms',
);
const force = () => adviseForce({ defender: FIVE, fortification: 1 }, { chance: 0.9, limit: 12 });
figure('The adviser: a force of up to 12, on its whole budget', median(await time(force, once)), 'ms');
