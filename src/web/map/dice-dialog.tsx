import { type ReactNode, useState } from 'react';
import { Button, Dialog, Row, SubmitRow, Switch, TextField } from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';

const USUAL_DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100'];

export default function DiceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { send, busy, error } = useCommand<object>({ inline: true });
  const [typed, setTyped] = useState('');
  const [purpose, setPurpose] = useState('');
  const [secret, setSecret] = useState(false);
  const roll = (dice: string): unknown =>
    busy || send({ type: 'roll', dice, purpose: purpose || undefined, secret }, { realDice: false, onDone: onClose });
  return (
    <Dialog title="Roll dice" onClose={onClose} onSubmit={() => roll(typed || 'd20')}>
      <Row gap={1}>
        {USUAL_DICE.map((die) => (
          // A field would take the focus otherwise, and a phone's keyboard would cover these.
          <Button key={die} data-autofocus onClick={() => roll(die)}>
            {die}
          </Button>
        ))}
      </Row>
      <TextField
        label="Other dice"
        hint="Such as 2d6+3."
        value={typed}
        onChange={setTyped}
        error={error ?? undefined}
      />
      <TextField label="What for" value={purpose} onChange={setPurpose} />
      <Switch label="In secret" hint="Only you and the referee see it." checked={secret} onChange={setSecret} />
      <SubmitRow action="Roll" justify="end" busy={busy} onCancel={onClose} />
    </Dialog>
  );
}
