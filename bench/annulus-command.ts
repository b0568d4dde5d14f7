// Annulus commands with 40 squads on the map: the rules alone, and then typed, stored and viewed as in a campaign.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Campaigns } from '../src/campaign/index.ts';
import { REFEREE } from '../src/engine/people.ts';
import { run } from '../src/engine/run.ts';
import { annulus } from '../src/rulesets/annulus/index.ts';
import { hexAt } from '../src/rulesets/annulus/scale/hex.ts';
import { playScript } from '../src/script/play.ts';
import { figure } from './kit/figures.ts';
import { median, percentile, time } from './kit/timing.ts';

const SQUADS_A_SIDE = 20;
const SAMPLING = { runs: 300, warmUps: 30 };
const TARGET = { atMost: 10 };

/** Two lines of squads, face to face. */
function army(name: string, row: number): string[] {
  return [
    `add base ${name} Base: Vitality ${SQUADS_A_SIDE}, Influence 3, every facility`,
    `add troop ${name} at ${name} Base: Fighter 5, armour 1, attack Bow reach 20 damage 1d4 hit 1d20+19 against 10, attack Bomb reach 20 burst 50 damage 2`,
    `raise ${SQUADS_A_SIDE} ${name}`,
    ...Array.from(
      { length: SQUADS_A_SIDE },
      (_, index) => `place ${name} ${index > 0 ? index + 1 : ''} at ${hexAt(index, row)}`,
    ),
  ];
}

const setup = [
  'unlock Fighter',
  'start session',
  'start fight on 30 by 20',
  ...army('Reds', 9),
  ...army('Blues', 10),
  'order Reds 10',
  'begin',
];
const script = ['rules annulus', ...setup.map((line) => `referee: ${line}`)].join('\n');
const { game } = playScript(annulus, script);

for (const line of [
  'dash to J8',
  'engage Blues 10',
  'attack Blues 12 with Bow',
  'attack J13 with Bomb',
  'end turn',
  'end session',
]) {
  const samples = await time(() => run(annulus, game, REFEREE, annulus.read(game.state, REFEREE, line)), SAMPLING);
  figure(`Read and run "${line}", median`, median(samples), 'ms', TARGET);
  figure('  95th percentile', percentile(samples, 95), 'ms');
}
const secrets = ['take turns by side', 'block A13 C13 E13 G13', 'fog A20 B20 C20 D20', 'hide Blues 20'];
const bySides = playScript(annulus, [script, ...secrets.map((line) => `referee: ${line}`)].join('\n')).game;
for (const [label, line] of Object.entries({
  'One attack, with sides together, walls, fog and a hidden piece': 'attack Blues 12 with Bow',
  'Twenty squads told to advance': 'have Reds Base advance to A1',
  'Twenty squads played by the automatic commander': 'auto',
  'The same, set off by handing over the side': 'automate Reds Base',
})) {
  const command = annulus.read(bySides.state, REFEREE, line);
  figure(`${label}, median`, median(await time(() => run(annulus, bySides, REFEREE, command), SAMPLING)), 'ms', TARGET);
}
figure("The referee's view, median", median(await time(() => annulus.view(game.state, REFEREE), SAMPLING)), 'ms');

const data = mkdtempSync(join(tmpdir(), 'muster-bench-'));
const campaigns = await Campaigns.open({ data });
try {
  const { campaign } = await campaigns.createFromScript({ name: 'Bench', script });
  const stored = await time(() => campaign.submit(REFEREE, { text: 'act: Hold the line' }), SAMPLING);
  figure('An action, written to disk, median', median(stored), 'ms', TARGET);
  figure('  95th percentile', percentile(stored, 95), 'ms');
} finally {
  await campaigns.close();
  rmSync(data, { recursive: true });
}
