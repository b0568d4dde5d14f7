import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Completion, completeOrder } from '../../../rulesets/blood-horizon/client.ts';
import { TextArea } from '../../kit/index.ts';
import { useOrderList } from './list.ts';

const MAX_SHOWN = 8;

/** Completions for the line that starts at `start`, typed as far as `caret`. */
interface Menu {
  start: number;
  caret: number;
  completions: Completion[];
  active: number | null;
}

export function OrderEditor({ error }: { error: string | null }): ReactNode {
  const { world, warlord, draft, type: write } = useOrderList();
  const { text } = draft.post;
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [menu, setMenu] = useState<Menu | null>(null);

  function type(next: string, caret: number): void {
    write(next);
    const start = next.slice(0, caret).lastIndexOf('\n') + 1;
    const line = next.slice(start, caret);
    const completions = line.trim() === '' ? [] : completeOrder(world, warlord.seat, line).slice(0, MAX_SHOWN);
    setMenu(completions.length > 0 ? { start, caret, completions, active: null } : null);
  }

  function accept({ start, caret }: Menu, completion: Completion): void {
    const before = `${text.slice(0, start + completion.from)}${completion.text} `;
    flushSync(() => type(before + text.slice(caret), before.length));
    box.current?.setSelectionRange(before.length, before.length);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!menu || event.shiftKey) return;
    const { completions, active } = menu;
    const chosen = chosenBy(event.key, menu);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (chosen) accept(menu, chosen);
    else if (step)
      setMenu({ ...menu, active: ((active ?? Math.min(0, -step)) + step + completions.length) % completions.length });
    else if (['Escape', 'ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(event.key)) setMenu(null);
    if (chosen || step) event.preventDefault();
  }

  return (
    <div className="bh-editor">
      <TextArea
        ref={box}
        mono
        rows={3}
        label="Type your orders"
        hideLabel
        placeholder={'Type orders here, one a line.\nTab completes a word.'}
        error={error}
        value={text}
        aria-autocomplete="list"
        aria-controls={menu ? id : undefined}
        aria-activedescendant={typeof menu?.active === 'number' ? `${id}-${menu.active}` : undefined}
        onChange={(next) => type(next, box.current?.selectionStart ?? next.length)}
        onKeyDown={onKeyDown}
        onClick={() => setMenu(null)}
        onBlur={() => setMenu(null)}
      />
      <div className="bh-suggestions" id={id} role="listbox" aria-label="Completions" hidden={!menu}>
        {menu?.completions.map((completion, place) => (
          <button
            key={`${completion.from} ${completion.text}`}
            type="button"
            role="option"
            id={`${id}-${place}`}
            tabIndex={-1}
            aria-selected={place === menu.active}
            // The text keeps the focus, and a phone its keyboard.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => accept(menu, completion)}
          >
            {completion.text} {completion.detail && <small>{completion.detail}</small>}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Unasked, Tab only finishes a word that has been begun, so it can always leave the field. */
function chosenBy(key: string, { start, caret, completions, active }: Menu): Completion | undefined {
  if (active !== null) return key === 'Tab' || key === 'Enter' ? completions[active] : undefined;
  return key === 'Tab' ? completions.find(({ from }) => start + from < caret) : undefined;
}
