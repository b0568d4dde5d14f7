// A command on a crowded map, and automatic battles by the thousand.
import type { Game } from '../src/engine/game.ts';
import { REFEREE } from '../src/engine/people.ts';
import { run } from '../src/engine/run.ts';
import { estimate } from '../src/rulesets/mass-combat/battle/estimate.ts';
import type { Command } from '../src/rulesets/mass-combat/commands/table.ts';
import { massCombat } from '../src/rulesets/mass-combat/index.ts';
import type { War } from '../src/rulesets/mass-combat/state/war.ts';
import type { WarView } from '../src/rulesets/mass-combat/view/types.ts';
import { playScript } from '../src/script/play.ts';
import { figure } from './kit/figures.ts';
import { median, percentile, time } from './kit/timing.ts';

const TROOPS = [
  '200 Regular Soldier 3, Masterwork armor, 2 Healing potions',
  '200 Regular Bounty Hunter 3, Ranged (2) with 3 shots',
  '100 Elite Trolls CR 5 d8, Regeneration 5, Rend, Expert Flanking',
  '100 Elite Cowboy 5, Poison, Cavalry Charge',
  '200 Regular Choir Magus 3',
];

function battleOf(armiesASide: number, map: string, ground: string): Game<War> {
  const forces = ['North', 'South'].flatMap((side) => [
    `add colony ${side}: ruler 10, population 1,000,000`,
    ...Array.from({ length: armiesASide }, (_, index) => [
      `give ${side} army ${side} ${index + 1}: ${TROOPS[index % TROOPS.length]} anyway`,
      `deploy ${side} ${index + 1} for ${side}`,
    ]).flat(),
  ]);
  const lines = [`open battle Bench: ${map}, North against South`, ground, ...forces];
  return playScript(massCombat, lines.map((line) => `referee: ${line}`).join('\n')).game;
}

/** What a player would do next: the first thing that the view offers. */
function nextCommand({ battle }: WarView): Command | null {
  if (!battle || battle.phase === 'over') return null;
  if (battle.phase === 'initiative') return { type: 'initiative', first: true };
  for (const { army, at, side, options } of battle.pieces) {
    const [attack] = options?.attacks ?? [];
    if (attack) return { type: 'attack', army, target: attack.target };
    const ahead = options?.moves.findLast(({ x, y }) => y === at.y && (side === 0 ? x > at.x : x < at.x));
    if (ahead && options?.disengageChance === null) return { type: 'move', army, to: { x: ahead.x, y: ahead.y } };
  }
  return { type: 'done' };
}

async function playCrowdedBattle(samples: Map<string, number[]>): Promise<void> {
  const record = async (label: string, action: () => unknown): Promise<void> => {
    samples.set(label, [...(samples.get(label) ?? []), ...(await time(action, { runs: 1, warmUps: 0 }))]);
  };
  let game = battleOf(20, '20 by 20', 'paint Rough on I3-L8, I13-L18');
  for (let command: Command | null = { type: 'begin' }; command; ) {
    await record(command.type, () => {
      game = run(massCombat, game, REFEREE, command).game;
    });
    await record('view', () => {
      command = nextCommand(massCombat.view(game.state, REFEREE));
    });
  }
}

await playCrowdedBattle(new Map());
const samples = new Map<string, number[]>();
await playCrowdedBattle(samples);
const commands = [...samples].flatMap(([label, times]) => (label === 'view' ? [] : times));
figure(`A command with 40 armies, median of ${commands.length}`, median(commands), 'ms', { atMost: 10 });
figure('  95th percentile', percentile(commands, 95), 'ms', { atMost: 10 });
for (const type of ['move', 'attack', 'done'])
  figure(`  ${type}, median`, median(samples.get(type) ?? []), 'ms', { atMost: 10 });
figure("The referee's view, with every option, median", median(samples.get('view') ?? []), 'ms');

const fogged = battleOf(20, '20 by 20', 'paint Wall on J3-J8, J13-J18\nreferee: fog K1-N5');
const opened = run(massCombat, run(massCombat, fogged, REFEREE, { type: 'begin' }).game, REFEREE, {
  type: 'initiative',
  first: true,
}).game;
const due = massCombat.view(opened.state, REFEREE).battle?.pieces.filter(({ awaited }) => awaited) ?? [];
const advance: Command = { type: 'group', pieces: due.map(({ army }) => army), order: 'advance' };
const advances = await time(() => run(massCombat, opened, REFEREE, advance), { runs: 200, warmUps: 50 });
figure(`${due.length} armies told to advance, past walls and fog, median`, median(advances), 'ms', { atMost: 10 });

const BATCH = 1000;
const small = battleOf(3, '12 by 8', 'paint Rough on F2-G3');
const { battle } = small.state;
if (!battle) throw new Error('The battle was not opened.');
const batches = await time(() => estimate(small.state, battle, BATCH), { runs: 5, warmUps: 1 });
figure('Automatic 3-against-3 battles', (BATCH * 1000) / median(batches), 'a second', { atLeast: 1000 });
figure('  rounds in each', estimate(small.state, battle, BATCH).meanRounds, 'rounds');
const narrated = await time(() => run(massCombat, small, REFEREE, { type: 'fight out' }), { runs: 200, warmUps: 100 });
figure('One as a command, with recorded dice and its report', median(narrated), 'ms');
