import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import { PLACES, PROVIDERS } from '../../../rulesets/annulus/base/limits.ts';
import type { SoldierKind } from '../../../rulesets/annulus/state.ts';
import type { BaseView } from '../../../rulesets/annulus/view.ts';
import { Callout, Figure, Row, Section } from '../../kit/index.ts';
import { OrderButton, useOrders } from '../orders.tsx';

const TITLES = { squad: 'Squads', officer: 'Officers' } as const;

/** The frame around a base's squads or its officers: how many it may have, and any places to fill or to empty. */
export function Roster({
  base,
  kind,
  children,
}: {
  base: BaseView;
  kind: SoldierKind;
  children: ReactNode;
}): ReactNode {
  const serving = base.soldiers.filter((soldier) => soldier.kind === kind && !soldier.mothballed).length;
  const { facility, rating } = PROVIDERS[kind];
  const lead = base.facilities.includes(facility) ? (
    <>
      <Figure label={TITLES[kind]} total={base.limits[PLACES[kind]]}>
        {serving} of {base.limits[PLACES[kind]].value}
      </Figure>{' '}
      that {rating} allows.
    </>
  ) : (
    `A base needs the ${facility} to keep any.`
  );
  return (
    <Section title={TITLES[kind]} lead={lead}>
      {base.excess[kind] > 0 && (
        <Callout tone="warn">
          Mothball {counted(base.excess[kind], kind)}, from Manage, before any of them takes the field.
        </Callout>
      )}
      {base.yours && base.vacancies[kind] > 0 && <Vacancies base={base} kind={kind} />}
      {children}
    </Section>
  );
}

function Vacancies({ base, kind }: { base: BaseView; kind: SoldierKind }): ReactNode {
  const orders = useOrders();
  const types = base.types.filter((type) => type.kind === kind);
  const count = base.vacancies[kind];
  return (
    <>
      <Callout tone="accent" icon={UserPlus} title={`There is room for ${counted(count, kind)}, free`}>
        {types.length === 0 && <p>Write their stat block first, below.</p>}
        <Row>
          {types.map(({ id, block }) => (
            <OrderButton key={id} orders={orders} command={{ type: 'raise', id }}>
              Raise {block.name}
            </OrderButton>
          ))}
          {count > 1 && types.length === 1 && types[0] && (
            <OrderButton orders={orders} command={{ type: 'raise', id: types[0].id, count }}>
              Raise all {count}
            </OrderButton>
          )}
        </Row>
      </Callout>
      {orders.refusal}
    </>
  );
}
