import { type Total, total } from '../../../engine/total.ts';
import type { BattlefieldEffect } from '../content/battlefield-schema.ts';
import { unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Stance } from '../content/values.ts';
import type { Role } from '../state.ts';
import type { Feature } from '../war/battlefields.ts';
import type { Combatant } from './line.ts';
import type { BattleRules } from './profile.ts';

// What ground and weather do to a battle. It is all settled before the first die, so the odds count it too.

type EffectOf<Type extends BattlefieldEffect['type']> = BattlefieldEffect & { type: Type };

function effectsOf<Type extends BattlefieldEffect['type']>(
  features: Feature[],
  type: Type,
): [string, EffectOf<Type>][] {
  return features.flatMap(({ name, effects }) =>
    effects.flatMap((effect): [string, EffectOf<Type>][] =>
      effect.type === type ? [[name, effect as EffectOf<Type>]] : [],
    ),
  );
}

export function lineOn(features: Feature[], pack: Pack, role: Role, line: Combatant[]): Combatant[] {
  const changed = [...line];
  for (const [label, { side = role, fast, front, strength, hp }] of effectsOf(features, 'units')) {
    if (side !== role) continue;
    const fitting = [...changed.entries()].filter(
      ([, { type }]) => fast === undefined || fast === unitType(pack, type).speed > 1,
    );
    for (const [place, unit] of fitting.slice(0, front)) {
      changed[place] = { ...unit, strength: shifted(unit.strength, label, strength), hp: shifted(unit.hp, label, hp) };
    }
  }
  return changed;
}

/** It takes nothing below 1, so that no unit is killed or disarmed by the weather. */
function shifted(figure: Total, label: string, change: number): Total {
  const value = Math.max(change, Math.min(0, 1 - figure.value));
  return value === 0 ? figure : total([...figure.terms, { label, value, origin: 'added' }]);
}

export function edgeOn(features: Feature[], role: Role, taken: Stance): number {
  return effectsOf(features, 'precedence')
    .filter(([, { side = role, stance = taken }]) => side === role && stance === taken)
    .reduce((sum, [, { amount }]) => sum + amount, 0);
}

/** No face of the die is this high. */
const NEVER = 7;

export function rulesOn(features: Feature[], rules: BattleRules): BattleRules {
  if (features.length === 0) return rules;
  const aim = effectsOf(features, 'shots').reduce((sum, [, { amount }]) => sum + amount, 0);
  return {
    ...rules,
    snipeRoll: Math.min(NEVER, Math.max(1, rules.snipeRoll - aim)),
    battleRounds: Math.min(rules.battleRounds, ...effectsOf(features, 'rounds').map(([, { most }]) => most)),
  };
}
