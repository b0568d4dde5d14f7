import { Split } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import {
  branchOrderSchema,
  type Condition,
  conditional,
  type Order,
  playing,
  writeOrder,
} from '../../../rulesets/blood-horizon/client.ts';
import { Button, Disclosure, FieldError, type Option, Select, Stack } from '../../kit/index.ts';
import { warlordOptions } from '../parts/world.ts';
import { useOrderList } from './list.ts';

const KINDS: Option<Condition['kind']>[] = [
  { value: 'attacked', label: 'I am attacked' },
  { value: 'attack', label: 'Another warlord is attacked' },
  { value: 'trade', label: 'My trade goes through' },
  { value: 'treaty', label: 'My treaty goes through' },
  { value: 'affordable', label: 'I can afford it' },
];

const ANYONE = 'anyone';
const NOTHING = 'nothing';

/** Puts orders that are in the list already under a condition, so that every other form serves for this too. */
export function ConditionForm(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Disclosure summary="Add a condition" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      {isOpen && <Fields onAdded={() => setOpen(false)} />}
    </Disclosure>
  );
}

function Fields({ onAdded }: { onAdded: () => void }): ReactNode {
  const { world, warlord, rehearsal, add } = useOrderList();
  const others = warlordOptions(playing(world).filter(({ seat }) => seat !== warlord.seat));
  const [kind, setKind] = useState<Condition['kind']>('attacked');
  const [whom, setWhom] = useState(others[0]?.value ?? '');
  const [attacker, setAttacker] = useState(ANYONE);
  const [picked, setPicked] = useState({ given: NOTHING, otherwise: NOTHING });

  const listed = rehearsal.entries.flatMap(({ order, post, verdict }) =>
    order && post !== null && verdict !== 'replaced' && branchOrderSchema.safeParse(order).success ? [order] : [],
  );
  const orders: Order[] = [...(kind === 'attack' && whom ? [{ type: 'join', leader: whom } as const] : []), ...listed];
  const byReading = new Map(orders.map((order) => [writeOrder(world, order), order]));
  const options = [
    { value: NOTHING, label: 'Nothing' },
    ...[...byReading.keys()].map((value) => ({ value, label: value })),
  ];
  const [given = [], otherwise = []] = [picked.given, picked.otherwise].map((reading) =>
    [byReading.get(reading) ?? []].flat(),
  );

  const by = attacker === ANYONE ? {} : { by: attacker };
  const conditions: Record<Condition['kind'], Condition> = {
    attacked: { kind: 'attacked', ...by },
    attack: { kind: 'attack', on: whom, ...by },
    trade: { kind: 'trade', partner: whom },
    treaty: { kind: 'treaty', partner: whom },
    affordable: { kind: 'affordable' },
  };
  const isEmpty = given.length + otherwise.length === 0;
  const order = isEmpty
    ? null
    : attempt(() => conditional({ world }, { condition: conditions[kind], holds: true }, given, otherwise));
  function press(): void {
    if (!order || order instanceof Refusal) return;
    add(order, (other) => Object.values(picked).includes(writeOrder(world, other)));
    onAdded();
  }
  return (
    <Stack gap={2}>
      <Select
        label="If"
        options={KINDS.filter(({ value }) => value !== 'treaty' || world.pack.settings.treaties)}
        value={kind}
        onChange={setKind}
      />
      {kind !== 'attacked' && kind !== 'affordable' && (
        <Select
          label={kind === 'attack' ? 'Who is attacked' : 'With'}
          options={others}
          value={whom}
          onChange={setWhom}
        />
      )}
      {(kind === 'attacked' || kind === 'attack') && (
        <Select
          label="By"
          options={[{ value: ANYONE, label: 'Anyone' }, ...others]}
          value={attacker}
          onChange={setAttacker}
        />
      )}
      <Select
        label="Then"
        hint="Add an order to your list first, and choose it here."
        options={options}
        value={picked.given}
        onChange={(reading) => setPicked({ ...picked, given: reading })}
      />
      <Select
        label="Otherwise"
        options={options}
        value={picked.otherwise}
        onChange={(reading) => setPicked({ ...picked, otherwise: reading })}
      />
      <FieldError error={order instanceof Refusal ? order.message : null} />
      <Button icon={Split} disabled={!order || order instanceof Refusal} onClick={press}>
        Set the condition
      </Button>
    </Stack>
  );
}
