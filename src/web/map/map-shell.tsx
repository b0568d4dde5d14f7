import { ZoomIn, ZoomOut } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import type { Bounds, Point } from '../../tabletop/grid.ts';
import { IconButton } from '../kit/index.ts';
import { useViewport } from './viewport.ts';
import './map.css';

/** Anything on a map that can be chosen. The element that takes the pointer for it has its name in `data-cell`. */
export interface MapCell {
  name: string;
  centre: Point;
}

interface MapShellProps<Cell extends MapCell> {
  label: string;
  className?: string;
  background?: string;
  bounds: Bounds;
  /** In the units of `bounds`. The map is never shrunk so far that a finger would miss a cell. */
  cellWidth: number;
  cells: ReadonlyMap<string, Cell>;
  /** A cell to keep in view, and where the keyboard's cursor starts. */
  focus: string | undefined;
  /** Where an arrow key leads. `way` is one step along one axis. */
  step(from: Cell, way: Point): Cell | undefined;
  /** It is shown under the map, and read out. */
  describe(cell: Cell): string;
  onChoose(cell: Cell): void;
  /** The cell under the mouse or the cursor. */
  onPoint?: ((name: string | null) => void) | undefined;
  /** Escape was pressed. */
  onCancel?(): void;
  /** The drawing, as SVG. */
  children(cursor: Cell | undefined): ReactNode;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const HELP = 'Arrow keys move, Enter chooses, and + and − zoom.';

/** What every map shares: it pans and zooms, and a cell is chosen by mouse, finger or keyboard. */
export function MapShell<Cell extends MapCell>(props: MapShellProps<Cell>): ReactNode {
  const { label, className = '', background, bounds, cellWidth, cells, focus, children } = props;
  const { step, describe, onChoose, onPoint, onCancel } = props;
  const { box, zoom, zoomBy, reveal, wasDragged, ...dragging } = useViewport(bounds);
  const [pointed, setPointed] = useState<string | null>(null);
  const cursor = cells.get(pointed ?? '');
  const focused = cells.get(focus ?? '');

  const { x, y } = focused?.centre ?? {};
  useEffect(() => {
    if (x !== undefined && y !== undefined) reveal({ x, y });
  }, [x, y, reveal]);

  function point(cell: Cell | null): void {
    setPointed(cell?.name ?? null);
    onPoint?.(cell?.name ?? null);
  }

  function withCell(target: EventTarget, use: (cell: Cell) => void): void {
    const cell = cells.get((target as Element).closest('[data-cell]')?.getAttribute('data-cell') ?? '');
    if (cell) use(cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = cursor ?? focused ?? cells.values().next().value;
    const way = ARROWS[event.key];
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) {
      const to = step(from, way) ?? from;
      point(to);
      reveal(to.centre);
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(from);
    else if (event.key === 'Escape' && onCancel) onCancel();
    else if (['+', '=', '-'].includes(event.key)) zoomBy(event.key === '-' ? -1 : 1);
    else return;
    event.preventDefault();
  }

  const size = { '--zoom': zoom, '--units': (2 * bounds.width) / cellWidth, '--aspect': bounds.width / bounds.height };
  return (
    <div className={`map ${className}`}>
      <div
        ref={box}
        className="map-box"
        style={{ background }}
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
        <svg
          viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
          style={size as CSSProperties}
          aria-hidden="true"
        >
          {children(cursor)}
        </svg>
      </div>
      <div className="map-foot">
        <p className="small muted" role="status">
          {cursor ? (
            describe(cursor)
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
