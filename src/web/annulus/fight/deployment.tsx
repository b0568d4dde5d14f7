import { Ban, Bomb, Flag, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UnitView } from '../../../rulesets/annulus/client.ts';
import { Button, Card, Disclosure, Row, Stack, Switch } from '../../kit/index.ts';
import { MapSettings } from '../../map/index.ts';
import { SendButton, useAnnulus } from '../parts.tsx';
import type { Board } from './board.ts';

export function Deployment({ board }: { board: Board }): ReactNode {
  const { isReferee } = useAnnulus();
  return (
    <Card title="Take the field" tone="accent" lead={<span className="small">Choose a unit, and then its hex.</span>}>
      <OffTheMap board={board} />
      {isReferee ? (
        <SendButton command={{ type: 'begin' }} size="normal" variant="primary" icon={Play}>
          Begin round 1
        </SendButton>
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

function OffTheMap({ board }: { board: Board }): ReactNode {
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

export function RefereeCard({ board }: { board: Board }): ReactNode {
  const { fight, orders } = board;
  const { settings } = useAnnulus().pack;
  return (
    <Card title="Referee">
      <Row gap={1}>
        <Button size="small" icon={Bomb} onClick={() => board.take({ type: 'blast', radius: 5, hex: null })}>
          Blast
        </Button>
        <Button size="small" icon={Ban} onClick={() => board.take({ type: 'block' })}>
          Block hexes
        </Button>
        <SendButton command={{ type: 'end fight' }} icon={Flag}>
          End fight
        </SendButton>
      </Row>
      <Switch
        label="An appropriate threat, for Veterancy"
        checked={fight.appropriate}
        onChange={(appropriate) => orders.send({ type: 'mark threat', appropriate })}
      />
      <MapSettings settings={settings} />
      {fight.round > 0 && (
        <Disclosure summary="Bring on reinforcements">
          <Stack gap={3}>
            <OffTheMap board={board} />
          </Stack>
        </Disclosure>
      )}
    </Card>
  );
}
