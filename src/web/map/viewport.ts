import { type RefObject, useCallback, useEffect, useRef } from 'react';
import type { Bounds, Point } from '../../tabletop/grid.ts';

const ZOOM_STEP = 1.3;
const [MIN_ZOOM, MAX_ZOOM] = [0.25, 6];
/** A trackpad's pinch arrives as a wheel with Ctrl held. This many pixels of it double the size. */
const WHEEL_TO_DOUBLE = 200;

export interface Viewport {
  box: RefObject<HTMLDivElement | null>;
  zoomBy(steps: number): void;
  /** Scrolls the box, and never the page, until this point of the map shows. */
  reveal(point: Point): void;
  /** The point of the map that lies under a point of the window. */
  pointAt(client: Point): Point;
}

/** The map pans by scrolling its box, which fingers and wheels do by themselves, and zooms by growing inside it. */
export function useViewport({ x, y, width, height }: Bounds): Viewport {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => (box.current ? followPinches(box.current) : undefined), []);

  function zoomBy(steps: number): void {
    const frame = box.current?.getBoundingClientRect();
    if (!box.current || !frame) return;
    const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    zoom(box.current, ZOOM_STEP ** steps, middle);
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

  function pointAt(client: Point): Point {
    const share = box.current ? shareAt(box.current, client) : { x: 0, y: 0 };
    return { x: x + share.x * width, y: y + share.y * height };
  }

  return { box, zoomBy, reveal, pointAt };
}

function drawingIn(box: HTMLElement): DOMRect {
  return (box.firstElementChild ?? box).getBoundingClientRect();
}

function shareAt(box: HTMLElement, client: Point): Point {
  const { x, y, width, height } = drawingIn(box);
  return { x: (client.x - x) / width, y: (client.y - y) / height };
}

/** What lay under `from` comes to lie under `to`. It sets a style directly, because a pinch cannot wait for a render. */
function zoom(box: HTMLElement, factor: number, from: Point, to: Point = from): void {
  const share = shareAt(box, from);
  const before = Number(box.style.getPropertyValue('--zoom') || 1);
  box.style.setProperty('--zoom', `${Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, before * factor))}`);
  const { x, y, width, height } = drawingIn(box);
  box.scrollBy(x + share.x * width - to.x, y + share.y * height - to.y);
}

/** React's own listeners are passive, and so could not stop the browser from zooming the whole page. */
function followPinches(box: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { passive: false, signal: listening.signal };
  let last: { middle: Point; span: number } | null = null;

  function onTouch(event: TouchEvent): void {
    const [one, other] = event.touches;
    const before = last;
    last = null;
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    last = {
      middle: { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 },
      span: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
    };
    if (before && event.type === 'touchmove') zoom(box, last.span / before.span, before.middle, last.middle);
  }

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(box, 2 ** (-event.deltaY / WHEEL_TO_DOUBLE), { x: event.clientX, y: event.clientY });
  }

  for (const type of ['touchstart', 'touchmove'] as const) box.addEventListener(type, onTouch, options);
  box.addEventListener('wheel', onWheel, options);
  return () => listening.abort();
}

/** Stays put while the spot is well inside the window, and otherwise centres it. */
function scrolledTo(spot: number, start: number, size: number): number {
  const comfortable = spot > start + size * 0.15 && spot < start + size * 0.85;
  return comfortable ? start : spot - size / 2;
}
