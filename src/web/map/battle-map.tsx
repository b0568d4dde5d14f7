import { memo, type ReactNode, useMemo } from 'react';
import { boundsOf, type Cell, cellsOf, type Grid, outlineOf } from '../../tabletop/grid.ts';
import { MapShell } from './map-shell.tsx';

/** `near` and `far` are places to go, `struck` and `grazed` are under an effect, and `blocked` is solid. */
export type Highlight = 'near' | 'far' | 'struck' | 'grazed' | 'blocked';

interface BattleMapProps {
  label: string;
  /** Keep it the same object between renders. */
  grid: Grid;
  highlights: ReadonlyMap<string, Highlight>;
  /** A cell to keep in view, and where the keyboard's cursor starts. */
  focus?: string | undefined;
  /** What is in a cell and what choosing it would do. It is shown under the map, and read out. */
  describe(cell: string): string;
  onChoose(cell: string): void;
  /** The cell under the mouse or the cursor. */
  onPoint?(cell: string | null): void;
  /** Terrain, as SVG in map units. It lies under the highlights. */
  ground?: ReactNode;
  /** Tokens and anything else, as SVG in map units. */
  children: ReactNode;
}

/** A map of squares or hexes. */
export function BattleMap(props: BattleMapProps): ReactNode {
  const { label, grid, highlights, focus, describe, onChoose, onPoint, ground, children } = props;
  const cells = useMemo(() => cellsOf(grid), [grid]);
  const named = useMemo(() => new Map(cells.map((cell) => [cell.name, cell])), [cells]);
  const bounds = useMemo(() => boundsOf(grid, cells, 0.2), [grid, cells]);
  return (
    <MapShell
      label={label}
      bounds={bounds}
      cellWidth={2}
      cells={named}
      focus={focus}
      step={(from, way) => cells.find(({ column, row }) => column === from.column + way.x && row === from.row + way.y)}
      describe={({ name }) => `${name}: ${describe(name)}`}
      onChoose={({ name }) => onChoose(name)}
      onPoint={onPoint}
    >
      {(cursor) => (
        <>
          <Ground grid={grid} cells={cells} />
          {ground}
          {[...highlights].map(([name, highlight]) => (
            <Outline key={name} grid={grid} cell={named.get(name)} look={highlight} />
          ))}
          <Outline grid={grid} cell={cursor} look="cursor" />
          {children}
        </>
      )}
    </MapShell>
  );
}

/** Drawn once, because a large map has thousands of cells. */
const Ground = memo(function Ground({ grid, cells }: { grid: Grid; cells: Cell[] }): ReactNode {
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

function Outline({ grid, cell, look }: { grid: Grid; cell: Cell | undefined; look: Highlight | 'cursor' }): ReactNode {
  return (
    cell && (
      <polygon className="map-outline" data-look={look} data-on={cell.name} points={outlineOf(grid, cell.centre)} />
    )
  );
}
