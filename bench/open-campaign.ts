// Opening a stored campaign must not slow down as its journal grows.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Campaigns } from '../src/campaign/index.ts';
import { REFEREE } from '../src/engine/people.ts';
import { figure } from './kit/figures.ts';
import { median, time } from './kit/timing.ts';

const WARLORDS = ['Ash', 'Bo', 'Cy', 'Dag', 'Eve', 'Fen', 'Gus', 'Hal'];
const ROUNDS = 40;

/** Everyone files each turn, the open one too. Gifts keep the game one size, so that only its journal grows. */
function scriptTo(turn: number): string {
  const filings = WARLORDS.map((name, index) => `${name}: give ${WARLORDS.at(index - 1)} 1 Supplies`);
  return [
    'rules blood-horizon',
    ...WARLORDS.map((name) => `referee: add warlord ${name}, Buzzards, Builder, Scorched Hills`),
    'referee: start',
    ...Array.from({ length: turn - 1 }, () => [...filings, 'referee: resolve']).flat(),
    `expect turn ${turn}`,
    ...filings,
  ].join('\n');
}

/** Stores a campaign in a database of its own, and returns the action that opens it from cold. */
async function store(data: string, turn: number): Promise<() => Promise<void>> {
  const writer = await Campaigns.open({ data });
  const { campaign, complaints } = await writer.createFromScript({ name: 'Long game', script: scriptTo(turn) });
  await writer.close();
  if (complaints.length > 0) throw new Error(complaints[0]);
  return async () => {
    const campaigns = await Campaigns.open({ data });
    await (await campaigns.get(campaign.id)).look(REFEREE);
    await campaigns.close();
  };
}

const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
try {
  const openEarly = await store(join(folder, 'early'), 50);
  const openLate = await store(join(folder, 'late'), 500);
  const early: number[] = [];
  const late: number[] = [];
  // In turns, so that a busy moment on the machine slows both alike.
  for (let round = 0; round < ROUNDS; round++) {
    early.push(...(await time(openEarly, { runs: 1, warmUps: 1 })));
    late.push(...(await time(openLate, { runs: 1, warmUps: 1 })));
  }
  figure('Open and view 8 warlords at turn 50, median', median(early), 'ms');
  figure('Open and view 8 warlords at turn 500, median', median(late), 'ms');
  figure('Turn 500 against turn 50', median(late) / median(early), 'times', { atMost: 2 });
} finally {
  rmSync(folder, { recursive: true });
}
