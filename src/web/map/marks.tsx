import type { ReactNode } from 'react';
import { areaOf, type Cell, type Grid, outlineOf } from '../../tabletop/grid.ts';
import { usePings } from '../shell/data/pings.ts';

/** `near` and `far` are places to go, `struck` and `grazed` are under an effect, and `blocked` is solid. */
export type Highlight = 'near' | 'far' | 'struck' | 'grazed' | 'blocked';

interface OutlineProps {
  grid: Grid;
  cell: Cell | undefined;
  look: Highlight | 'cursor';
}

export function Outline({ grid, cell, look }: OutlineProps): ReactNode {
  if (!cell) return null;
  return <polygon className="map-outline" data-look={look} data-on={cell.name} points={outlineOf(grid, cell.centre)} />;
}

/** The cells that a drag has covered so far. */
export function Swept({ grid, cells }: { grid: Grid; cells: readonly Cell[] }): ReactNode {
  return <path className="map-mark" d={areaOf(grid, cells)} />;
}

/** A ruler, or the way that a token is being dragged. */
export function Measure({ from, to, text }: { from: Cell; to: Cell; text: string }): ReactNode {
  const { x, y } = to.centre;
  return (
    <g className="map-mark" data-measure={text}>
      <line x1={from.centre.x} y1={from.centre.y} x2={x} y2={y} />
      <circle cx={x} cy={y} r={0.3} />
      <text x={(from.centre.x + x) / 2} y={(from.centre.y + y) / 2 - 0.3}>
        {text}
      </text>
    </g>
  );
}

export function Pings({ cells }: { cells: ReadonlyMap<string, Cell> }): ReactNode {
  return usePings().map(({ cell: name, by }) => {
    const centre = cells.get(name)?.centre;
    return (
      centre && (
        <g key={by} className="map-mark" data-ping={name} transform={`translate(${centre.x} ${centre.y})`}>
          <circle className="map-ping" r={0.9} />
          <text y={centre.y < 1.5 ? 1.6 : -1.15}>{by}</text>
        </g>
      )
    );
  });
}
