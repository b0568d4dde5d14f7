import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from '../../kit/index.ts';

export interface Closable {
  onClose: () => void;
}

interface DialogButtonProps extends ButtonProps {
  dialog: (onClose: () => void) => ReactNode;
}

/** The dialog is mounted only while it is open, so each opening starts from the facts as they then stand. */
export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
