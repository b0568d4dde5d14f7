import { warlordAt } from '../basics/warlords.ts';
import type { Stance } from '../content/values.ts';
import { publicSource, realmEffects } from '../realm/effects.ts';
import type { Conflict, Plan, Role, Warlord, World } from '../state.ts';
import { planFor } from '../war/plans.ts';
import type { Soldier } from './muster.ts';

/** Who leads a side on the day, and with what plan. */
export interface Leadership {
  commander: Warlord;
  plan: Plan & { stance: Stance };
  /** What the commander's traits add to each unit's Strength. Empty unless the commander is a General. */
  generalship: { source: string; strength: number }[];
}

/** A named commander must field a unit. An unnamed raid cannot use a General, which would give it away. */
export function commandOf(world: World, conflict: Conflict, role: Role, soldiers: Soldier[]): Leadership {
  const side = conflict[role];
  const named = soldiers.find(({ owner }) => owner.seat === side.commander)?.owner;
  const commander = named ?? warlordAt(world, side.leader);
  const raiding = conflict.kind === 'raid' && role === 'attacker';
  const generalship = raiding
    ? []
    : realmEffects(world.pack, commander, 'general').map(({ source, effect }) => ({
        source: publicSource(world.pack, source),
        strength: effect.strength,
      }));
  return { commander, plan: planFor(commander, conflict.target, raiding), generalship };
}

/** The choice that a General's plan makes. Opposing Generals cancel each other's. */
export function gambitOf(own: Leadership, enemy: Leadership): Plan['gambit'] {
  return own.generalship.length > 0 && enemy.generalship.length === 0 ? own.plan.gambit : undefined;
}
