import { ZoomIn, ZoomOut } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, memo, type ReactNode, useEffect, useMemo, useState } from 'react';
import { IconButton } from '../kit/index.ts';
import { boundsOf, type Cell, cellsOf, type Grid, outlineOf } from './grid.ts';
import { useViewport } from './viewport.ts';
import './map.css';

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

const ARROWS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const HELP = 'Arrow keys move, Enter chooses, and + and − zoom.';

/** A map of squares or hexes that pans, zooms and works by mouse, finger or keyboard. */
export function BattleMap(props: BattleMapProps): ReactNode {
  const { label, grid, highlights, focus, describe, onChoose, onPoint, ground, children } = props;
  const cells = useMemo(() => cellsOf(grid), [grid]);
  const named = useMemo(() => new Map(cells.map((cell) => [cell.name, cell])), [cells]);
  const bounds = useMemo(() => boundsOf(grid, cells), [grid, cells]);
  const { box, zoom, zoomBy, reveal, wasDragged, ...dragging } = useViewport(bounds);
  const [pointed, setPointed] = useState<string | null>(null);
  const cursor = named.get(pointed ?? '');
  const focused = named.get(focus ?? '');

  useEffect(() => {
    if (focused) reveal(focused.centre);
  }, [focused, reveal]);

  function point(name: string | null): void {
    setPointed(name);
    onPoint?.(name);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = cursor ?? focused ?? cells[0];
    const arrow = ARROWS[event.key];
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const to =
        cells.find(({ column, row }) => column === from.column + arrow[0] && row === from.row + arrow[1]) ?? from;
      point(to.name);
      reveal(to.centre);
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(from.name);
    else if (['+', '=', '-'].includes(event.key)) zoomBy(event.key === '-' ? -1 : 1);
    else return;
    event.preventDefault();
  }

  const size = { '--zoom': zoom, '--units': bounds.width, '--aspect': bounds.width / bounds.height } as CSSProperties;
  return (
    <div className="map">
      <div
        ref={box}
        className="map-box"
        role="application"
        aria-label={`${label}. ${HELP}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is one control, worked with the arrow keys.
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClickCapture={(event) => wasDragged() && event.stopPropagation()}
        onClick={({ target }) => withCell(target, onChoose)}
        onPointerOver={({ target }) => withCell(target, point)}
        onPointerLeave={() => point(null)}
        {...dragging}
      >
        <svg viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`} style={size} aria-hidden="true">
          <Ground grid={grid} cells={cells} />
          {ground}
          {[...highlights].map(([name, highlight]) => (
            <Outline key={name} grid={grid} cell={named.get(name)} look={highlight} />
          ))}
          <Outline grid={grid} cell={cursor} look="cursor" />
          {children}
        </svg>
      </div>
      <div className="map-foot">
        <p className="small muted" role="status">
          {cursor ? (
            `${cursor.name}: ${describe(cursor.name)}`
          ) : (
            <>
              Drag to pan. <span className="map-keys">{HELP}</span>
            </>
          )}
        </p>
        <IconButton icon={ZoomOut} label="Zoom out" size="small" onClick={() => zoomBy(-1)} />
        <IconButton icon={ZoomIn} label="Zoom in" size="small" onClick={() => zoomBy(1)} />
      </div>
    </div>
  );
}

function withCell(target: EventTarget, use: (cell: string) => void): void {
  const name = (target as Element).closest('[data-cell]')?.getAttribute('data-cell');
  if (name) use(name);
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
