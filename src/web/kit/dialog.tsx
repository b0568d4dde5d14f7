import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Button, IconButton } from './button.tsx';
import { Form } from './field.tsx';
import { Row, Stack } from './layout.tsx';
import { createStore, useStore } from './store.ts';

interface DialogProps {
  title: string;
  /** Called on Escape and by the close button. */
  onClose: () => void;
  wide?: boolean;
  /** Makes its content a `Form`. */
  onSubmit?: () => unknown;
  children: ReactNode;
}

/** Modal for as long as it is rendered: `{editing && <Dialog …>}`. Focus starts in its first field. */
export function Dialog({ title, onClose, wide, onSubmit, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('.input:enabled, [data-autofocus]')?.focus();
    // Closing it before it is removed returns the focus to whatever opened it.
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      className="dialog"
      data-wide={wide}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
    >
      <Stack>
        <div className="dialog-heading">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label="Close" onClick={onClose} />
        </div>
        {onSubmit ? <Form onSubmit={onSubmit}>{children}</Form> : children}
      </Stack>
    </dialog>,
    document.body,
  );
}

const asked = createStore<ReactNode>(null);

/** Shows a dialog from outside any component, and resolves with what it answers. */
export function ask<Answer>(render: (answer: (value: Answer) => void) => ReactNode): Promise<Answer> {
  return new Promise((resolve) => {
    asked.set(
      render((value) => {
        asked.set(null);
        resolve(value);
      }),
    );
  });
}

export function AskedDialog(): ReactNode {
  return useStore(asked);
}

interface Question {
  title: string;
  message?: ReactNode;
  /** The verb on the button, such as "Disband". */
  action: string;
  danger?: boolean;
}

export function confirm({ title, message, action, danger }: Question): Promise<boolean> {
  return ask((answer) => (
    <Dialog title={title} onClose={() => answer(false)}>
      {message && <div>{message}</div>}
      <Row justify="end">
        <Button data-autofocus onClick={() => answer(false)}>
          Cancel
        </Button>
        <Button variant={danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
          {action}
        </Button>
      </Row>
    </Dialog>
  ));
}
