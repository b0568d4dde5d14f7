import { dequal } from 'dequal';
import { Crosshair, Sunset } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import {
  type Command,
  frameOf,
  geographyOf,
  type ProvinceId,
  pictureOf,
  type View,
  type Warlord,
  type World,
} from '../../../rulesets/blood-horizon/client.ts';
import { Button, Callout, Card, Empty, Page, Split, Stack } from '../../kit/index.ts';
import { useCommand, useView } from '../../shell/index.ts';
import { FilingBar } from '../orders/filing-bar.tsx';
import { type OrderList, OrderListContext, useNewOrderList } from '../orders/list.ts';
import { OrderCard } from '../orders/order-card.tsx';
import { ownWarlord, takesOrders } from '../parts/world.ts';
import { forcesOf } from './armies.ts';
import { MapKey } from './drawn.tsx';
import { ExportButtons } from './export.tsx';
import { plannedMarches } from './marches.ts';
import { ProvincePanel } from './panel.tsx';
import { editFor, type PendingMapAction, promptFor, ringedFor } from './pending-action.ts';
import { Timeline, usePastMaps } from './timeline.tsx';
import { type Cell, WorldMap } from './world-map.tsx';

export default function MapScreen(): ReactNode {
  const view = useView<View>();
  const { world } = view;
  const warlord = ownWarlord(view);
  if (Object.keys(world.map.places).length === 0) {
    return (
      <Page title="The map">
        <Empty icon={Sunset} title="No land is known">
          Provinces appear here as warlords take their seats.
        </Empty>
      </Page>
    );
  }
  const mayMove =
    warlord && world.pack.settings.strategicMap && world.phase === 'orders' && takesOrders(world, warlord);
  return mayMove ? <WithOrders world={world} warlord={warlord} /> : <Atlas list={null} />;
}

/** A move by clicking goes into the same list as the orders screen's. */
function WithOrders({ world, warlord }: { world: World; warlord: Warlord }): ReactNode {
  const list = useNewOrderList(world, warlord);
  return (
    <OrderListContext value={list}>
      <Atlas list={list} />
    </OrderListContext>
  );
}

function Atlas({ list }: { list: OrderList | null }): ReactNode {
  const view = useView<View>();
  const { world, seat } = view;
  const past = usePastMaps();
  const present = useUnchanged(useMemo(() => pictureOf(world), [world]));
  const picture = past.picture ?? present;
  // The present's frame holds nearly every earlier map, so the land stays still under the slider.
  const geography = useMemo(
    () => geographyOf(picture, frameOf([...picture.lands, ...present.lands], 1)),
    [picture, present],
  );
  const isNow = picture === present;
  const forces = useUnchanged(
    isNow && picture.strategic ? forcesOf(world, ownWarlord(view), list ? plannedMarches(list) : []) : undefined,
  );

  const home = picture.lands.find(({ owner, features }) => owner === seat && features.includes('home'));
  const [chosenId, choose] = useState<ProvinceId | undefined>(home?.id);
  const chosen = picture.lands.find(({ id }) => id === chosenId);
  const [pending, setPending] = useState<PendingMapAction | null>(null);
  const { send } = useCommand<Command>();
  const board = useRef<HTMLDivElement>(null);

  function begin(next: PendingMapAction): void {
    setPending(next);
    board.current?.scrollIntoView({ block: 'nearest' });
    board.current?.querySelector<HTMLElement>('[role="application"]')?.focus();
  }

  function onChoose(cell: Cell): void {
    setPending(null);
    if (!pending) choose(cell.id);
    if (pending?.kind === 'move' && cell.id)
      list?.add({ type: 'move', units: pending.units, from: pending.from, to: cell.id });
    const edit = pending && editFor(world, pending, cell);
    if (edit) send(edit);
  }

  const aside = (
    <>
      {chosen ? (
        <ProvincePanel
          key={chosen.id}
          picture={picture}
          land={chosen}
          world={isNow ? world : null}
          list={isNow ? list : null}
          onChoose={choose}
          onBegin={begin}
        />
      ) : (
        <p className="muted">Choose a province to see who holds it and what stands there.</p>
      )}
      {list && <OrderCard />}
      <Card title="Key">
        <MapKey geography={geography} />
      </Card>
    </>
  );
  return (
    <Page title="The map" lead={leadFor(world)} actions={<ExportButtons picture={picture} />}>
      <Split aside={aside} asideWidth="21rem">
        <Stack gap={2} ref={board} className="bh-map-board">
          <WorldMap
            geography={geography}
            forces={forces}
            chosen={chosen}
            start={home}
            highlighted={pending ? ringedFor(world, pending) : []}
            withFringe={pending?.kind === 'shift'}
            onChoose={onChoose}
            onCancel={() => setPending(null)}
          />
          {pending ? (
            <Callout
              icon={Crosshair}
              actions={
                <Button size="small" onClick={() => setPending(null)}>
                  Cancel
                </Button>
              }
            >
              <span role="status">{promptFor(pending)}</span>
            </Callout>
          ) : (
            <Timeline past={past} />
          )}
        </Stack>
      </Split>
      {list && <FilingBar />}
    </Page>
  );
}

/** The same object for as long as it is equal. Most changes to a game leave its map alone, and drawing it is slow. */
function useUnchanged<Value>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (dequal(kept, value)) return kept;
  keep(value);
  return value;
}

function leadFor({ pack }: World): string {
  return pack.settings.strategicMap
    ? 'A unit fights only in or next to its province. Shields count the units that you can see.'
    : 'The known provinces. In this game an army reaches any battle, wherever it is.';
}
