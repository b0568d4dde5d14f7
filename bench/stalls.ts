// The heaviest requests that the limits allow, and some that they refuse: how long does each hold up every other?
import { setTimeout as sleep } from 'node:timers/promises';
import { figure } from './kit/figures.ts';
import { startMuster } from './kit/servers.ts';
import { giveUpAfter } from './kit/timing.ts';
import { midGame } from './kit/wasteland.ts';

giveUpAfter(20);
process.env.BENCH_STALLS = 'yes';
await using server = await startMuster();

const times = (count: number, line: (index: number) => string | string[]): string[] =>
  Array.from({ length: count }, (_, index) => line(index)).flat();
const copies = (count: number, line: string): string[] => Array(count).fill(line);
const scriptOf = (rules: string, lines: string[]): string =>
  [`rules ${rules}`, ...lines.map((line) => `referee: ${line}`)].join('\n');
/** As many copies of a line as fit. */
const filling = (line: string, kilobytes: number): string => line.repeat(Math.floor((kilobytes * 1024) / line.length));

/** The fields that matter here, of whichever answers have them. */
interface Answer {
  ok: boolean;
  id: string;
  message?: string;
  seats: { id: string }[];
}

async function send(path: string, body?: object): Promise<Answer> {
  const response = await fetch(`${server.link.origin}/api/campaigns/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${server.link.hash.slice(1)}`, 'content-type': 'application/json' },
    body: body ? JSON.stringify(body) : null,
  });
  return { ...((await response.json()) as Answer), ok: response.ok };
}

async function measure(label: string, expected: 'done' | 'refused', path: string, body?: object): Promise<string> {
  const before = await server.usage();
  await sleep(30);
  const { ok, id, message } = await send(path, body);
  await sleep(30);
  const { longestStallMs, longestWorkMs, processorMs } = await server.usage();
  const seconds = ((processorMs - before.processorMs) / 1000).toFixed(1);
  figure(`${label}: ${ok ? `${seconds} s of work` : 'refused'}`, longestStallMs, 'ms', { atMost: 1000 });
  if (longestWorkMs !== null) figure('    of which the main thread ran', longestWorkMs, 'ms');
  if (ok !== (expected === 'done')) {
    console.log(`    It should have been ${expected}. ${message?.slice(0, 200) ?? ''} ${seconds}`);
    process.exitCode = 1;
  }
  return id;
}

const create = (label: string, script: string, expected: 'done' | 'refused' = 'done'): Promise<string> =>
  measure(`Script: ${label}`, expected, 'from-script', { name: 'Bench', script });
const type = (label: string, expected: 'done' | 'refused', id: string, lines: string[]): Promise<string> =>
  measure(label, expected, `${id}/commands`, { text: lines.join('\n') });

async function bloodHorizon(): Promise<void> {
  const id = await create('8 warlords, 20 turns', midGame());
  const posts: [string, 'done' | 'refused', string][] = [
    ['8 KB of misspelt orders', 'done', filling('biuld a Frge and trian 2 Militai\n', 7.9)],
    ['64 KB of building', 'done', filling('build Forge in P1\n', 64)],
    ['64 KB of trades', 'done', filling('trade Brand 1 Water for 1 Scrap\n', 64)],
    ['64 KB of story', 'done', filling('The riders of Ash train their eyes on the hills, and build nothing. ', 64)],
    ['64 KB of misspelt orders', 'done', filling('biuld a Frge and trian 2 Militai\n', 64)],
    ['900 KB of building', 'refused', filling('build Forge in P1\n', 900)],
  ];
  for (const [label, expected, text] of posts) {
    await measure(`Filing ${label}`, expected, `${id}/orders?as=W1`, { text, replace: true });
    if (expected === 'refused') continue;
    await measure(`  a check beside ${label}`, expected, `${id}/orders/check?as=W1`, { text: '' });
    await measure(`  the draft with ${label}`, expected, `${id}/draft`, {});
    await measure(`  the referee's view with ${label}`, expected, id);
  }
  await type('50 turns', 'done', id, copies(50, 'resolve'));
  await type('300 turns', 'refused', id, copies(300, 'resolve'));
  await type('2,000 turns', 'refused', id, copies(2000, 'resolve'));
  await measure('A rollback of 50 turns', 'done', `${id}/rollback`, { reason: 'Bench', to: { stage: 22 } });
  const buildings = times(500, (index) => `  Hut ${index}:\n    cost: { Supplies: 1 }\n    # ${'x '.repeat(900)}`);
  const pack = { name: 'pack', text: `buildings:\n${buildings.slice(0, 450).join('\n')}` };
  await measure('Previewing a pack of 450 buildings', 'done', `${id}/house-rules/preview`, { pack });
  await measure('Queuing it for the lab', 'done', `${id}/lab`, { games: 1, turns: 1, rules: [pack] });
  await measure('Applying it', 'done', `${id}/house-rules`, { pack });
  const list = { name: 'pack', text: `buildings: [${filling('a, ', 1000)}]` };
  await measure('A pack of 340,000 values', 'refused', `${id}/house-rules`, { pack: list });

  const computers = (count: number): string[] => [...times(count, () => 'add computer conqueror'), 'start'];
  await create('8 computers, 100 turns', scriptOf('blood-horizon', [...computers(8), ...copies(100, 'resolve')]));
  await create('2 MB of turns', scriptOf('blood-horizon', [...computers(8), ...copies(120_000, 'resolve')]), 'refused');
  const crowd = await create(
    '200 computers, 3 turns',
    scriptOf('blood-horizon', [...computers(200), ...copies(3, 'resolve')]),
  );
  await measure('The draft for 200 computers', 'done', `${crowd}/draft`, {});
  await measure('Publishing it', 'done', `${crowd}/publish`, {});
  await measure("The referee's view of it", 'done', crowd);
  await measure('Rolling it back', 'done', `${crowd}/rollback`, { reason: 'Bench' });
}

function battleOf(armiesASide: number, map: string): string[] {
  const forces = ['North', 'South'].flatMap((side) => [
    `add colony ${side}: ruler 10, population 1,000,000`,
    ...times(armiesASide, (index) => [
      `give ${side} army ${side} ${index + 1}: 200 Regular Soldier 3, Masterwork armor, 2 Healing potions`,
      `deploy ${side} ${index + 1} for ${side}`,
    ]),
  ]);
  return [`open battle Bench: ${map}, North against South`, ...forces];
}

async function massCombat(): Promise<void> {
  const small = await create(
    '3 armies a side',
    scriptOf('mass-combat', [
      'add player Pat',
      ...battleOf(3, '12 by 8'),
      'add colony West: ruler 10, population 5,000, run by Pat',
    ]),
  );
  const [pat] = (await send(small)).seats;
  for (const [kilobytes, expected] of [
    [9, 'done'],
    [900, 'refused'],
  ] as const) {
    const text = filling('edict Aggressive\n', kilobytes);
    await measure(`A player's ${kilobytes} KB of edicts`, expected, `${small}/commands?as=${pat?.id}`, { text });
  }
  await type('An estimate', 'done', small, ['estimate']);
  await type('100 estimates', 'done', small, copies(100, 'estimate'));
  const middling = await create('20 armies a side', scriptOf('mass-combat', battleOf(20, '40 by 40')));
  await type('Fighting it out with 40 armies', 'done', middling, ['fight it out']);
  const large = await create('100 armies a side', scriptOf('mass-combat', battleOf(100, '40 by 40')));
  await type('Beginning with 200 armies', 'done', large, ['begin']);
  await measure("The referee's view of it", 'done', large);
  await measure('Asking its real dice', 'done', `${large}/commands/dice`, { text: 'fight it out' });
  await type('Fighting it out', 'done', large, ['fight it out']);
  await create('the same battle', scriptOf('mass-combat', [...battleOf(100, '40 by 40'), 'fight it out']));
  const camps = times(1000, (index) => `give North army Band ${index}: 50 Regular Soldier 3`);
  const host = await create(
    '1,000 armies',
    scriptOf('mass-combat', ['add colony North: ruler 10, population 1,000,000', ...camps]),
  );
  await type('A year of their upkeep', 'done', host, ['advance 52 weeks']);
}

async function annulus(): Promise<void> {
  const army = (name: string, row: number): string[] => [
    `add base ${name} Base: Vitality 100, Influence 3, every facility`,
    `add troop ${name} at ${name} Base: Fighter 5, armour 1, attack Bomb reach 2000 burst 5000 damage 100d4`,
    ...times(5, () => `raise 20 ${name}`),
    ...times(
      100,
      (index) =>
        `place ${name} ${index > 0 ? index + 1 : ''} at ${String.fromCharCode(65 + (index % 25))}${row + Math.floor(index / 25)}`,
    ),
  ];
  const setup = ['unlock Fighter', 'start session', 'start fight on 60 by 60', ...army('Reds', 1), ...army('Blues', 6)];
  const id = await create('200 squads', scriptOf('annulus', [...setup, 'order Reds 10', 'begin']));
  await measure("The referee's view of them", 'done', id);
  await type('1,000 actions', 'done', id, copies(1000, 'act: Hold the line'));
  await measure('Asking the real dice of a burst', 'done', `${id}/commands/dice`, { text: 'attack J8 with Bomb' });
  await type('A burst over all of them', 'done', id, ['attack J8 with Bomb']);
}

for (const game of [bloodHorizon, massCombat, annulus]) {
  if (process.env.BENCH_GAME && process.env.BENCH_GAME !== game.name) continue;
  console.log(game.name);
  await game();
}
