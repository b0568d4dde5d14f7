import { type ReactNode, useState } from 'react';
import { MAX_MAP_SIDE } from '../../../rulesets/annulus/content/values.ts';
import { Card, Checkbox, Form, Grid, NumberField, Select } from '../../kit/index.ts';
import { NameField } from '../blocks/fields.tsx';
import { Submit, useAnnulus, useOrders } from '../orders.tsx';

export function NewFight(): ReactNode {
  const { bases } = useAnnulus();
  const orders = useOrders();
  const [plan, setPlan] = useState({ name: '', columns: 14, rows: 10, at: '', appropriate: true });
  const change = (part: Partial<typeof plan>): void => setPlan({ ...plan, ...part });
  const places = [{ value: '', label: 'Afield' }, ...bases.map(({ id, name }) => ({ value: id, label: `At ${name}` }))];
  const side = { min: 3, max: MAX_MAP_SIDE };
  return (
    <Card title="Start a fight">
      <Form onSubmit={() => orders.send({ type: 'start fight', ...plan, at: plan.at || null })}>
        <NameField label="Name" value={plan.name} onChange={(name) => change({ name })} />
        <Grid min="9rem" gap={3}>
          <NumberField label="Columns" {...side} value={plan.columns} onChange={(columns) => change({ columns })} />
          <NumberField label="Rows" {...side} value={plan.rows} onChange={(rows) => change({ rows })} />
          <Select
            label="Where"
            hint="Defenders stay at home."
            options={places}
            value={plan.at}
            onChange={(at) => change({ at })}
          />
        </Grid>
        <Checkbox
          label="An appropriate threat"
          hint="With Veterancy, squads that see action and survive gain a level."
          checked={plan.appropriate}
          onChange={(appropriate) => change({ appropriate })}
        />
        <Submit orders={orders}>Lay out the map</Submit>
      </Form>
    </Card>
  );
}
