import { memo, type ReactNode, useMemo } from 'react';
import {
  type Frame,
  fringeOf,
  HEX_WIDTH,
  type Hex,
  hexKey,
  type Land,
  outline,
  PAPER,
  type Picture,
  type ProvinceId,
  pointOf,
  translation,
} from '../../../rulesets/blood-horizon/client.ts';
import type { Point } from '../../../tabletop/grid.ts';
import { type MapCell, MapShell } from '../../map/map-shell.tsx';
import { describeLand } from './describe.ts';
import { Lands, onScreen } from './drawn.tsx';

/** A province, or an unexplored hex. */
export type Cell = Land | (Hex & { id?: undefined });

interface WorldMapProps {
  picture: Picture;
  frame: Frame;
  chosen: Land | undefined;
  /** Where the keyboard's cursor starts, and what a small screen opens on. */
  start: Land | undefined;
  highlighted: readonly ProvinceId[];
  /** Whether unexplored hexes can be chosen too. */
  withFringe: boolean;
  onChoose(cell: Cell): void;
  onCancel(): void;
  children: ReactNode;
}

type Spot = MapCell & { cell: Cell };

export function WorldMap(props: WorldMapProps): ReactNode {
  const { picture, frame, chosen, start, highlighted, withFringe, onChoose, onCancel, children } = props;
  const { lands } = picture;
  const cells = useMemo((): Cell[] => [...lands, ...(withFringe ? fringeOf(lands) : [])], [lands, withFringe]);
  const spots = useMemo(
    () => new Map(cells.map((cell) => [hexKey(cell), { name: hexKey(cell), centre: pointOf(cell), cell }])),
    [cells],
  );
  return (
    <MapShell
      label="The map"
      className="bh-map"
      background={onScreen(PAPER)}
      bounds={frame}
      cellWidth={HEX_WIDTH}
      cells={spots}
      focus={hexKey(chosen ?? start ?? { q: 0, r: 0 })}
      step={(from, way) => nearestAhead([...spots.values()], from.centre, way)}
      describe={({ cell }) => (cell.id === undefined ? 'Unexplored land.' : describeLand(picture, cell))}
      onChoose={({ cell }) => onChoose(cell)}
      onCancel={onCancel}
    >
      {(cursor) => (
        <>
          <Lands picture={picture}>
            {lands
              .filter(({ id }) => highlighted.includes(id))
              .map((land) => (
                <Ring key={land.id} cell={land} look="near" />
              ))}
            <Ring cell={chosen} look="chosen" />
            <Ring cell={cursor?.cell} look="cursor" />
          </Lands>
          {children}
          <Targets cells={cells} />
        </>
      )}
    </MapShell>
  );
}

/** The nearest hex that lies that way, across any gap. Straight ahead counts as nearer than off to one side. */
function nearestAhead(spots: Spot[], from: Point, way: Point): Spot | undefined {
  const ahead = spots.flatMap((spot) => {
    const [x, y] = [spot.centre.x - from.x, spot.centre.y - from.y];
    const along = x * way.x + y * way.y;
    const aside = x * way.y - y * way.x;
    // The last term sends Up and Down to opposite sides of a tie, so that each undoes the other.
    return along > 0 ? [{ spot, distance: along + 2 * Math.abs(aside) + aside / 100 }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.spot;
}

function Ring({ cell, look }: { cell: Cell | undefined; look: 'near' | 'chosen' | 'cursor' }): ReactNode {
  return (
    cell && (
      <path
        className="bh-map-ring"
        data-look={look}
        data-on={cell.id}
        d={outline(0.86)}
        transform={translation(cell)}
      />
    )
  );
}

/** Unseen hexes on top of the drawing take the pointer. */
const Targets = memo(function Targets({ cells }: { cells: Cell[] }): ReactNode {
  const d = outline();
  return cells.map((cell) => (
    <path
      key={hexKey(cell)}
      className="bh-map-target"
      data-cell={hexKey(cell)}
      data-province={cell.id}
      d={d}
      transform={translation(cell)}
    />
  ));
});
