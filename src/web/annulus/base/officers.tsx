import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { writePools } from '../../../rulesets/annulus/health.ts';
import type { Officer } from '../../../rulesets/annulus/state.ts';
import type { BaseView, UnitView } from '../../../rulesets/annulus/view.ts';
import { Card, IconButton, Select, Table } from '../../kit/index.ts';
import { OrderButton, type Orders, useAnnulus, useOrders } from '../orders.tsx';
import { whereabouts } from '../units/unit-card.tsx';
import { UnitDialog } from '../units/unit-dialog.tsx';
import { Roster } from './roster.tsx';

export function Officers({ base }: { base: BaseView }): ReactNode {
  const orders = useOrders();
  const [managing, setManaging] = useState<string | null>(null);
  const officers = base.soldiers.filter((soldier) => soldier.kind === 'officer');
  const managed = officers.find(({ id }) => id === managing);
  return (
    <Roster base={base} kind="officer">
      {officers.length > 0 && (
        <Card>
          <Table
            label="Officers"
            rows={officers}
            rowKey={({ id }) => id}
            columns={[
              { header: 'Officer', cell: ({ name }) => name },
              { header: 'Type', cell: ({ level, profile }) => `Level ${level} ${profile.name}` },
              { header: 'Pools', cell: ({ pools }) => writePools(pools) },
              { header: 'Where', cell: (officer) => `${whereabouts(officer)}${officer.barred ? ', barred' : ''}` },
              { header: 'Squad', cell: (officer) => <Posting base={base} officer={officer} orders={orders} /> },
              {
                header: 'Manage',
                hideHeader: true,
                align: 'end',
                cell: ({ id, name }) =>
                  base.yours && (
                    <IconButton icon={SlidersHorizontal} label={`Manage ${name}`} onClick={() => setManaging(id)} />
                  ),
              },
            ]}
          />
          {orders.refusal}
        </Card>
      )}
      {managed && <UnitDialog unit={managed} onClose={() => setManaging(null)} />}
    </Roster>
  );
}

function Posting({ base, officer, orders }: { base: BaseView; officer: UnitView<Officer>; orders: Orders }): ReactNode {
  const { officerFee } = useAnnulus().pack.settings;
  if (officer.members === 0) {
    return (
      <OrderButton orders={orders} command={{ type: 'replace', unit: officer.id }} disabled={!base.yours}>
        Replace · {officerFee} Dosh
      </OrderButton>
    );
  }
  const squads = base.soldiers
    .filter(({ kind }) => kind === 'squad')
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Select
      label={`Squad of ${officer.name}`}
      hideLabel
      disabled={!base.yours}
      options={[{ value: '', label: 'None' }, ...squads]}
      value={officer.squad ?? ''}
      onChange={(squad) => orders.send({ type: 'embed', unit: officer.id, squad: squad || null })}
    />
  );
}
