import { Check, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Limits } from '../../../rulesets/annulus/base/limits.ts';
import { FACILITIES, RATINGS } from '../../../rulesets/annulus/content/values.ts';
import type { BaseView } from '../../../rulesets/annulus/view.ts';
import { Badge, Button, Card, Figure, Row, Stat, Stats, Switch } from '../../kit/index.ts';
import { useAnnulus, useIsReferee, useOrders } from '../orders.tsx';
import { runBy } from '../owners.tsx';
import { usePlayer } from '../welcome.tsx';
import { BaseDialog } from './base-dialog.tsx';

export function Overview({ base }: { base: BaseView }): ReactNode {
  const { players } = useAnnulus();
  const player = usePlayer();
  const orders = useOrders();
  const [editing, setEditing] = useState(false);
  const figure = (label: string, name: keyof Limits): ReactNode => <Figure label={label} total={base.limits[name]} />;
  const edit = useIsReferee() && (
    <Button size="small" icon={Pencil} onClick={() => setEditing(true)}>
      Edit base
    </Button>
  );
  const travel = player && base.yours && (
    <Switch
      label="I am afield"
      checked={player.afield}
      onChange={(afield) => orders.send({ type: 'travel', seat: player.seat, afield })}
    />
  );
  return (
    <Card title="Ratings and facilities" lead={runBy(players, base.owners)} actions={edit || travel}>
      {orders.refusal}
      <Stats min="5.6rem">
        <Stat label="Dosh" tone="accent">
          {base.dosh}
        </Stat>
        {RATINGS.map((rating) => (
          <Stat key={rating} label={rating}>
            {base.ratings[rating]}
          </Stat>
        ))}
        <Stat label="Level cap">{figure('Level cap', 'maxLevel')}</Stat>
        <Stat label="Refills left">
          {Math.max(0, base.limits.refills.value - base.refills)} of {figure('Refills a session', 'refills')}
        </Stat>
      </Stats>
      <Row gap={1}>
        {FACILITIES.map((facility) =>
          base.facilities.includes(facility) ? (
            <Badge key={facility} tone="good" icon={Check}>
              {facility}
            </Badge>
          ) : (
            <Badge key={facility}>No {facility}</Badge>
          ),
        )}
      </Row>
      {editing && <BaseDialog base={base} onClose={() => setEditing(false)} />}
    </Card>
  );
}
