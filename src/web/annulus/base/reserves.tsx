import { HeartPulse } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted, joinWords } from '../../../language/text.ts';
import { lossesOf } from '../../../rulesets/annulus/base/restoration.ts';
import type { BaseView } from '../../../rulesets/annulus/view.ts';
import { Button, Card, Dialog, Figure, Form, Grid, NumberField } from '../../kit/index.ts';
import { Submit, useOrders } from '../orders.tsx';

export function Reserves({ base }: { base: BaseView }): ReactNode {
  const [planning, setPlanning] = useState(false);
  const wanting = base.soldiers.filter((soldier) => lossesOf(soldier) > 0 && !soldier.mothballed);
  const due = base.soldiers.flatMap(({ id, kind, name }) => {
    const share = base.reservesDue.find(({ unit }) => unit === id);
    return share ? [kind === 'squad' ? `${share.members} of ${name}` : name] : [];
  });
  const plan = base.yours && wanting.length > 0 && (
    <Button size="small" onClick={() => setPlanning(true)}>
      Share out
    </Button>
  );
  return (
    <Card title="Reserves" icon={HeartPulse} actions={plan}>
      <p>
        Each session starts with{' '}
        <Figure label="Reserves" total={base.limits.reserves}>
          {counted(base.limits.reserves.value, 'free replacement')}
        </Figure>{' '}
        for squads at home
        {base.facilities.includes('Lieutenants') && ', and one officer'}.
      </p>
      <p className="muted">
        {due.length > 0 ? `As things stand, they replace ${joinWords(due)}.` : 'Nobody at home needs them.'}
      </p>
      {planning && <Plan base={base} wanting={wanting} onClose={() => setPlanning(false)} />}
    </Card>
  );
}

function Plan({
  base,
  wanting,
  onClose,
}: {
  base: BaseView;
  wanting: BaseView['soldiers'];
  onClose: () => void;
}): ReactNode {
  const orders = useOrders();
  const [planned, setPlanned] = useState(Object.fromEntries(base.reserves.map(({ unit, members }) => [unit, members])));
  const shares = wanting
    .map(({ id }) => ({ unit: id, members: planned[id] ?? 0 }))
    .filter(({ members }) => members > 0);
  return (
    <Dialog title="Share out the next Reserves" onClose={onClose}>
      <p className="muted">Any that you leave go to the weakest squad first.</p>
      <Form onSubmit={() => orders.send({ type: 'plan reserves', base: base.id, shares }, onClose)}>
        <Grid min="9rem" gap={3}>
          {wanting.map((soldier) => (
            <NumberField
              key={soldier.id}
              label={soldier.name}
              hint={`${lossesOf(soldier)} lost`}
              min={0}
              max={lossesOf(soldier)}
              value={planned[soldier.id] ?? 0}
              onChange={(members) => setPlanned({ ...planned, [soldier.id]: members })}
            />
          ))}
        </Grid>
        <Submit orders={orders}>Save</Submit>
      </Form>
    </Dialog>
  );
}
