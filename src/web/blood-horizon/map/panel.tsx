import { Footprints, Link2, MapPin, Move } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import {
  type Amounts,
  columnsOf,
  countryOf,
  countUnits,
  describeBuildings,
  describeMarch,
  holding,
  type Land,
  type Line,
  nameOnMap,
  type Picture,
  type ProvinceId,
  provinceTitle,
  type World,
  worth,
  writeUnits,
} from '../../../rulesets/blood-horizon/client.ts';
import { Button, Callout, Card, Grid, NumberField, Row, Stack } from '../../kit/index.ts';
import { useCampaign } from '../../shell/index.ts';
import { FactionBanner } from '../factions/faction-banner.tsx';
import type { OrderList } from '../orders/list.ts';
import { WarlordName } from '../parts/warlord-name.tsx';
import { stacksIn, type Stack as UnitStack } from './armies.ts';
import { frontsAt } from './describe.ts';
import { stillToMove } from './marches.ts';
import { lineOf, type PendingMapAction } from './pending-action.ts';

interface PanelProps {
  picture: Picture;
  land: Land;
  /** Null while an earlier turn is shown. */
  world: World | null;
  /** Null unless the viewer may give a move. */
  list: OrderList | null;
  onChoose(id: ProvinceId): void;
  onBegin(pending: PendingMapAction): void;
}

export function ProvincePanel({ picture, land, world, list, onChoose, onBegin }: PanelProps): ReactNode {
  const { id: from, terrain, owner, features, neighbours } = land;
  const mayEdit = useCampaign().viewer.role === 'referee' && world !== null;
  return (
    <Card
      title={provinceTitle(land)}
      icon={MapPin}
      lead={`${terrain}${features.includes('passive') ? ', passive' : ''}. Held by ${nameOnMap(picture, owner)}.`}
    >
      <Stack gap={3}>
        {frontsAt(picture, land).map((text) => (
          <Callout key={text} tone="warn">
            {text}
          </Callout>
        ))}
        {world && <p className="small">Buildings: {describeBuildings(holding(world, from).province)}.</p>}
        {neighbours.length > 0 && (
          <Row role="group" aria-label="Neighbours">
            <span className="small muted">Next to</span>
            {neighbours.map((id) => (
              <Button key={id} size="small" onClick={() => onChoose(id)}>
                {id}
              </Button>
            ))}
          </Row>
        )}
        {world &&
          stacksIn(world, from).map((stack) => (
            <Stack key={stack.owner.seat} gap={2}>
              <Garrison world={world} stack={stack} />
              {mayEdit && (
                <Detachment
                  key={JSON.stringify(countUnits(stack.units))}
                  most={countUnits(stack.units)}
                  action={`Place ${stack.owner.name}’s units`}
                  onBegin={(units) => onBegin({ kind: 'station', seat: stack.owner.seat, units, from })}
                />
              )}
            </Stack>
          ))}
        {list && <Mover list={list} from={from} onBegin={onBegin} />}
        {mayEdit && (
          <Row>
            {picture.strategic && (
              <Button size="small" icon={Link2} onClick={() => onBegin({ kind: 'border', from })}>
                Link or unlink
              </Button>
            )}
            <Button size="small" icon={Move} onClick={() => onBegin({ kind: 'shift', from })}>
              Move province
            </Button>
          </Row>
        )}
        <FactionBanner seat={owner} />
      </Stack>
    </Card>
  );
}

function Garrison({ world, stack: { owner, units } }: { world: World; stack: UnitStack }): ReactNode {
  const country = countryOf(world);
  const columns = columnsOf(world.pack, owner, units).map((column) => {
    const march = describeMarch(world, country, column);
    return `${writeUnits(world.pack, countUnits(column.units))}${march && ` (marching to ${march})`}`;
  });
  return (
    <p>
      <WarlordName warlord={owner} />: {columns.join(', ')}
    </p>
  );
}

function Mover({
  list,
  from,
  onBegin,
}: {
  list: OrderList;
  from: ProvinceId;
  onBegin(pending: PendingMapAction): void;
}): ReactNode {
  const { planned, rehearsal } = list;
  const most = useMemo(() => stillToMove({ planned, rehearsal }, from), [planned, rehearsal, from]);
  return (
    worth(most) > 0 && (
      <Detachment
        key={JSON.stringify(most)}
        most={most}
        action="Move these units"
        onBegin={(units) => onBegin({ kind: 'move', units, from })}
      />
    )
  );
}

function Detachment({
  most,
  action,
  onBegin,
}: {
  most: Amounts;
  action: string;
  onBegin(units: Line): void;
}): ReactNode {
  const [counts, setCounts] = useState(most);
  return (
    <Stack gap={2}>
      <Grid min="8.5rem" gap={2}>
        {Object.entries(most).map(([unit, max]) => (
          <NumberField
            key={unit}
            label={unit}
            min={0}
            max={max}
            value={counts[unit] ?? 0}
            onChange={(count) => setCounts({ ...counts, [unit]: count })}
          />
        ))}
      </Grid>
      <Button icon={Footprints} disabled={worth(counts) === 0} onClick={() => onBegin(lineOf(counts))}>
        {action}
      </Button>
    </Stack>
  );
}
