import { type ReactNode, useState } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { capitalise } from '../../../language/text.ts';
import { MAX_LEVEL, POOLS, type Pool, RESOURCES } from '../../../rulesets/annulus/content/values.ts';
import { HITS_HINT, readHits } from '../../../rulesets/annulus/language/figures.ts';
import type { UnitView } from '../../../rulesets/annulus/view.ts';
import { Button, Checkbox, confirm, Form, Grid, NumberField, Row, Select, TextField } from '../../kit/index.ts';
import { askText, OrderButton, type Orders } from '../orders.tsx';

interface Props {
  unit: UnitView;
  orders: Orders;
}

export function Wounds(props: Props): ReactNode {
  return (
    <>
      <Damage {...props} />
      <Healing {...props} />
    </>
  );
}

function Damage({ unit, orders }: Props): ReactNode {
  const [text, setText] = useState('');
  const [armour, setArmour] = useState(false);
  const [error, setError] = useState<string | null>(null);

  function submit(): void {
    const hits = attempt(() => readHits(text));
    setError(hits instanceof Refusal ? hits.message : null);
    if (!(hits instanceof Refusal)) orders.send({ type: 'damage', unit: unit.id, hits, armour }, () => setText(''));
  }

  return (
    <Form onSubmit={submit}>
      <TextField label="Damage" hint={HITS_HINT} value={text} onChange={setText} error={error} mono />
      <Row justify="between">
        <Checkbox label={`Take off armour (${unit.profile.armour})`} checked={armour} onChange={setArmour} />
        <Button type="submit" variant="primary" busy={orders.busy}>
          Deal damage
        </Button>
      </Row>
    </Form>
  );
}

function Healing({ unit, orders }: Props): ReactNode {
  const [pool, setPool] = useState<Pool>('flesh');
  const [amount, setAmount] = useState(1);
  const options = POOLS.map((value) => ({ value, label: capitalise(value) }));
  return (
    <Form onSubmit={() => orders.send({ type: 'heal', unit: unit.id, pool, amount })}>
      <Row align="end">
        <NumberField label="Healing" value={amount} onChange={setAmount} min={1} />
        <Select label="Pool" value={pool} onChange={setPool} options={options} />
        <Button type="submit">Heal</Button>
      </Row>
    </Form>
  );
}

export function Rulings({ unit, orders }: Props): ReactNode {
  async function bar(): Promise<void> {
    const reason = await askText({ title: `Bar ${unit.name}`, label: 'Reason', action: 'Bar' });
    if (reason) await orders.send({ type: 'bar', unit: unit.id, reason });
  }

  async function remove(): Promise<void> {
    const question = { title: `Remove ${unit.name} from the campaign?`, action: 'Remove', danger: true };
    if (await confirm(question)) await orders.send({ type: 'remove', unit: unit.id });
  }

  return (
    <>
      <Figures key={JSON.stringify(unit)} unit={unit} orders={orders} />
      <Row>
        {unit.kind === 'squad' && (
          <OrderButton
            orders={orders}
            command={{ type: 'credit', unit: unit.id, tested: !unit.tested }}
            aria-pressed={unit.tested}
          >
            Faced an appropriate threat
          </OrderButton>
        )}
        {unit.barred === null ? (
          <Button size="small" onClick={bar}>
            Bar…
          </Button>
        ) : (
          <OrderButton orders={orders} command={{ type: 'bar', unit: unit.id, reason: null }}>
            Lift the bar
          </OrderButton>
        )}
        <Button size="small" variant="danger" onClick={remove}>
          Remove…
        </Button>
      </Row>
    </>
  );
}

/** Sends only what was changed, so that the log records nothing else. */
function Figures({ unit, orders }: Props): ReactNode {
  const [pools, setPools] = useState<UnitView['pools']>();
  const [stock, setStock] = useState<UnitView['stock']>();
  const [level, setLevel] = useState<number>();
  return (
    <Form onSubmit={() => orders.send({ type: 'adjust', unit: unit.id, pools, stock, level })}>
      <Grid min="8rem" gap={3}>
        {POOLS.map((pool) => (
          <NumberField
            key={pool}
            label={capitalise(pool)}
            min={0}
            max={unit.fullPools[pool]}
            value={(pools ?? unit.pools)[pool]}
            onChange={(value) => setPools({ ...(pools ?? unit.pools), [pool]: value })}
          />
        ))}
        {RESOURCES.map((resource) => (
          <NumberField
            key={resource}
            label={resource}
            min={0}
            value={(stock ?? unit.stock)[resource]}
            onChange={(value) => setStock({ ...(stock ?? unit.stock), [resource]: value })}
          />
        ))}
        {unit.kind !== 'creature' && (
          <NumberField label="Level" min={1} max={MAX_LEVEL} value={level ?? unit.level} onChange={setLevel} />
        )}
      </Grid>
      <Row justify="end">
        <Button type="submit" variant="primary" busy={orders.busy} disabled={!pools && !stock && !level}>
          Set these figures
        </Button>
      </Row>
    </Form>
  );
}
