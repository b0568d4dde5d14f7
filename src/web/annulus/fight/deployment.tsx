import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnnulusView, UnitView } from '../../../rulesets/annulus/view.ts';
import { Button, Card, Row, Stack } from '../../kit/index.ts';
import { OrderButton, useAnnulus, useIsReferee } from '../orders.tsx';
import type { Board } from './board.ts';

export function unitsOf({ bases, creatures }: AnnulusView): UnitView[] {
  return [...bases.flatMap(({ soldiers }) => soldiers), ...creatures];
}

export function Deployment({ board }: { board: Board }): ReactNode {
  const isReferee = useIsReferee();
  return (
    <Card title="Take the field" tone="accent" lead={<span className="small">Choose a unit, and then its hex.</span>}>
      <OffTheMap board={board} />
      {isReferee ? (
        <OrderButton orders={board.orders} command={{ type: 'begin' }} size="normal" variant="primary" icon={Play}>
          Begin round 1
        </OrderButton>
      ) : (
        <p className="small muted">The referee begins when everyone is placed.</p>
      )}
    </Card>
  );
}

function mayBePlaced(unit: UnitView): boolean {
  if (!unit.yours || unit.onMap || unit.members === 0) return false;
  return unit.kind === 'creature' || (!unit.mothballed && (unit.kind === 'squad' || unit.squad === null));
}

export function OffTheMap({ board }: { board: Board }): ReactNode {
  const { bases, creatures } = useAnnulus();
  const { tool } = board;
  const groups = [...bases, { id: 'creatures', name: 'Lone creatures', soldiers: creatures }]
    .map(({ id, name, soldiers }) => ({ id, name, units: (soldiers as UnitView[]).filter(mayBePlaced) }))
    .filter(({ units }) => units.length > 0);
  if (groups.length === 0) return <p className="small muted">You have nobody left to place.</p>;
  return groups.map((group) => (
    <Stack key={group.id} gap={1}>
      <p className="eyebrow">{group.name}</p>
      <Row gap={1}>
        {group.units.map(({ id, name }) => (
          <Button
            key={id}
            size="small"
            aria-label={`Place ${name}`}
            aria-pressed={tool?.type === 'place' && tool.unit === id}
            onClick={() => board.take({ type: 'place', unit: id, name })}
          >
            {name}
          </Button>
        ))}
      </Row>
    </Stack>
  ));
}
