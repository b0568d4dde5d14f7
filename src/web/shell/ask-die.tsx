import { type ReactNode, useState } from 'react';
import { ask, Dialog, Die, Row, SubmitRow, TextField } from '../kit/index.ts';
import { readNumber } from '../kit/read-number.ts';

export interface WantedDie {
  sides: number;
  purpose: string;
}

export interface TypedDie extends WantedDie {
  value: number;
}

/** Asks what a real die shows. Resolves with null if the action is called off. */
export function askDie(wanted: WantedDie, earlier: readonly TypedDie[]): Promise<number | null> {
  return ask((answer) => <DieDialog key={earlier.length} {...{ wanted, earlier, answer }} />);
}

interface DieDialogProps {
  wanted: WantedDie;
  earlier: readonly TypedDie[];
  answer: (value: number | null) => void;
}

function DieDialog({ wanted: { sides, purpose }, earlier, answer }: DieDialogProps): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  function submit(): void {
    const reading = readNumber(text, { min: 1, max: sides });
    if (reading.value === undefined) setError(reading.error);
    else answer(reading.value);
  }

  return (
    <Dialog title={`Roll a d${sides}`} onClose={() => answer(null)} onSubmit={submit}>
      <p>For {purpose}.</p>
      {earlier.length > 0 && (
        <Row gap={1}>
          <span className="small muted">So far</span>
          {[...earlier.entries()].map(([place, die]) => (
            <Die key={place} sides={die.sides} value={die.value} source="typed" />
          ))}
        </Row>
      )}
      <TextField
        label="The die shows"
        hint="The face alone. Muster adds the modifiers."
        inputMode="numeric"
        value={text}
        onChange={setText}
        error={error}
      />
      <SubmitRow action="Use this roll" justify="end" onCancel={() => answer(null)} />
    </Dialog>
  );
}
