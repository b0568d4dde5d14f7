const MAX_PAUSE_MS = 400;
const MAX_DRIFT_PX = 24;

/**
 * A press often redraws a list or opens a dialog, so that another button lies under the finger. The second half of a
 * double tap was not meant for that one, and is dropped. One button can still be pressed as fast as anyone likes.
 */
export function guardDoubleTaps(): void {
  let isTouch = false;
  let last: { click: MouseEvent; name: string | null } | null = null;

  function check(click: MouseEvent): void {
    // The keyboard and scripts click with no count.
    if (click.detail === 0) return;
    const button = click.target instanceof Element ? click.target.closest('button') : null;
    const name = button && (button.getAttribute('aria-label') ?? button.textContent);
    // Not every phone counts its taps.
    if (button && last && name !== last.name && (click.detail > 1 || (isTouch && isClose(last.click, click)))) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = button && { click, name };
    }
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), { capture: true });
  addEventListener('click', check, { capture: true });
}

function isClose(first: MouseEvent, second: MouseEvent): boolean {
  const drift = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < MAX_PAUSE_MS && drift < MAX_DRIFT_PX;
}
