import type { Pack } from '../content/schema.ts';
import type { Conflict } from '../state.ts';
import { planFor } from '../war/plans.ts';
import type { Combatant } from './line.ts';
import type { Contingent, Fighter } from './profile.ts';
import type { Leadership } from './site.ts';

interface Contingents {
  contingents: Contingent[];
  memberOf(from: Combatant['from']): Pick<Fighter, 'contingent'>;
}

/** Those on one side whose own plan may take their units out of the battle. Garrisons and levies are nobody's losses. */
export function contingentsOf(pack: Pack, { target }: Conflict, command: Leadership, line: Combatant[]): Contingents {
  const owners = new Set(line.flatMap(({ from }) => (typeof from === 'object' ? [from.owner] : [])));
  const wary = [...owners].flatMap((owner) => {
    const commands = owner.seat === command.commander.seat;
    if (!commands && !pack.settings.alliedOrders) return [];
    const { withdrawAfter = null, withdrawLosses = null } = commands ? command.plan : planFor(owner, target, false);
    // The commander's round is the whole force's, whether or not they field a unit.
    const contingent = { afterRound: commands ? null : withdrawAfter, afterLosses: withdrawLosses, commands };
    return contingent.afterRound === null && contingent.afterLosses === null ? [] : [{ owner, contingent }];
  });
  return {
    contingents: wary.map(({ contingent }) => contingent),
    memberOf(from) {
      const contingent = wary.findIndex(({ owner }) => typeof from === 'object' && from.owner === owner);
      return contingent < 0 ? {} : { contingent };
    },
  };
}
