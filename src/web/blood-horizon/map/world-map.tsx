import { ZoomIn, ZoomOut } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, memo, type ReactNode, useEffect, useMemo, useState } from 'react';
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
import { IconButton } from '../../kit/index.ts';
import { useViewport } from '../../map/viewport.ts';
import { ARROWS, nextHex } from './cursor.ts';
import { describeLand } from './describe.ts';
import { Lands, onScreen } from './drawn.tsx';
import '../../map/map.css';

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

const HELP = 'Arrow keys move, Enter chooses, and + and − zoom.';

export function WorldMap(props: WorldMapProps): ReactNode {
  const { picture, frame, chosen, start, highlighted, withFringe, onChoose, onCancel, children } = props;
  const { lands } = picture;
  const cells = useMemo((): Cell[] => [...lands, ...(withFringe ? fringeOf(lands) : [])], [lands, withFringe]);
  const { box, zoom, zoomBy, reveal, wasDragged, ...dragging } = useViewport(frame);
  const [pointed, point] = useState<string | null>(null);
  const cellAt = (key: string | null | undefined): Cell | undefined => cells.find((cell) => hexKey(cell) === key);
  const keyUnder = (target: EventTarget): string | null => (target as Element).getAttribute('data-hex');
  const cursor = cellAt(pointed);

  const { x, y } = pointOf(chosen ?? start ?? { q: 0, r: 0 });
  useEffect(() => reveal({ x, y }), [x, y, reveal]);

  function onKeyDown(event: KeyboardEvent): void {
    const from = cursor ?? chosen ?? start ?? cells[0];
    const way = ARROWS[event.key];
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) {
      const to = nextHex(cells, from, way) ?? from;
      point(hexKey(to));
      reveal(pointOf(to));
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(from);
    else if (event.key === 'Escape') onCancel();
    else if (['+', '=', '-'].includes(event.key)) zoomBy(event.key === '-' ? -1 : 1);
    else return;
    event.preventDefault();
  }

  const size = { '--zoom': zoom, '--units': (2 * frame.width) / HEX_WIDTH, '--aspect': frame.width / frame.height };
  return (
    <div className="map bh-map">
      <div
        ref={box}
        className="map-box"
        style={{ background: onScreen(PAPER) }}
        role="application"
        aria-label={`The map. ${HELP}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is one control, worked with the arrow keys.
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClick={({ target }) => {
          const cell = cellAt(keyUnder(target));
          if (cell && !wasDragged()) onChoose(cell);
        }}
        onPointerOver={({ target }) => point(keyUnder(target))}
        onPointerLeave={() => point(null)}
        {...dragging}
      >
        <svg
          viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
          style={size as CSSProperties}
          aria-hidden="true"
        >
          <Lands picture={picture}>
            {lands
              .filter(({ id }) => highlighted.includes(id))
              .map((land) => (
                <Ring key={land.id} cell={land} look="near" />
              ))}
            <Ring cell={chosen} look="chosen" />
            <Ring cell={cursor} look="cursor" />
          </Lands>
          {children}
          <Targets cells={cells} />
        </svg>
      </div>
      <div className="map-foot">
        <p className="small muted" role="status">
          {cursor && (cursor.id === undefined ? 'Unexplored land.' : describeLand(picture, cursor))}
          {!cursor && (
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
      data-hex={hexKey(cell)}
      data-province={cell.id}
      d={d}
      transform={translation(cell)}
    />
  ));
});
