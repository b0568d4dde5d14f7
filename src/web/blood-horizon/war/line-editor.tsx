import { type ReactNode, useState } from 'react';
import { joinWords } from '../../../language/text.ts';
import {
  arrange,
  type Conflict,
  commandOf,
  inRuns,
  isDue,
  musterArmies,
  type Order,
  type Plan,
  type PlanOrder,
  type Role,
  realmEffects,
  type Soldier,
  STANCES,
  type Stance,
  unitType,
  type Warlord,
  type World,
} from '../../../rulesets/blood-horizon/client.ts';
import { Select } from '../../kit/index.ts';
import { useOrderList } from '../orders/list.ts';
import { UnitFigures } from '../parts/amounts.tsx';
import { Sortable } from '../parts/sortable.tsx';

/** A battle, and the player's side in it. */
export interface Front {
  conflict: Conflict;
  role: Role;
}

export interface PartProps {
  plan: Plan;
  at: string | undefined;
  /** Gives an order in place of earlier ones of these types about this battle. */
  set: (order: PlanOrder, ...instead: Order['type'][]) => void;
}

const USUAL = 'usual';

interface LineEditorProps extends PartProps {
  front: Front | undefined;
  /** For an ally, who lines up nobody else's units. */
  ownOnly?: boolean;
}

export function LineEditor({ plan, at, set, front, ownOnly }: LineEditorProps): ReactNode {
  const {
    world: { pack },
    planned,
    rehearsal,
  } = useOrderList();
  const soldiers = soldiersFor(rehearsal.after, planned, front);
  const generalship = front
    ? commandOf(rehearsal.after, front.conflict, front.role, soldiers).generalship
    : realmEffects(pack, planned, 'general').map(({ source, effect }) => ({ source, ...effect }));
  const bonus = generalship.reduce((sum, { strength }) => sum + strength, 0);
  const [chosen, choose] = useState<Stance | typeof USUAL>(USUAL);
  const redeploys = plan.gambit?.kind === 'redeploy';
  const against = redeploys && chosen !== USUAL ? chosen : undefined;
  const placed = soldiers.filter(({ owner }) => !ownOnly || owner.seat === planned.seat);
  const names = arrange(pack, placed, (against && plan.linesAgainst?.[against]) ?? plan.line).map(
    ({ unit }) => unit.type,
  );
  return (
    <div className="field">
      <span className="field-label">Line, from the front</span>
      {redeploys && (
        <Select
          label="Which line"
          hideLabel
          options={[
            { value: USUAL, label: 'The usual line' },
            ...STANCES.map((value) => ({ value, label: `The line against ${value}` })),
          ]}
          value={chosen}
          onChange={choose}
        />
      )}
      <Sortable
        label="Line of battle"
        names={names}
        onChange={(line) => set({ type: 'line', line: inRuns(line), against, at })}
      >
        {(name) => (
          <>
            <strong>{name}</strong>
            <UnitFigures strength={unitType(pack, name).strength + bonus} hp={unitType(pack, name).hp} />
          </>
        )}
      </Sortable>
      <p className="field-hint">
        {names.length > 0
          ? `The front takes hits first.${!ownOnly && front?.conflict[front.role].allies.length ? ' To place allies’ units, type their kinds into the line order.' : ''}`
          : 'You have no units to line up here.'}
        {bonus > 0 && ` Strength includes +${bonus} from ${joinWords(generalship.map(({ source }) => source))}.`}
        {front?.role !== 'attacker' && ' Defences add to these figures.'}
      </p>
    </div>
  );
}

/** A later battle is planned with the whole army, since those in training may be ready for it. */
function soldiersFor(world: World, owner: Warlord, front: Front | undefined): Soldier[] {
  if (!front || !isDue(world, front.conflict)) return owner.units.map((unit) => ({ owner, unit }));
  const due = world.conflicts.filter((conflict) => isDue(world, conflict));
  return musterArmies(world, due).get(front.conflict)?.[front.role] ?? [];
}
