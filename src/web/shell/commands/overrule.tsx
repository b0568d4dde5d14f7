import { Gavel } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ask, Button, Callout, Dialog, Row, SubmitRow, TextField } from '../../kit/index.ts';

interface RefusedProps {
  /** What `useCommand({ inline: true })` returned. */
  by: { error: string | null; overrule: (() => unknown) | null };
}

/** The last refusal, with the referee's way past it if it has one. Draw it beside whatever sent the command. */
export function Refused({ by: { error, overrule } }: RefusedProps): ReactNode {
  if (!error) return null;
  return (
    <Callout tone="bad">
      <p className="refusal">{error}</p>
      {overrule && (
        <Row>
          <OverruleButton size="small" onClick={overrule} />
        </Row>
      )}
    </Callout>
  );
}

export function OverruleButton({ size, onClick }: { size?: 'small'; onClick: () => unknown }): ReactNode {
  return (
    <Button size={size} icon={Gavel} onClick={() => onClick()}>
      Overrule
    </Button>
  );
}

/** Resolves with the referee's reason, or with null if they let the rule stand. */
export function askOverrule(objection: string): Promise<string | null> {
  return ask((answer) => <OverruleDialog objection={objection} answer={answer} />);
}

function OverruleDialog({ objection, answer }: { objection: string; answer(reason: string | null): void }): ReactNode {
  const [reason, setReason] = useState('');
  return (
    <Dialog title="Overrule" onClose={() => answer(null)} onSubmit={() => answer(reason.trim())}>
      <p className="refusal">{objection}</p>
      <TextField
        label="Reason"
        hint="It goes in the log."
        value={reason}
        onChange={setReason}
        required
        pattern=".*\S.*"
      />
      <SubmitRow action="Overrule" justify="end" icon={Gavel}>
        <Button onClick={() => answer(null)}>Let the rule stand</Button>
      </SubmitRow>
    </Dialog>
  );
}
