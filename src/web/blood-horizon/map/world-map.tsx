import { memo, type ReactNode, useMemo } from 'react';
import {
  cornersOf,
  type Forces,
  fringeOf,
  type Geography,
  HAZE,
  HEX_WIDTH,
  type Hex,
  hexKey,
  type Land,
  lineThrough,
  type ProvinceId,
  pointOf,
} from '../../../rulesets/blood-horizon/client.ts';
import type { Point } from '../../../tabletop/grid.ts';
import { type MapCell, MapShell } from '../../map/map-shell.tsx';
import { describeLand } from './describe.ts';
import { Lands, onScreen } from './drawn.tsx';

/** A province, or an unexplored hex. */
export type Cell = Land | (Hex & { id?: undefined });

interface WorldMapProps {
  geography: Geography;
  forces: Forces | undefined;
  chosen: Land | undefined;
  /** Where the keyboard's cursor starts, and what a small screen opens on. */
  start: Land | undefined;
  highlighted: readonly ProvinceId[];
  /** Shows the hexes that the rules go by, and lets unexplored ones be chosen too. */
  withFringe: boolean;
  onChoose(cell: Cell): void;
  onCancel(): void;
}

type Spot = MapCell & { cell: Cell; outline: string };

export function WorldMap(props: WorldMapProps): ReactNode {
  const { geography, forces, chosen, start, highlighted, withFringe, onChoose, onCancel } = props;
  const { picture, frame } = geography;
  const spots = useMemo(
    () => new Map(spotsOf(geography, withFringe).map((spot) => [spot.name, spot])),
    [geography, withFringe],
  );
  return (
    <MapShell
      label="The map"
      className={picture.strategic ? 'bh-map bh-map-strategic' : 'bh-map'}
      background={onScreen(HAZE)}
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
          <Lands geography={geography} forces={forces}>
            {[...spots.values()]
              .filter(({ cell }) => highlighted.some((id) => id === cell.id))
              .map((spot) => (
                <Ring key={spot.name} spot={spot} look="near" />
              ))}
            <Ring spot={chosen && spots.get(hexKey(chosen))} look="chosen" />
            <Ring spot={cursor} look="cursor" />
          </Lands>
          <Targets spots={spots} areShown={withFringe} />
        </>
      )}
    </MapShell>
  );
}

function spotsOf({ picture: { lands }, regions }: Geography, asHexes: boolean): Spot[] {
  const spot = (cell: Cell, corners: Point[]): Spot => ({
    name: hexKey(cell),
    centre: pointOf(cell),
    cell,
    outline: `${lineThrough(corners)}z`,
  });
  return asHexes
    ? [...lands, ...fringeOf(lands)].map((cell) => spot(cell, cornersOf(cell)))
    : regions.all.map(({ land, outline }) => spot(land, outline));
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

function Ring({ spot, look }: { spot: Spot | undefined; look: 'near' | 'chosen' | 'cursor' }): ReactNode {
  return spot && <path className="bh-map-ring" data-look={look} data-on={spot.cell.id} d={spot.outline} />;
}

/** Shapes on top of the drawing take the pointer. */
const Targets = memo(function Targets(props: { spots: Map<string, Spot>; areShown: boolean }): ReactNode {
  return (
    <g className="bh-map-targets" data-shown={props.areShown || undefined}>
      {[...props.spots.values()].map(({ name, cell, outline }) => (
        <path key={name} data-cell={name} data-province={cell.id} d={outline} />
      ))}
    </g>
  );
});
