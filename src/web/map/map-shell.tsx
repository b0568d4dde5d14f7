import { ZoomIn, ZoomOut } from 'lucide-react';
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import type { Bounds, Point } from '../../tabletop/grid.ts';
import { IconButton } from '../kit/index.ts';
import { type Gesture, useDragging } from './dragging.ts';
import { useViewport } from './viewport.ts';
import './map.css';

/** Anything on a map that can be chosen. The element that takes the pointer for it has its name in `data-cell`. */
export interface MapCell {
  name: string;
  centre: Point;
}

/** How a cell was pressed. */
export interface Press {
  shiftKey: boolean;
  altKey: boolean;
  /** The token that took the pointer, if one did. It has its id in `data-piece`, and its cell in `data-stands-on`. */
  piece?: string | undefined;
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
  /** A cell that someone is pointing at, which is scrolled into view once. */
  pinged?: Cell | undefined;
  /** Where an arrow key leads. `way` is one step along one axis. */
  step(from: Cell, way: Point): Cell | undefined;
  /** It is shown under the map, and read out. */
  describe(cell: Cell): string;
  onChoose(cell: Cell, press: Press): void;
  /** What a drag from this cell does, in place of panning. Shift with the arrow keys does the same. */
  gestureFrom?(cell: Cell, press: Press): Gesture<Cell> | null;
  /** Any other key. It returns whether the key meant something. */
  onKey?(key: string, cursor: Cell): boolean;
  /** Above the map. */
  toolbar?: ReactNode;
  /** Under the map, while no cell is pointed at. */
  hint?: string | undefined;
  /** The cell under the mouse or the cursor. */
  onPoint?: ((name: string | null) => void) | undefined;
  /** Escape was pressed. */
  onCancel?(): void;
  /** The drawing, as SVG. */
  children(cursor: Cell | undefined): ReactNode;
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const HELP = 'Arrow keys move, Enter chooses, and + and − zoom.';
const DRAG_HELP = 'Shift and an arrow key drag.';

/** What every map shares: it pans and zooms, and a cell is chosen by mouse, finger or keyboard. */
export function MapShell<Cell extends MapCell>(props: MapShellProps<Cell>): ReactNode {
  const { label, className = '', background, bounds, cellWidth, cells, focus, children } = props;
  const { step, describe, onChoose, onPoint, onCancel, gestureFrom, onKey, toolbar, hint, pinged } = props;
  const viewport = useViewport(bounds);
  const { box, zoomBy, reveal } = viewport;
  const dragging = useDragging(viewport, startDrag, cellAt);
  const { drag } = dragging;
  const help = gestureFrom ? `${HELP} ${DRAG_HELP}` : HELP;
  const [pointed, setPointed] = useState<string | null>(null);
  const cursor = drag?.trail.at(-1) ?? cells.get(pointed ?? '');
  const focused = cells.get(focus ?? '');

  // Never in the middle of a drag, which would pull the map from under the pointer.
  const show = useEffectEvent((x?: number, y?: number) => {
    if (x !== undefined && y !== undefined && !drag) reveal({ x, y });
  });
  const { x, y } = focused?.centre ?? {};
  useEffect(() => show(x, y), [x, y]);
  useEffect(() => show(pinged?.centre.x, pinged?.centre.y), [pinged]);

  function point(cell: Cell | null): void {
    setPointed(cell?.name ?? null);
    onPoint?.(cell?.name ?? null);
  }

  function withCell<Result>(event: MouseEvent, use: (cell: Cell, press: Press) => Result): Result | undefined {
    const {
      cell: name,
      standsOn,
      piece,
    } = (event.target as Element).closest<SVGElement>('[data-cell], [data-piece]')?.dataset ?? {};
    const cell = cells.get(name ?? standsOn ?? '');
    return cell && use(cell, { shiftKey: event.shiftKey, altKey: event.altKey, piece });
  }

  function startDrag(event: MouseEvent): { gesture: Gesture<Cell>; trail: Cell[] } | null {
    const start = withCell(event, (cell, press) => ({ gesture: gestureFrom?.(cell, press), trail: [cell] }));
    return start?.gesture ? { ...start, gesture: start.gesture } : null;
  }

  /** The nearest, since a pointer that is held goes on reporting the element on which it went down. */
  function cellAt(client: Point): Cell | undefined {
    const spot = viewport.pointAt(client);
    const gapTo = ({ centre }: Cell): number => Math.hypot(centre.x - spot.x, centre.y - spot.y);
    return [...cells.values()].reduce((nearest, cell) => (gapTo(cell) < gapTo(nearest) ? cell : nearest));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = cursor ?? focused ?? cells.values().next().value;
    const way = ARROWS[event.key];
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) {
      const to = step(from, way) ?? from;
      point(to);
      reveal(to.centre);
      if (event.shiftKey) dragging.extend(gestureFrom?.(from, { shiftKey: false, altKey: false }) ?? null, from, to);
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(from, event);
    else if (event.key === 'Escape' && drag) dragging.cancel();
    else if (event.key === 'Escape' && onCancel) onCancel();
    else if (['+', '=', '-'].includes(event.key)) zoomBy(event.key === '-' ? -1 : 1);
    else if (!onKey?.(event.key.toLowerCase(), from)) return;
    event.preventDefault();
  }

  const size = { '--units': (2 * bounds.width) / cellWidth, '--aspect': bounds.width / bounds.height };
  return (
    <div className={`map ${className}`}>
      {toolbar}
      <div
        ref={box}
        className="map-box"
        style={{ background }}
        role="application"
        aria-label={`${label}. ${help}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is one control, worked with the arrow keys.
        tabIndex={0}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === 'Shift' && dragging.finish()}
        onBlur={dragging.cancel}
        onClickCapture={(event) => dragging.wasDragged() && event.stopPropagation()}
        onClick={(event) => withCell(event, onChoose)}
        onPointerOver={(event) => withCell(event, point)}
        onPointerLeave={() => point(null)}
        {...dragging.handlers}
      >
        <svg
          viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
          style={size as CSSProperties}
          aria-hidden="true"
        >
          {children(cursor)}
          {drag?.gesture.draw(drag.trail)}
        </svg>
      </div>
      <div className="map-foot">
        <p className="small muted" role="status">
          {cursor ? (
            describe(cursor)
          ) : (
            <>
              {hint ?? 'Drag to pan, and pinch to zoom.'} <span className="map-keys">{help}</span>
            </>
          )}
        </p>
        <IconButton icon={ZoomOut} label="Zoom out" size="small" onClick={() => zoomBy(-1)} />
        <IconButton icon={ZoomIn} label="Zoom in" size="small" onClick={() => zoomBy(1)} />
      </div>
    </div>
  );
}
