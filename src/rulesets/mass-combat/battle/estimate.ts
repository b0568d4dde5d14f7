import { klona } from 'klona/json';
import { practiceDice } from '../../../engine/chance.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Battle } from '../state/battle.ts';
import type { War } from '../state/war.ts';
import { battlefieldOf, silentFight } from './battlefield.ts';
import { begin, proceed } from './sequence.ts';

const EFFORT = 50_000;
const MIN_RUNS = 10;
const MAX_RUNS = 200;

export interface Estimate {
  battles: number;
  wins: [number, number];
  draws: number;
  meanRounds: number;
  /** In how many of the battles each army was routed, destroyed or disbanded. */
  losses: { name: string; count: number }[];
}

/** Each army weighs up the others and searches the map, so a large battle is fought fewer times than a small one. */
export function effortOf({ pieces, width, height }: Battle): number {
  return pieces.length * (pieces.length + (width * height) / 10);
}

/** For the referee's command, which the server runs. */
export function affordableRuns(battle: Battle): number {
  const runs = Math.min(MAX_RUNS, Math.round(EFFORT / effortOf(battle)));
  return runs < MIN_RUNS ? refuse('This battle is too large to be fought often enough for an estimate.') : runs;
}

/** Fights copies of a battle to the end with automatic commanders. Its dice are its own, so it foretells no real roll. */
export function estimate(war: War, battle: Battle, battles: number): Estimate {
  const { units } = battlefieldOf(war, battle);
  const sheets = new Map(units.map(({ id, sheet }) => [id, sheet]));
  const armies = units.map(({ army }) => army);
  const roll = practiceDice();
  const losses = units.map(({ name }) => ({ name, count: 0 }));
  const result: Estimate = { battles, wins: [0, 0], draws: 0, meanRounds: 0, losses };
  for (let run = 0; run < battles; run++) {
    const copy = klona(battle);
    for (const side of copy.sides) side.automatic = true;
    const fight = silentFight(
      battlefieldOf({ pack: war.pack, colonies: war.colonies, armies: klona(armies) }, copy, sheets),
      roll,
    );
    if (copy.phase === 'setup') begin(fight);
    proceed(fight);
    if (copy.winner === null) result.draws += 1;
    else result.wins[copy.winner] += 1;
    result.meanRounds += copy.round / battles;
    losses.forEach((loss, index) => {
      const fate = copy.pieces[index]?.fate;
      if (fate && fate !== 'withdrawn') loss.count += 1;
    });
  }
  return result;
}
