import { type DOMAttributes, type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Point } from '../../tabletop/grid.ts';
import type { Viewport } from './viewport.ts';

/** A press that wanders fewer pixels than this is a click. */
const DRAG_THRESHOLD = 6;
/** A quick drag is sampled this often, in pixels, so that it skips no cell. */
const SAMPLE_STEP = 8;

/** What a drag across the cells does. A trail is the cells that it has entered, in order. */
export interface Gesture<Cell> {
  begin?(): void;
  draw(trail: readonly Cell[]): ReactNode;
  finish(trail: readonly Cell[]): void;
}

interface Drag<Cell> {
  gesture: Gesture<Cell>;
  trail: Cell[];
}

export interface Dragging<Cell> {
  drag: Drag<Cell> | null;
  /** For the keyboard: starts the gesture if none is under way, and takes it on to a cell. */
  extend(gesture: Gesture<Cell> | null, from: Cell, to: Cell): void;
  finish(): void;
  cancel(): void;
  /** Whether the click now arriving is only the end of a drag. */
  wasDragged(): boolean;
  handlers: DOMAttributes<HTMLElement>;
}

interface Press<Cell> {
  at: Point;
  hasMoved: boolean;
  /** Null where the drag pans the map. */
  start: Drag<Cell> | null;
}

/** A drag makes the gesture that `startAt` gives it. Without one it pans, which only a mouse needs help with. */
export function useDragging<Cell>(
  { box }: Viewport,
  startAt: (event: PointerEvent) => Drag<Cell> | null,
  cellAt: (client: Point) => Cell | undefined,
): Dragging<Cell> {
  const [drag, show] = useState<Drag<Cell> | null>(null);
  const latest = useRef<Drag<Cell> | null>(null);
  const press = useRef<Press<Cell> | null>(null);

  useEffect(() => {
    const element = box.current;
    // Otherwise the browser takes the finger for a scroll.
    const holdStill = (event: TouchEvent): unknown =>
      press.current?.start && event.cancelable && event.preventDefault();
    element?.addEventListener('touchmove', holdStill, { passive: false });
    return () => element?.removeEventListener('touchmove', holdStill);
  }, [box]);

  function update(next: Drag<Cell> | null): void {
    latest.current = next;
    show(next);
  }

  function pass(start: Drag<Cell>, cells: Cell[]): void {
    if (!latest.current) start.gesture.begin?.();
    const { gesture, trail } = latest.current ?? start;
    const entered = cells.filter((cell, place) => cell !== (cells[place - 1] ?? trail.at(-1)));
    if (entered.length > 0 || !latest.current) update({ gesture, trail: [...trail, ...entered] });
  }

  function finish(): void {
    const done = latest.current;
    update(null);
    done?.gesture.finish(done.trail);
  }

  function cancel(): void {
    if (press.current) press.current.start = null;
    update(null);
  }

  function onPointerDown(event: PointerEvent): void {
    // A second finger makes it a pinch.
    if (!event.isPrimary || event.button !== 0) cancel();
    else press.current = { at: { x: event.clientX, y: event.clientY }, hasMoved: false, start: startAt(event) };
  }

  function onPointerMove({ isPrimary, buttons, clientX, clientY, pointerId, pointerType }: PointerEvent): void {
    const held = press.current;
    if (!held || !isPrimary || buttons !== 1) return;
    const [from, to] = [held.at, { x: clientX, y: clientY }];
    if (!held.hasMoved && Math.hypot(to.x - from.x, to.y - from.y) < DRAG_THRESHOLD) return;
    if (!held.hasMoved && pointerType === 'mouse') box.current?.setPointerCapture(pointerId);
    Object.assign(held, { at: to, hasMoved: true });
    if (held.start)
      pass(
        held.start,
        pointsAlong(from, to).flatMap((point) => cellAt(point) ?? []),
      );
    else if (pointerType === 'mouse') box.current?.scrollBy(from.x - to.x, from.y - to.y);
  }

  /** Letting go outside the map calls the gesture off. */
  function onPointerUp({ clientX, clientY, currentTarget }: PointerEvent): void {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    if (clientX >= left && clientX <= right && clientY >= top && clientY <= bottom) finish();
    cancel();
  }

  return {
    drag,
    extend(gesture, from, to) {
      const start = latest.current ?? (gesture && { gesture, trail: [from] });
      if (start) pass(start, [to]);
    },
    finish,
    cancel,
    wasDragged: () => press.current?.hasMoved ?? false,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: cancel },
  };
}

function pointsAlong(from: Point, to: Point): Point[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_STEP);
  return Array.from({ length: count }, (_, place) => {
    const share = (place + 1) / count;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}
