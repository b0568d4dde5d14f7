import { type ReactNode, useState } from 'react';
import { joinWords } from '../../../language/text.ts';
import { arrange } from '../../../rulesets/blood-horizon/battle/line.ts';
import { musterArmies, type Soldier } from '../../../rulesets/blood-horizon/battle/muster.ts';
import { COUNTER } from '../../../rulesets/blood-horizon/battle/profile.ts';
import { unitType } from '../../../rulesets/blood-horizon/content/lookup.ts';
import {
  isPlanOrder,
  type Line,
  type Order,
  type PlanOrder,
  STANCES,
  type Stance,
} from '../../../rulesets/blood-horizon/orders/order.ts';
import { isDue } from '../../../rulesets/blood-horizon/rules/conflicts.ts';
import { realmEffects } from '../../../rulesets/blood-horizon/rules/effects.ts';
import { planFor } from '../../../rulesets/blood-horizon/rules/plans.ts';
import { hasFortress, holding, provinceTitle } from '../../../rulesets/blood-horizon/rules/provinces.ts';
import type { Conflict, Plan, Role, Warlord, World } from '../../../rulesets/blood-horizon/state.ts';
import { Button, Grid, type Option, Row, Segments, Select, Stack } from '../../kit/index.ts';
import { usePad } from '../orders/pad.ts';
import { Sortable } from '../parts/sortable.tsx';
import { UnitFigures } from '../parts/unit-figures.tsx';
import { namedOptions } from '../parts/world.ts';

/** A battle, and the player's side in it. */
export interface Front {
  conflict: Conflict;
  role: Role;
}

interface PartProps {
  plan: Plan;
  at: string | undefined;
  /** Gives an order in place of earlier ones of these types about this battle. */
  set: (order: PlanOrder, ...instead: Order['type'][]) => void;
}

const TO_THE_END = 'to the end';
const SALLY = 'sally';
const NONE = 'none';
const REDEPLOY = 'redeploy';
const OPEN_GROUND = 'open ground';

/** Without a front, it edits the standing plan. */
export function PlanEditor({ front }: { front?: Front }): ReactNode {
  const { world, planned, rehearsal, add } = usePad();
  const { pack } = world;
  const at = front?.conflict.target;
  const raiding = front?.conflict.kind === 'raid' && front.role === 'attacker';
  const plan = at ? planFor(planned, at, raiding) : planned.standingPlan;
  const set: PartProps['set'] = (order, ...instead) =>
    add(
      order,
      (other) =>
        [order.type, ...instead].includes(other.type) && isAbout(other, at) && againstOf(other) === againstOf(order),
    );
  const part = { plan, at, set };
  const land = (at ? holding(rehearsal.after, at).owner : planned).provinces;
  const fortresses = land.filter((province) => hasFortress(pack, province));
  const rounds = [...Array(pack.settings.battleRounds).keys()].map((index) => ({
    value: `${index + 1}`,
    label: `After round ${index + 1}`,
  }));
  const sites: Option[] = [
    ...(front?.role === 'defender' ? [] : [{ value: OPEN_GROUND, label: 'Attack on open ground' }]),
    ...(front?.role === 'attacker'
      ? []
      : land
          .filter((province) => !fortresses.includes(province))
          .map((province) => ({ value: province.id, label: `Defend in ${provinceTitle(province)}` }))),
  ];

  return (
    <Grid min="15rem">
      <LineEditor {...part} soldiers={soldiersFor(rehearsal.after, planned, front)} />
      <Stack>
        <Segments
          label="Stance"
          hint={`${joinWords(STANCES.map((stance) => `${COUNTER[stance]} beats ${stance}`))}.`}
          options={namedOptions(STANCES)}
          value={plan.stance ?? 'Hold'}
          onChange={(stance) => set({ type: 'stance', stance, at })}
        />
        <Select
          label="Withdraw"
          options={[{ value: TO_THE_END, label: 'Never: fight to the end' }, ...rounds]}
          value={`${plan.withdrawAfter ?? TO_THE_END}`}
          onChange={(round) => set({ type: 'withdraw', round: round === TO_THE_END ? null : Number(round), at })}
        />
        {front?.role !== 'attacker' && fortresses.length > 0 && (
          <Select
            label="Ground"
            placeholder="Hold if the target is a fortress, or else sally"
            options={[
              { value: SALLY, label: 'Sally out' },
              ...fortresses.map((province) => ({ value: province.id, label: `Hold ${provinceTitle(province)}` })),
            ]}
            value={
              plan.ground?.kind === 'hold'
                ? (plan.ground.fortress ?? fortresses[0]?.id ?? '')
                : (plan.ground?.kind ?? '')
            }
            onChange={(ground) =>
              set(ground === SALLY ? { type: 'sally', at } : { type: 'hold', fortress: ground, at }, 'sally', 'hold')
            }
          />
        )}
        {(!front || (front.role === 'attacker' && !raiding && fortresses.length > 0)) && (
          <Segments
            label="If the enemy holds another fortress"
            options={[
              { value: 'bypass', label: 'Bypass it' },
              { value: 'storm', label: 'Storm it' },
            ]}
            value={plan.storm ? 'storm' : 'bypass'}
            onChange={(type) => set({ type, at }, 'storm', 'bypass')}
          />
        )}
        {!raiding && realmEffects(pack, planned, 'general').length > 0 && <Gambit {...part} sites={sites} />}
        <ClearPlan at={at} />
      </Stack>
    </Grid>
  );
}

function LineEditor({ plan, at, set, soldiers }: PartProps & { soldiers: Soldier[] }): ReactNode {
  const { pack } = usePad().world;
  const [chosen, choose] = useState<Stance | typeof NONE>(NONE);
  const redeploys = plan.gambit?.kind === 'redeploy';
  const against = redeploys && chosen !== NONE ? chosen : undefined;
  const names = arrange(pack, soldiers, (against && plan.linesAgainst?.[against]) ?? plan.line).map(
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
            { value: NONE, label: 'The usual line' },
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
            <UnitFigures strength={unitType(pack, name).strength} hp={unitType(pack, name).hp} />
          </>
        )}
      </Sortable>
      <p className="field-hint">
        {names.length > 0
          ? 'The front takes hits first. Allies’ units follow yours.'
          : 'You have no units to line up here.'}
      </p>
    </div>
  );
}

function Gambit({ plan: { gambit }, at, set, sites }: PartProps & { sites: Option[] }): ReactNode {
  const { remove } = usePad();
  function choose(choice: string): void {
    if (choice === NONE)
      remove((order) => (order.type === 'redeploy' || order.type === 'change site') && order.at === at);
    else if (choice === REDEPLOY) set({ type: 'redeploy', at }, 'change site');
    else set({ type: 'change site', site: choice === OPEN_GROUND ? undefined : choice, at }, 'redeploy');
  }
  return (
    <Select
      label="Your gambit as commander"
      hint="One that is already in force goes only when its plan is cleared."
      options={[{ value: NONE, label: 'None' }, { value: REDEPLOY, label: 'Redeploy against their stance' }, ...sites]}
      value={gambit?.kind === 'change site' ? (gambit.site ?? OPEN_GROUND) : (gambit?.kind ?? NONE)}
      onChange={choose}
    />
  );
}

function ClearPlan({ at }: { at: string | undefined }): ReactNode {
  const { planned, add } = usePad();
  if (Object.keys((at ? planned.plans[at] : planned.standingPlan) ?? {}).length === 0) return null;
  return (
    <Row>
      <Button size="small" onClick={() => add({ type: 'clear plan', at }, (other) => isAbout(other, at))}>
        Clear this plan
      </Button>
    </Row>
  );
}

/** A later battle is planned with the whole army, since those in training may be ready for it. */
function soldiersFor(world: World, owner: Warlord, front: Front | undefined): Soldier[] {
  if (!front || !isDue(world, front.conflict)) return owner.units.map((unit) => ({ owner, unit }));
  const due = world.conflicts.filter((conflict) => isDue(world, conflict));
  return musterArmies(world, due).get(front.conflict)?.[front.role] ?? [];
}

function isAbout(order: Order, at: string | undefined): boolean {
  return isPlanOrder(order) && order.type !== 'pillage' && order.at === at;
}

function againstOf(order: Order): Stance | undefined {
  return order.type === 'line' ? order.against : undefined;
}

function inRuns(names: string[]): Line {
  const runs: { unit: string; count: number }[] = [];
  for (const unit of names) {
    const last = runs.at(-1);
    if (last?.unit === unit) last.count += 1;
    else runs.push({ unit, count: 1 });
  }
  return runs;
}
