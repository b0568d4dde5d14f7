import { memo, type ReactNode } from 'react';
import { areaOf, boundsOf, type Cell, type Grid, outlineOf } from '../../tabletop/grid.ts';
import { placementOf, type Scenery } from '../../tabletop/scenery.ts';
import { useImageAddress } from '../shell/images/address.ts';
import { useCampaign } from '../shell/index.ts';

interface MapProps {
  grid: Grid;
  cells: Cell[];
}

/** Drawn once, because a large map has thousands of cells. */
export const Cells = memo(function Cells({ grid, cells }: MapProps): ReactNode {
  const top = Math.min(...grid.corners.map(({ y }) => y));
  return cells.map(({ name, centre }) => (
    <g key={name} className="map-cell" data-cell={name}>
      <polygon points={outlineOf(grid, centre)} />
      <text x={centre.x} y={centre.y + top + 0.36}>
        {name}
      </text>
    </g>
  ));
});

export const Backdrop = memo(function Backdrop({ grid, cells, scenery }: MapProps & { scenery: Scenery }): ReactNode {
  const addressOf = useImageAddress();
  const { viewer } = useCampaign();
  if (!scenery.picture) return null;
  const box = boundsOf(grid, cells);
  // The server paints over what a player may not see, so their copy is fetched again whenever that changes.
  const version = viewer.role === 'referee' ? undefined : checksumOf(JSON.stringify([scenery, box]));
  return (
    <g className="map-scenery">
      <clipPath id="map-edge">
        <path d={areaOf(grid, cells)} />
      </clipPath>
      <image
        href={addressOf(scenery.picture.image, version)}
        clipPath="url(#map-edge)"
        preserveAspectRatio="none"
        {...placementOf(scenery.picture, box)}
      />
    </g>
  );
});

export const Fog = memo(function Fog({ grid, cells, fog }: MapProps & { fog: string[] }): ReactNode {
  const isThin = useCampaign().viewer.role === 'referee';
  const fogged = new Set(fog);
  const covered = cells.filter(({ name }) => fogged.has(name));
  return (
    fog.length > 0 && <path className="map-scenery map-fog" data-thin={isThin || undefined} d={areaOf(grid, covered)} />
  );
});

/** FNV-1a. The browser's own digests need HTTPS, which a table's local network lacks. */
function checksumOf(text: string): string {
  const sum = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (sum >>> 0).toString(36);
}
