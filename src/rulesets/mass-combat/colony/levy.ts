import { grid } from '../../../engine/blocks.ts';
import type { Block } from '../../../engine/notice.ts';
import type { Viewer } from '../../../engine/people.ts';
import { explain, type Total, total } from '../../../engine/total.ts';
import type { Design, Training } from '../army/design.ts';
import { type Fault, unreadable } from '../army/faults.ts';
import type { Limits } from '../army/limits.ts';
import { FIGURE_LABELS, type Sheet } from '../army/sheet.ts';
import { term } from '../army/terms.ts';
import { entryNamed } from '../content/lookup.ts';
import { idFor, sameName } from '../content/values.ts';
import type { Army, Colony, War } from '../state/war.ts';
import { activeArmiesOf, armiesOf } from './access.ts';
import { commandsHeld, leaveReserve } from './army.ts';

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
  const replaced = armiesOf(war, colony).flatMap(({ design, fallen }) =>
    fallen && design.training === training ? [term(`Fallen from ${design.name}`, -fallen, 'assumed')] : [],
  );
  return total([...poolOf(war, colony, training).terms, ...drafted, ...replaced]);
}

export function limitsOf(war: War, viewer: Viewer, colony: Colony): Limits {
  return {
    rulerLevel: colony.rulerLevel,
    troops: { regular: freeTroops(war, colony, 'regular').value, elite: freeTroops(war, colony, 'elite').value },
    treasury: colony.treasury,
    commanders: commandsHeld(war, viewer),
  };
}

/** Names need differ only within a colony. Otherwise a refusal would give away a hidden army. */
export function nameFaults(war: War, colony: Colony, name: string, owner?: Army): Fault[] {
  const taken = activeArmiesOf(war, colony).some(({ id, design }) => id !== owner?.id && sameName(design.name, name));
  return taken ? [unreadable('name', `${colony.name} already has an army of this name.`, 'a name of its own')] : [];
}

export function enrol(war: War, colony: Colony, design: Design, sheet: Sheet): Army {
  const army: Army = {
    id: idFor(design.name, war.armies, `${colony.id}/`),
    colony: colony.id,
    player: null,
    hidden: colony.hidden || colony.players.length === 0,
    design: { ...design, alignment: design.alignment ?? colony.alignment },
    rulings: [],
    status: 'active',
    holdsTroops: true,
    hp: sheet.hp.value,
    morale: 0,
    routed: false,
    victories: 0,
    lessons: Math.max(0, sheet.startingTactics.value - design.tactics.length),
    drained: [],
    post: 'quarters',
    place: null,
    march: null,
    inFieldThisWeek: false,
    quarteredThisMonth: false,
    arrears: [],
  };
  if (design.commander) leaveReserve(colony, design.commander.name);
  war.armies.push(army);
  return army;
}

export function figureTable(sheet: Sheet): Block {
  const shown = ['ac', 'hp', 'melee', 'ranged', 'shots', 'maneuver', 'command', 'consumption'] as const;
  const rows = shown.flatMap((figure) => (sheet[figure] ? [[FIGURE_LABELS[figure], explain(sheet[figure])]] : []));
  return grid(['Figure', 'Value'], rows);
}
