import { type ReactNode, useState } from 'react';
import { RESOURCES } from '../../../rulesets/annulus/content/values.ts';
import type { Soldier } from '../../../rulesets/annulus/state.ts';
import type { UnitView } from '../../../rulesets/annulus/view.ts';
import { Button, Dialog, Form, Row, Table, Tabs, TextField } from '../../kit/index.ts';
import { BlockSummary } from '../blocks/summary.tsx';
import { OrderButton, type Orders, useAnnulus, useIsReferee, useOrders } from '../orders.tsx';
import { Health } from './ranks.tsx';
import { Rulings, Wounds } from './rulings.tsx';

const OWNERS_TABS = [
  { value: 'orders', label: 'Orders' },
  { value: 'stats', label: 'Stats' },
] as const;
const REFEREES_TABS = [
  { value: 'wounds', label: 'Wounds' },
  { value: 'rulings', label: 'Rulings' },
] as const;
type Tab = (typeof OWNERS_TABS | typeof REFEREES_TABS)[number]['value'];

interface UnitDialogProps {
  unit: UnitView;
  startOn?: Tab;
  onClose: () => void;
}

export function UnitDialog({ unit, startOn = 'orders', onClose }: UnitDialogProps): ReactNode {
  const [tab, setTab] = useState(startOn);
  const orders = useOrders();
  const tabs = useIsReferee() ? [...OWNERS_TABS, ...REFEREES_TABS] : OWNERS_TABS;
  return (
    <Dialog title={unit.name} onClose={onClose}>
      <Health {...unit} />
      <Tabs label="Parts" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'orders' && <Stock unit={unit} orders={orders} />}
        {tab === 'orders' && unit.kind !== 'creature' && <Service soldier={unit} orders={orders} />}
        {tab === 'stats' && <BlockSummary block={unit.profile} kind={unit.kind} />}
        {tab === 'wounds' && <Wounds unit={unit} orders={orders} />}
        {tab === 'rulings' && <Rulings unit={unit} orders={orders} />}
      </Tabs>
      {orders.refusal}
    </Dialog>
  );
}

function Stock({ unit, orders }: { unit: UnitView; orders: Orders }): ReactNode {
  const isSquad = unit.kind === 'squad';
  return (
    <Table
      label="Resources"
      rows={RESOURCES}
      columns={[
        { header: 'Resource', cell: (resource) => resource },
        { header: isSquad ? 'Each' : 'Held', align: 'end', cell: (resource) => unit.stock[resource] },
        {
          header: 'Actions',
          hideHeader: true,
          cell: (resource) => (
            <Row justify="end" gap={1}>
              {isSquad && (
                <OrderButton
                  orders={orders}
                  command={{ type: 'supply', unit: unit.id, resource }}
                  aria-label={`Refill ${resource}`}
                >
                  Refill
                </OrderButton>
              )}
              <OrderButton
                orders={orders}
                command={{ type: 'spend', unit: unit.id, resource }}
                aria-label={`Spend ${resource}`}
                disabled={unit.stock[resource] === 0}
              >
                Spend
              </OrderButton>
            </Row>
          ),
        },
      ]}
    />
  );
}

function Service({ soldier, orders }: { soldier: UnitView<Soldier>; orders: Orders }): ReactNode {
  const { pack } = useAnnulus();
  const [name, setName] = useState(soldier.name);
  const unit = soldier.id;
  return (
    <>
      <Row>
        {soldier.kind === 'squad' && pack.settings.hardDrilling !== 'off' && (
          <OrderButton orders={orders} command={{ type: 'drill', unit }}>
            Drill to level {soldier.level + 1} · {pack.settings.drillFee} Dosh
          </OrderButton>
        )}
        <OrderButton orders={orders} command={{ type: 'send', units: [unit], afield: !soldier.afield }}>
          Send {soldier.afield ? 'home' : 'afield'}
        </OrderButton>
        <OrderButton orders={orders} command={{ type: soldier.mothballed ? 'recall' : 'mothball', unit }}>
          {soldier.mothballed ? 'Recall' : 'Mothball'}
        </OrderButton>
      </Row>
      <Form onSubmit={() => orders.send({ type: 'rename', unit, name })}>
        <Row align="end">
          <TextField label="Name" value={name} onChange={setName} required maxLength={60} />
          <Button type="submit">Rename</Button>
        </Row>
      </Form>
    </>
  );
}
