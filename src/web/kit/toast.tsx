import { X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button, IconButton } from './button.tsx';
import { createStore, useStore } from './store.ts';
import { TONE_ICONS, type Tone } from './tone.ts';

interface Toast {
  message: string;
  tone: Tone;
  undo: (() => void) | undefined;
}

const MAX_SHOWN = 3;
const SHOW_MS = 4000;
const SHOW_BAD_MS = 12_000;
const SHOW_UNDO_MS = 30_000;

const toasts = createStore<Toast[]>([]);

/** A passing message. What the user must act on belongs beside its field instead. */
export function toast(message: string, tone: Tone = 'good', undo?: () => void): void {
  const added = { message, tone, undo };
  const others = toasts.get().filter((shown) => shown.message !== message);
  toasts.set([...others, added].slice(-MAX_SHOWN));
  const usualMs = tone === 'bad' ? SHOW_BAD_MS : SHOW_MS;
  setTimeout(() => dismiss(added), undo ? SHOW_UNDO_MS : usualMs);
}

function dismiss(gone: Toast): void {
  toasts.set(toasts.get().filter((shown) => shown !== gone));
}

function undo(shown: Toast): void {
  dismiss(shown);
  shown.undo?.();
}

export function Toasts(): ReactNode {
  const all = useStore(toasts);
  const ref = useRef<HTMLDivElement>(null);

  // Whatever is shown last stands on top, and a refusal must not lie dimmed behind the dialog that caused it.
  useLayoutEffect(() => {
    if (all.length > 0 && document.querySelector('dialog[open]')) ref.current?.hidePopover();
    ref.current?.showPopover();
  }, [all]);

  return (
    <div className="toasts no-print" ref={ref} popover="manual" aria-live="polite">
      {all.map((shown) => {
        const Icon = TONE_ICONS[shown.tone];
        return (
          <div key={shown.message} className="toast" data-tone={shown.tone}>
            <Icon />
            {shown.message}
            {shown.undo && (
              <Button size="small" onClick={() => undo(shown)}>
                Undo
              </Button>
            )}
            <IconButton icon={X} size="small" label="Dismiss" onClick={() => dismiss(shown)} />
          </div>
        );
      })}
    </div>
  );
}
