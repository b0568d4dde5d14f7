import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { splitList } from '../../language/amounts.ts';
import { COMMANDER } from '../../rulesets/annulus/content/values.ts';
import { Button, Card, Checkbox, Form, IconButton, Page, Row, Table, TextField } from '../kit/index.ts';
import { useAnnulus, useOrders } from './orders.tsx';

export function ArchetypesScreen(): ReactNode {
  const { unlocked, implausible } = useAnnulus().pack;
  const orders = useOrders();
  const mark = (name: string, status: 'unlocked' | 'implausible' | 'locked'): unknown =>
    orders.send({ type: 'archetypes', names: [name], status });
  return (
    <Page title="Archetypes" width="narrow" lead="Those unlocked in your campaign. Muster knows them by name alone.">
      <Card>
        <Table
          label="Unlocked archetypes"
          rows={unlocked}
          rowKey={(name) => name}
          columns={[
            { header: 'Archetype', cell: (name) => name },
            {
              header: 'For soldiers',
              cell: (name) =>
                name === COMMANDER ? (
                  'Officers only'
                ) : (
                  <Checkbox
                    label={`${name} is plausible for soldiers`}
                    hideLabel
                    checked={!implausible.includes(name)}
                    onChange={(on) => mark(name, on ? 'unlocked' : 'implausible')}
                  />
                ),
            },
            {
              header: 'Lock',
              hideHeader: true,
              align: 'end',
              cell: (name) => (
                <IconButton icon={X} size="small" label={`Lock ${name}`} onClick={() => mark(name, 'locked')} />
              ),
            },
          ]}
        />
        {orders.refusal}
        <Unlock />
      </Card>
    </Page>
  );
}

export function Unlock(): ReactNode {
  const orders = useOrders();
  const [text, setText] = useState('');
  return (
    <Form
      onSubmit={() =>
        orders.send({ type: 'archetypes', names: splitList(text), status: 'unlocked' }, () => setText(''))
      }
    >
      <Row align="end">
        <TextField
          label="Archetypes to unlock"
          placeholder="Archer, Fighter"
          value={text}
          onChange={setText}
          required
        />
        <Button type="submit" busy={orders.busy}>
          Unlock
        </Button>
      </Row>
      {orders.refusal}
    </Form>
  );
}
