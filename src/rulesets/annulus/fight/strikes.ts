import { parseDice, spanOf } from '../../../language/dice.ts';
import { counted } from '../../../language/text.ts';
import type { Reading } from '../content/pack.ts';
import type { Attack } from '../content/stat-block.ts';
import type { Pools } from '../content/values.ts';
import { damageCreature, damageSquad, lessArmour } from '../health.ts';
import { formOf } from '../lookup.ts';
import { distance, type Hex } from '../scale/hex.ts';
import { DEPTH_NAMES, type Reach, scaleReach, writeRung } from '../scale/ladder.ts';
import type { Unit } from '../state.ts';
import { type Battlefield, bearerOf, type Combatant, covers, depthBetween, gapBetween } from './battlefield.ts';
import { objectToSight } from './sight.ts';
import type { Caught } from './templates.ts';

/** What one roll of damage does to one target. */
export interface Strike {
  target: Combatant;
  hits: number;
  /** The damage of each hit, after armour. */
  each: number;
  after: Pools;
}

export function afterHits(
  target: Pick<Unit, 'kind' | 'pools'>,
  hits: number[],
  reading: Reading,
  spared: number = 0,
): Pools {
  const { pools } = target;
  return formOf(target) === 'squad' ? damageSquad(pools, hits, reading, spared) : damageCreature(pools, hits);
}

/** Every attacking member hits every member caught. */
export function strikeOn(
  field: Battlefield,
  { target, members, spared }: Caught,
  attackers: number,
  damage: number,
): Strike {
  const hits = attackers * members;
  const each = lessArmour(damage, target.armour);
  return { target, hits, each, after: afterHits(target, Array(hits).fill(each), field.reading, spared) };
}

export function objectToTarget(
  field: Battlefield,
  self: Combatant,
  attack: Pick<Attack, 'name' | 'reach'>,
  target: Combatant,
): string | null {
  const reach = scaleReach(attack.reach, field.rounding);
  const gap = gapBetween(field, self, target);
  if (gap === 0) return null;
  if (reach.hexes > 0) {
    return (
      objectToDistance(attack, reach, gap, target.name) ??
      (gap > 1 ? objectToSight(field, self, target.hex, target.name) : null)
    );
  }
  const missing = reach.needs - depthBetween(field, self, target);
  if (missing <= 0) return null;
  const remedy = `${gap > 1 ? 'Move adjacent, then ' : ''}Engage ${target.name} ${missing === 1 ? 'once' : 'twice'}`;
  return `Reach: ${attack.name} (${writeRung(reach)}) needs ${DEPTH_NAMES[reach.needs]} or a shared space. ${remedy}.`;
}

export function objectToAim(field: Battlefield, self: Combatant, attack: Attack, aim: Hex): string | null {
  const body = bearerOf(field, self);
  if (attack.area?.shape !== 'burst') {
    return covers(body, aim) ? `Lines and cones: aim ${attack.name} at a hex outside the attacker's own space.` : null;
  }
  const reach = scaleReach(attack.reach, field.rounding);
  const gap = Math.max(0, distance(body.hex, aim) - body.radius);
  if (reach.hexes > 0 || gap === 0)
    return objectToDistance(attack, reach, gap, aim) ?? objectToSight(field, self, aim, aim);
  const close = field.combatants.some((other) => covers(other, aim) && depthBetween(field, self, other) >= reach.needs);
  if (close && gap === 1) return null;
  return `Reach: ${attack.name} (${writeRung(reach)}) needs ${DEPTH_NAMES[reach.needs]} with someone in an adjacent hex.`;
}

function objectToDistance({ name }: Pick<Attack, 'name'>, reach: Reach, gap: number, mark: string): string | null {
  if (gap <= reach.hexes) return null;
  const hexes = counted(reach.hexes, 'hex', 'hexes');
  return `Reach: ${name} (${writeRung(reach)}) reaches ${hexes}, and it is ${gap} to ${mark}. Move ${gap - reach.hexes} closer.`;
}

/** What a hit would do to one target, on the lowest roll of the damage and on the highest. */
export interface StrikeRange {
  least: Strike;
  most: Strike;
}

export function strikeRanges(
  field: Battlefield,
  caught: readonly Caught[],
  attackers: number,
  damage: string,
): StrikeRange[] {
  const { least, most } = spanOf(parseDice(damage));
  return caught.map((each) => ({
    least: strikeOn(field, each, attackers, least),
    most: strikeOn(field, each, attackers, most),
  }));
}
