import { type ReactNode, useState } from 'react';
import type { Command } from '../../../rulesets/mass-combat/command.ts';
import { Button, Dialog, FieldError, Form, Row, TextField } from '../../kit/index.ts';
import { given } from './choices.ts';
import type { Closable } from './dialog-button.tsx';
import { useOrders, useWar } from './war.ts';

interface OrderDialogProps extends Closable {
  title: string;
  /** The verb on its button. */
  action: string;
  /** Null while the form is incomplete. */
  command: Command | null;
  /** The command takes `allow`, so a refusal offers the referee the last word. */
  mayBeAllowed?: boolean;
  danger?: boolean;
  wide?: boolean;
  children: ReactNode;
}

/** A form that sends one command. A refusal leaves it open, with all that was typed. */
export function OrderDialog(props: OrderDialogProps): ReactNode {
  const { title, action, command, mayBeAllowed, danger, wide = false, onClose, children } = props;
  const { isReferee } = useWar();
  const { send, busy, error } = useOrders({ inline: true });
  const [reason, setReason] = useState<string | null>(null);

  async function submit(): Promise<void> {
    if (!command) return;
    const allow = given(reason ?? '');
    if (await send(allow ? Object.assign({ allow }, command) : command)) onClose();
    else if (mayBeAllowed && isReferee) setReason(reason ?? '');
  }

  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <Form onSubmit={submit}>
        {children}
        <FieldError error={error} />
        {reason !== null && <AllowField value={reason} onChange={setReason} />}
        <Row justify="end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy} disabled={!command}>
            {action}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}

interface ReasonProps {
  value: string;
  onChange: (value: string) => void;
  required?: boolean;
}

export function AllowField(props: ReasonProps): ReactNode {
  return <TextField label="Allow it anyway, because" hint="Your reason goes in the log." maxLength={500} {...props} />;
}

export function ReasonField(props: ReasonProps): ReactNode {
  return <TextField label="Reason" hint="It goes in the log." maxLength={500} {...props} />;
}
