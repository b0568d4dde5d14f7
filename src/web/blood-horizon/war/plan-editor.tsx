import type { ReactNode } from 'react';
import { counted, joinWords } from '../../../language/text.ts';
import {
  COUNTER,
  hasFortress,
  holding,
  isPlanOrder,
  type Order,
  planFor,
  provinceTitle,
  realmEffects,
  STANCES,
  type Stance,
} from '../../../rulesets/blood-horizon/client.ts';
import { Button, Grid, type Option, Row, Segments, Select, Stack } from '../../kit/index.ts';
import { useOrderList } from '../orders/list.ts';
import { namedOptions } from '../parts/world.ts';
import { type Front, LineEditor, type PartProps } from './line-editor.tsx';

const TO_THE_END = 'to the end';
const SALLY = 'sally';
const NONE = 'none';
const REDEPLOY = 'redeploy';
const OPEN_GROUND = 'open ground';

/** Without a front, it edits the standing plan. */
export function PlanEditor({ front }: { front?: Front }): ReactNode {
  const { world, planned, rehearsal } = useOrderList();
  const { pack } = world;
  const at = front?.conflict.target;
  const raiding = front?.conflict.kind === 'raid' && front.role === 'attacker';
  const plan = at ? planFor(planned, at, raiding) : planned.standingPlan;
  const set = useSetter(at);
  const part = { plan, at, set };
  const land = (at ? holding(rehearsal.after, at).owner : planned).provinces;
  const fortresses = land.filter((province) => hasFortress(pack, province));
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
      <LineEditor {...part} front={front} />
      <Stack>
        <Segments
          label="Stance"
          hint={`${joinWords(STANCES.map((stance) => `${COUNTER[stance]} beats ${stance}`))}.`}
          options={namedOptions(STANCES)}
          value={plan.stance ?? 'Hold'}
          onChange={(stance) => set({ type: 'stance', stance, at })}
        />
        <Withdrawal {...part} />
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

/** What an ally who does not command still decides. */
export function AllyPlanEditor({ front, commander }: { front: Front; commander: string }): ReactNode {
  const at = front.conflict.target;
  const plan = planFor(useOrderList().planned, at, false);
  const set = useSetter(at);
  return (
    <Grid min="15rem">
      <LineEditor plan={plan} at={at} set={set} front={front} ownOnly />
      <Stack>
        <Segments
          label="Your units stand"
          hint={`${commander} commands, and chooses the stance.`}
          options={[
            { value: 'front', label: 'Front' },
            { value: NONE, label: 'As told' },
            { value: 'rear', label: 'Rear' },
          ]}
          value={plan.position ?? NONE}
          onChange={(position) => set({ type: 'position', position: position === NONE ? null : position, at })}
        />
        <Withdrawal plan={plan} at={at} set={set} />
        <ClearPlan at={at} />
      </Stack>
    </Grid>
  );
}

function useSetter(at: string | undefined): PartProps['set'] {
  const { add } = useOrderList();
  return (order, ...instead) =>
    add(
      order,
      (other) =>
        [order.type, ...instead].includes(other.type) && isAbout(other, at) && againstOf(other) === againstOf(order),
    );
}

function Withdrawal({ plan: { withdrawAfter, withdrawLosses }, at }: PartProps): ReactNode {
  const { world, planned, add } = useOrderList();
  const upTo = (most: number, label: (count: number) => string): Option[] =>
    Array.from({ length: most }, (_, index) => ({ value: `${index + 1}`, label: label(index + 1) }));
  const rounds = upTo(world.pack.settings.battleRounds, (round) => `After round ${round}`);
  const limits = upTo(
    Math.max(planned.units.length, withdrawLosses ?? 1),
    (count) => `After losing ${counted(count, 'unit')}`,
  );

  /** Only "fight to the end" lifts a limit, and it lifts both, so the one that stays is given again. */
  function plan(round: number | null | undefined, losses: number | null | undefined): void {
    const lifts = (!round && withdrawAfter) || (!losses && withdrawLosses) || (!round && !losses);
    const orders: Order[] = [
      ...(lifts ? [{ type: 'withdraw', round: null, at } as const] : []),
      ...(round ? [{ type: 'withdraw', round, at } as const] : []),
      ...(losses ? [{ type: 'withdraw after losses', losses, at } as const] : []),
    ];
    const isLimit = (other: Order): boolean =>
      other.type === 'withdraw after losses' || (other.type === 'withdraw' && (other.round !== null || Boolean(lifts)));
    add(orders, (other) => isLimit(other) && isAbout(other, at));
  }
  const chosen = (value: string): number | null => (value === TO_THE_END ? null : Number(value));
  return (
    <>
      <Select
        label="Withdraw"
        options={[
          { value: TO_THE_END, label: withdrawLosses ? 'After no set round' : 'Never: fight to the end' },
          ...rounds,
        ]}
        value={`${withdrawAfter ?? TO_THE_END}`}
        onChange={(round) => plan(chosen(round), withdrawLosses)}
      />
      <Select
        label="Limit on your losses"
        options={[{ value: TO_THE_END, label: 'None' }, ...limits]}
        value={`${withdrawLosses ?? TO_THE_END}`}
        onChange={(losses) => plan(withdrawAfter, chosen(losses))}
      />
    </>
  );
}

function Gambit({ plan: { gambit }, at, set, sites }: PartProps & { sites: Option[] }): ReactNode {
  const { remove } = useOrderList();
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
  const { planned, add } = useOrderList();
  if (Object.keys((at ? planned.plans[at] : planned.standingPlan) ?? {}).length === 0) return null;
  return (
    <Row>
      <Button size="small" onClick={() => add({ type: 'clear plan', at }, (other) => isAbout(other, at))}>
        Clear this plan
      </Button>
    </Row>
  );
}

function isAbout(order: Order, at: string | undefined): boolean {
  return isPlanOrder(order) && order.type !== 'pillage' && order.at === at;
}

function againstOf(order: Order): Stance | undefined {
  return order.type === 'line' ? order.against : undefined;
}
