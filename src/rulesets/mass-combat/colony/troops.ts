import type { Viewer } from '../../../engine/people.ts';
import { type Total, total } from '../../../engine/total.ts';
import type { Training } from '../army/design.ts';
import type { Limits } from '../army/limits.ts';
import { term } from '../army/terms.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Army, Colony, War } from '../state.ts';
import { armiesOf, seesArmy } from './access.ts';

export function poolOf(war: War, colony: Colony, training: Training): Total {
  if (colony.pools) return total([term('Set by the referee', colony.pools[training], 'house')]);
  const edict = entryNamed(war.pack, 'edicts', colony.edict);
  const label = `${edict[training]}% of ${colony.population} (${edict.name})`;
  return total([term(label, Math.floor((colony.population * edict[training]) / 100), edict.origin)]);
}

/** Worked out from the roster and never stored, so that it cannot drift. A milder edict can leave it below 0. */
export function freeTroops(war: War, colony: Colony, training: Training): Total {
  const drafted = armiesOf(war, colony)
    .filter(({ holdsTroops, design }) => holdsTroops && design.training === training)
    .map(({ design, status }) => {
      return term(status === 'active' ? design.name : `${design.name} (${status})`, -design.headcount, 'source');
    });
  return total([...poolOf(war, colony, training).terms, ...drafted]);
}

/** Who leads what, as far as the viewer knows. */
export function commandsHeld(war: War, viewer: Viewer, except?: Army): NonNullable<Limits['commanders']> {
  return war.armies.flatMap((army) => {
    const { commander, name } = army.design;
    const counts = commander && army.id !== except?.id && army.status === 'active' && seesArmy(war, viewer, army);
    return counts ? [{ name: commander.name, army: name }] : [];
  });
}

export function limitsOf(war: War, viewer: Viewer, colony: Colony): Limits {
  return {
    rulerLevel: colony.rulerLevel,
    troops: { regular: freeTroops(war, colony, 'regular').value, elite: freeTroops(war, colony, 'elite').value },
    treasury: colony.treasury,
    commanders: commandsHeld(war, viewer),
  };
}
