import { type PointerEvent, type RefObject, useCallback, useLayoutEffect, useRef, useState } from 'react';
import type { Bounds, Point } from '../../tabletop/grid.ts';

const ZOOM_STEP = 1.3;
const [MIN_ZOOM, MAX_ZOOM] = [-5, 5];
/** A press that wanders fewer pixels than this is a click. */
const DRAG_THRESHOLD = 6;

export interface Viewport {
  box: RefObject<HTMLDivElement | null>;
  zoom: number;
  zoomBy(steps: number): void;
  /** Scrolls the box, and never the page, until this point of the map shows. */
  reveal(point: Point): void;
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  /** Whether the click now arriving is only the end of a drag. */
  wasDragged(): boolean;
}

/** The map pans by scrolling its box, which fingers and wheels do by themselves. A mouse may also drag it. */
export function useViewport({ x, y, width, height }: Bounds): Viewport {
  const box = useRef<HTMLDivElement>(null);
  const [level, setLevel] = useState(0);
  const middle = useRef<Point | null>(null);
  const drag = useRef({ x: 0, y: 0, moved: false });

  useLayoutEffect(() => {
    const [element, share] = [box.current, middle.current];
    middle.current = null;
    if (!element || !share) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    element.scrollTo(share.x * scrollWidth - clientWidth / 2, share.y * scrollHeight - clientHeight / 2);
  });

  function zoomBy(steps: number): void {
    if (!box.current) return;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = box.current;
    middle.current = {
      x: (scrollLeft + clientWidth / 2) / scrollWidth,
      y: (scrollTop + clientHeight / 2) / scrollHeight,
    };
    setLevel(Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, level + steps)));
  }

  const reveal = useCallback(
    (point: Point) => {
      const element = box.current;
      if (!element) return;
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
      element.scrollTo(
        scrolledTo(((point.x - x) / width) * scrollWidth, scrollLeft, clientWidth),
        scrolledTo(((point.y - y) / height) * scrollHeight, scrollTop, clientHeight),
      );
    },
    [x, y, width, height],
  );

  function onPointerMove({ pointerType, buttons, clientX, clientY }: PointerEvent): void {
    const from = drag.current;
    if (pointerType !== 'mouse' || buttons !== 1) return;
    if (!from.moved && Math.hypot(clientX - from.x, clientY - from.y) < DRAG_THRESHOLD) return;
    box.current?.scrollBy(from.x - clientX, from.y - clientY);
    drag.current = { x: clientX, y: clientY, moved: true };
  }

  return {
    box,
    zoom: ZOOM_STEP ** level,
    zoomBy,
    reveal,
    onPointerDown: ({ clientX, clientY }) => {
      drag.current = { x: clientX, y: clientY, moved: false };
    },
    onPointerMove,
    wasDragged: () => drag.current.moved,
  };
}

/** Stays put while the spot is well inside the window, and otherwise centres it. */
function scrolledTo(spot: number, start: number, size: number): number {
  const comfortable = spot > start + size * 0.15 && spot < start + size * 0.85;
  return comfortable ? start : spot - size / 2;
}
