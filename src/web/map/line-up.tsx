import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { areaOf, boundsOf, cellsOf, type Grid, type Point } from '../../tabletop/grid.ts';
import { MIN_SPAN, type Picture } from '../../tabletop/scenery.ts';
import { useImageAddress } from '../shell/images/address.ts';
import { ARROWS } from './map-shell.tsx';
import './line-up.css';

/** How far an arrow key moves a corner, as a share of the picture. With Shift it moves ten times as far. */
const NUDGE = 0.001;
/** The most that a corner may stand outside the picture, which is as much as the frame has room to show. */
const OVERHANG = 0.05;

const CORNERS = [
  { label: 'Top left corner of the grid', x: 'left', y: 'top' },
  { label: 'Bottom right corner of the grid', x: 'right', y: 'bottom' },
] as const;
type Corner = (typeof CORNERS)[number];

interface LineUpProps {
  picture: Picture;
  grid: Grid;
  onChange(picture: Picture): void;
}

/** The grid over its picture, with a handle at each of two corners. */
export function LineUp({ picture, grid, onChange }: LineUpProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const address = useImageAddress()(picture.image);
  const cells = cellsOf(grid);
  const { x, y, width, height } = boundsOf(grid, cells);
  const { left, top, right, bottom } = picture;

  function put(corner: Corner, to: Point): void {
    const within = (value: number): number => Math.min(1 + OVERHANG, Math.max(-OVERHANG, Number(value.toFixed(4))));
    const next = { ...picture, [corner.x]: within(to.x), [corner.y]: within(to.y) };
    if (next.right - next.left >= MIN_SPAN && next.bottom - next.top >= MIN_SPAN) onChange(next);
  }

  function drag(corner: Corner, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    put(corner, { x: (clientX - box.x) / box.width, y: (clientY - box.y) / box.height });
  }

  function nudge(corner: Corner, event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const step = NUDGE * (event.shiftKey ? 10 : 1);
    put(corner, { x: picture[corner.x] + way.x * step, y: picture[corner.y] + way.y * step });
  }

  return (
    <div className="line-up">
      <div className="line-up-frame" ref={frame}>
        <img src={address} alt="The map, with the grid over it" draggable={false} />
        <svg
          viewBox={`${x} ${y} ${width} ${height}`}
          preserveAspectRatio="none"
          style={{
            left: percent(left),
            top: percent(top),
            width: percent(right - left),
            height: percent(bottom - top),
          }}
          aria-hidden="true"
        >
          <path d={areaOf(grid, cells)} />
        </svg>
        {CORNERS.map((corner) => (
          <button
            type="button"
            key={corner.label}
            aria-label={corner.label}
            style={{ left: percent(picture[corner.x]), top: percent(picture[corner.y]) }}
            onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
            onPointerMove={(event) => drag(corner, event)}
            onKeyDown={(event) => nudge(corner, event)}
          />
        ))}
      </div>
      <p className="small muted">
        Drag the two rings, or move them with the arrow keys, until the grid fits the picture.
      </p>
    </div>
  );
}

function percent(share: number): string {
  return `${100 * share}%`;
}
