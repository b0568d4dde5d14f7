import { Gavel } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Receipt } from '../../campaign/answers.ts';
import type { CommandInput } from '../../rulesets/annulus/command.ts';
import type { AnnulusView } from '../../rulesets/annulus/view.ts';
import { ask, Button, type ButtonProps, Callout, Dialog, Form, Row, TextField } from '../kit/index.ts';
import { useCampaign, useCommand, useView } from '../shell/index.ts';

export function useAnnulus(): AnnulusView {
  return useView<AnnulusView>();
}

export function useIsReferee(): boolean {
  return useCampaign().viewer.role === 'referee';
}

export interface Orders {
  /** `then` runs once the command has gone through, whether at once or by an overrule. */
  send(command: CommandInput, then?: (receipt: Receipt) => void): Promise<void>;
  busy: boolean;
  /** The last refusal, with the referee's way past it. Draw it beside whatever sent the command. */
  refusal: ReactNode;
  dismiss(): void;
}

/** A refusal that starts with a rule's name is one that the referee may try to set aside. */
const NAMES_A_RULE = /^[A-Z][\w ]{2,24}: /;

export function useOrders(): Orders {
  const { send: submit, busy, error, clearError } = useCommand<CommandInput>({ inline: true });
  const isReferee = useIsReferee();
  const [last, setLast] = useState<Parameters<Orders['send']> | null>(null);

  async function send(command: CommandInput, then?: (receipt: Receipt) => void): Promise<void> {
    setLast([command, then]);
    const receipt = await submit(command);
    if (receipt) then?.(receipt);
  }

  async function overrule([command, then]: Parameters<Orders['send']>): Promise<void> {
    const reason = await askText({
      title: 'Overrule',
      label: 'Reason',
      hint: 'It goes in the log.',
      action: 'Overrule',
    });
    if (reason) await send({ ...command, overrule: reason }, then);
  }

  const byRule = isReferee && last && NAMES_A_RULE.test(error ?? '');
  const way =
    byRule &&
    (last[0].overrule ? (
      <span className="small">That could not be played at all. Set the figures, or place the piece, directly.</span>
    ) : (
      <Button size="small" icon={Gavel} onClick={() => overrule(last)}>
        Overrule
      </Button>
    ));
  const refusal = error && (
    <Callout tone="bad">
      <p>{error}</p>
      {way && <Row>{way}</Row>}
    </Callout>
  );
  return { send, busy, refusal, dismiss: clearError };
}

interface Question {
  title: string;
  label: string;
  action: string;
  hint?: string;
  initial?: string;
}

/** Resolves with null if it is called off. */
export function askText(question: Question): Promise<string | null> {
  return ask((answer) => <TextQuestion {...question} answer={answer} />);
}

function TextQuestion(props: Question & { answer: (text: string | null) => void }): ReactNode {
  const { title, label, hint, action, initial = '', answer } = props;
  const [text, setText] = useState(initial);
  return (
    <Dialog title={title} onClose={() => answer(null)}>
      <Form onSubmit={() => answer(text)}>
        <TextField label={label} hint={hint} value={text} onChange={setText} required maxLength={300} />
        <Submit>{action}</Submit>
      </Form>
    </Dialog>
  );
}

/** The foot of a form: why it was refused, if it was, and its button. */
export function Submit({ orders, children }: { orders?: Orders; children: ReactNode }): ReactNode {
  return (
    <>
      {orders?.refusal}
      <Row justify="end">
        <Button type="submit" variant="primary" busy={orders?.busy ?? false}>
          {children}
        </Button>
      </Row>
    </>
  );
}

interface OrderButtonProps extends Omit<ButtonProps, 'onClick'> {
  orders: Orders;
  command: CommandInput;
}

/** A small button that sends one command. */
export function OrderButton({ orders, command, ...button }: OrderButtonProps): ReactNode {
  return <Button size="small" {...button} onClick={() => orders.busy || orders.send(command)} />;
}
