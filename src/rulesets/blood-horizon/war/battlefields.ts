import type { RuleContext } from '../../../engine/ruleset.ts';
import { signed } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import { drawCard } from '../basics/cards.ts';
import type { BattlefieldEffect } from '../content/battlefield-schema.ts';
import type { Pack } from '../content/schema.ts';
import type { ProvinceId } from '../order.ts';
import { holding } from '../realm/provinces.ts';
import type { Battlefield, World } from '../state.ts';

/** The two parts of a battlefield, each with the table that it is drawn from. */
export const BATTLEFIELD_PARTS = [
  ['ground', 'grounds'],
  ['weather', 'weather'],
] as const;

/** A battlefield's ground or weather. */
export interface Feature {
  name: string;
  effects: BattlefieldEffect[];
}

/**
 * Draws ground and weather for every battle that lacks them. It is called only as a step opens, so that both sides hear
 * of them while they can still file plans. A battle that is declared and fought in one step has neither.
 */
export function drawBattlefields(world: World, context: RuleContext): void {
  for (const { target } of world.conflicts) {
    for (const [part, table] of BATTLEFIELD_PARTS) {
      if (world.battlefields?.[target]?.[part] !== undefined) continue;
      const { terrain } = holding(world, target).province;
      const fitting = Object.entries(world.pack[table]).filter(
        ([, { terrains }]) => terrains?.includes(terrain) ?? true,
      );
      const drawn = drawCard(fitting, context, `turn ${world.turn} ${part} at ${target}`);
      if (drawn !== undefined) setBattlefield(world, target, { [part]: drawn });
    }
  }
}

export function hasBattlefields(pack: Pack): boolean {
  return BATTLEFIELD_PARTS.some(([, table]) => Object.keys(pack[table]).length > 0);
}

export function setBattlefield(world: World, target: ProvinceId, parts: Battlefield): void {
  world.battlefields = { ...world.battlefields, [target]: { ...world.battlefields?.[target], ...parts } };
}

/** Those where a war or a raid is still to be fought, which everyone knows of. The rest are the referee's secret. */
export function contestedBattlefields({ battlefields = {}, conflicts }: World): World['battlefields'] {
  const contested = Object.entries(battlefields).filter(([at]) => conflicts.some(({ target }) => target === at));
  return contested.length > 0 ? Object.fromEntries(contested) : undefined;
}

/** As a turn ends. */
export function forgetBattlefields(world: World): void {
  if (!world.battlefields) return;
  const kept = contestedBattlefields(world);
  if (kept) world.battlefields = kept;
  else delete world.battlefields;
}

export function featuresAt({ pack, battlefields }: World, target: ProvinceId): Feature[] {
  const battlefield = battlefields?.[target];
  return battlefield ? featuresOf(pack, battlefield) : [];
}

export function featuresOf(pack: Pack, battlefield: Battlefield): Feature[] {
  return BATTLEFIELD_PARTS.flatMap(([part, table]) => {
    const name = battlefield[part];
    return name === undefined ? [] : [{ name, effects: pack[table][name]?.effects ?? [] }];
  });
}

/** "Dunes: -1 Strength for fast units." */
export function describeFeature({ name, effects }: Feature): string {
  return `${name}: ${describeBattlefieldEffects(effects)}.`;
}

export function describeBattlefieldEffects(effects: BattlefieldEffect[]): string {
  return effects.map(describeEffect).join('; ') || 'no effect';
}

function describeEffect(effect: BattlefieldEffect): string {
  switch (effect.type) {
    case 'units':
      return describeUnitEffect(effect);
    case 'precedence': {
      const who = effect.side ? `the ${effect.side}s` : 'a side';
      const stance = effect.stance ? ` in the ${effect.stance} stance` : '';
      return `${signed(effect.amount)} to precedence for ${who}${stance}`;
    }
    case 'shots':
      return `${signed(effect.amount)} to opening shots`;
    case 'rounds':
      return `the battle is judged after round ${effect.most}`;
  }
}

function describeUnitEffect({ side, fast, front, strength, hp }: BattlefieldEffect & { type: 'units' }): string {
  const changes = [...(strength ? [`${signed(strength)} Strength`] : []), ...(hp ? [`${signed(hp)} HP`] : [])];
  const kind = fast === undefined ? '' : fast ? 'fast ' : 'slow ';
  const whose = side ? `the ${side}s' ` : front ? "each side's " : '';
  const which =
    front === undefined ? `${kind}units` : front === 1 ? `first ${kind}unit` : `first ${front} ${kind}units`;
  return `${joinWords(changes) || 'no change'} for ${whose}${which}`;
}
