import { grid, line } from '../../../engine/blocks.ts';
import { describeSample, type Sample, sampleOf, writeChance } from '../../../engine/chance.ts';
import type { Notice } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { effortOf, estimate } from '../battle/estimate.ts';
import { standardPack } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import type { Battle, SideIndex } from '../state/battle.ts';
import { type Clash, layOut } from './clash.ts';

/** In the units of `effortOf`: a few seconds unless more battles are asked for, and about a minute at most. */
const USUAL_EFFORT = 200_000;
const MAX_EFFORT = 4_000_000;
const MAX_USUAL_BATTLES = 2000;
const MIN_BATTLES = 30;

export interface ArmyOddsOptions {
  /** A campaign's tables. Left out, they are the game's own. */
  pack?: Pack | undefined;
  battles?: number | undefined;
}

/** Win, draw and lose are the first side's. */
export interface ArmyOdds {
  names: [string, string];
  win: number;
  draw: number;
  lose: number;
  sample: Sample;
  /** On average. */
  rounds: number;
  /** `lost` is the chance that it is routed, destroyed or disbanded. */
  armies: { name: string; side: SideIndex; lost: number }[];
}

/** Fights the real battle again and again, with the automatic commander on both sides. */
export function armyOdds(clash: Clash, { pack = standardPack(), battles: wanted }: ArmyOddsOptions = {}): ArmyOdds {
  const { war, battle } = layOut(pack, clash);
  const battles = battlesFor(battle, wanted);
  const { wins, draws, meanRounds, losses } = estimate(war, battle, battles);
  return {
    names: [battle.sides[0].name, battle.sides[1].name],
    win: wins[0] / battles,
    draw: draws / battles,
    lose: wins[1] / battles,
    sample: sampleOf(battles),
    rounds: meanRounds,
    armies: battle.pieces.map(({ name, side }, index) => ({ name, side, lost: (losses[index]?.count ?? 0) / battles })),
  };
}

function battlesFor(battle: Battle, wanted: number | undefined): number {
  const effort = effortOf(battle);
  const most = Math.floor(MAX_EFFORT / effort);
  const usual = Math.min(MAX_USUAL_BATTLES, Math.max(MIN_BATTLES, Math.round(USUAL_EFFORT / effort / 10) * 10));
  const battles = wanted ?? usual;
  if (!Number.isInteger(battles) || battles < MIN_BATTLES) {
    refuse(`Odds need a whole number of battles, and at least ${MIN_BATTLES}.`);
  }
  if (battles > most) refuse(`A battle of this size can be fought at most ${most.toLocaleString('en')} times.`);
  return battles;
}

export function describeArmyOdds({ sample, rounds }: ArmyOdds): string {
  const caveat = 'Both sides had the automatic commander, whom a good player will beat.';
  return `${describeSample(sample)} A battle lasted ${rounds.toFixed(1)} rounds on average. ${caveat}`;
}

export function armyOddsNotice(odds: ArmyOdds): Notice {
  const { names, win, draw, lose, armies } = odds;
  const rows = armies.map(({ name, side, lost }) => [name, names[side], writeChance(lost)]);
  return {
    topic: 'odds',
    blocks: [
      line(`${names[0]} win ${writeChance(win)}, draw ${writeChance(draw)} and lose ${writeChance(lose)}.`),
      line(describeArmyOdds(odds)),
      grid(['Army', 'Side', 'Routed or destroyed'], rows),
    ],
  };
}
