import { line } from '../engine/blocks.ts';
import {
  type AdviceText,
  adviseForce,
  adviseLine,
  battleOdds,
  describeForceAdvice,
  describeLineAdvice,
  type Matchup,
  type Odds,
  oddsNotice,
  type Pack,
  packVariant,
  type Recruiting,
  type Role,
  standardPack,
} from '../rulesets/blood-horizon/client.ts';
import { type FormatOptions, printJson, printNotices } from './output.ts';
import { readPack } from './packs.ts';

const USUAL_CHANCE = 0.8;

type Lines = Pick<Matchup, Role>;

interface Options extends FormatOptions, Omit<Matchup, Role | 'withdraw' | 'losses'> {
  attackerLosses?: number;
  defenderLosses?: number;
  attackerWithdraws?: number | 'never';
  defenderWithdraws?: number | 'never';
  pack?: string;
  json?: boolean;
}

export async function printOdds(lines: Lines, options: Options): Promise<void> {
  const pack = await packOf(options);
  const odds = battleOdds(matchupOf(lines, options), { pack });
  if (options.json) printJson(odds);
  else printNotices([oddsNotice(pack, odds)], options);
}

export async function printLine(lines: Lines, options: Options & { for: Role }): Promise<void> {
  const pack = await packOf(options);
  const advice = adviseLine(matchupOf(lines, options), { pack, side: options.for });
  printAdvice(pack, advice, describeLineAdvice(advice), options);
}

export async function printForce(lines: Lines, options: Options & Recruiting & { chance?: number }): Promise<void> {
  const pack = await packOf(options);
  const { chance = USUAL_CHANCE, limit, units } = options;
  const advice = adviseForce(matchupOf(lines, options), { pack, chance, limit, units });
  printAdvice(pack, advice, describeForceAdvice(pack, advice), options);
}

function printAdvice(pack: Pack, advice: { odds: Odds }, counsel: AdviceText, options: Options): void {
  const notice = { topic: 'advice', blocks: counsel.map((text) => line(text)) };
  if (options.json) printJson(advice);
  else printNotices([notice, oddsNotice(pack, advice.odds)], options);
}

async function packOf({ pack }: Options): Promise<Pack> {
  return pack === undefined ? standardPack() : packVariant(await readPack(pack)).pack;
}

function matchupOf(lines: Lines, options: Options): Matchup {
  const { garrison, fortification, general, edge, raid, pillage, attackerWithdraws, defenderWithdraws } = options;
  const round = (given: Options['attackerWithdraws']): number | null | undefined => (given === 'never' ? null : given);
  const withdraw = { attacker: round(attackerWithdraws), defender: round(defenderWithdraws) };
  const losses = { attacker: options.attackerLosses, defender: options.defenderLosses };
  return { ...lines, garrison, fortification, general, edge, raid, pillage, withdraw, losses };
}
