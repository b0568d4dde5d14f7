import { grid, heading, line } from '../../../engine/blocks.ts';
import { describeSample, writeChance } from '../../../engine/chance.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import { capitalise } from '../../../language/text.ts';
import { mapAmounts, worth, writeResources } from '../basics/amounts.ts';
import type { Pack } from '../content/schema.ts';
import { ROLES } from '../war/conflicts.ts';
import type { Odds, SideOdds } from './odds.ts';

export function describeMethod({ sample }: Odds): string {
  return sample ? `Too large for exact odds. ${describeSample(sample)}` : 'These odds are exact.';
}

export function describeLosses(pack: Pack, { losses }: SideOdds): string {
  const rounded = mapAmounts(losses, (amount) => Math.round(amount * 100) / 100);
  return `Expected cost of losses: ${writeResources(pack, rounded)}.`;
}

export function memberTitle({ type, guard }: SideOdds['line'][number]): string {
  return guard ? `${type} (garrison or levy)` : type;
}

export function spoilTitle(pack: Pack, { building, yields }: SideOdds['loot'][number]): string {
  return worth(yields) > 0 ? `${building}, for ${writeResources(pack, yields)}` : building;
}

export function oddsNotice(pack: Pack, odds: Odds): Notice {
  const [win, draw, lose] = [odds.win, odds.draw, odds.lose].map((chance) => writeChance(chance, odds.sample ? 1 : 4));
  return {
    topic: 'odds',
    blocks: [
      line(`The attackers win ${win}, draw ${draw} and lose ${lose}.`),
      line(describeMethod(odds)),
      ...ROLES.flatMap((role) => [heading(`${capitalise(role)}s`), ...sideBlocks(pack, odds[role])]),
    ],
  };
}

function sideBlocks(pack: Pack, side: SideOdds): Block[] {
  if (side.line.length === 0) return [line('No unit stands in the way.')];
  const units = side.line.map((unit) => [memberTitle(unit), unit.strength, unit.hp, writeChance(unit.death)]);
  const loot = side.loot.map((spoil) => [spoilTitle(pack, spoil), writeChance(spoil.chance)]);
  return [
    grid(['From the front', 'Strength', 'HP', 'Dies'], units),
    line(describeLosses(pack, side)),
    ...(loot.length > 0 ? [grid(['Loot', 'Chance'], loot)] : []),
  ];
}
