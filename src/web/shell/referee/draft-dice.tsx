import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Draft } from '../../../campaign/answers.ts';
import { addressOf, type Roll } from '../../../engine/dice.ts';
import { capitalise } from '../../../language/text.ts';
import { Button, Card, Dialog, Die, FieldError, Form, NumberField, Row, Stack, TextField } from '../../kit/index.ts';
import { useSetDie } from '../data/draft.ts';

export function DraftDice({ draft: { rolls, overrules } }: { draft: Draft }): ReactNode {
  const [chosen, setChosen] = useState<Roll | null>(null);
  const occasions = [...new Set(rolls.map(({ key }) => key))];
  const lead = rolls.length > 0 ? 'Pick a die to set it. The others keep their values.' : 'This turn rolls none.';
  return (
    <Card title="Dice" icon={Dices} lead={lead}>
      {occasions.map((occasion) => (
        <Stack key={occasion} gap={1}>
          <p className="small">{capitalise(occasion)}</p>
          <Row gap={1}>
            {rolls
              .filter(({ key }) => key === occasion)
              .map((roll) => (
                <button
                  key={roll.count}
                  type="button"
                  className="die-button"
                  aria-label={`${addressOf(roll)}: ${roll.value}${roll.source ? ', set by you' : ''}`}
                  onClick={() => setChosen(roll)}
                >
                  <Die sides={roll.sides} value={roll.value} source={roll.source} />
                </button>
              ))}
          </Row>
        </Stack>
      ))}
      {chosen && <SetDie roll={chosen} isSet={addressOf(chosen) in overrules} onClose={() => setChosen(null)} />}
    </Card>
  );
}

function SetDie({ roll, isSet, onClose }: { roll: Roll; isSet: boolean; onClose: () => void }): ReactNode {
  const [value, setValue] = useState(roll.value);
  const [reason, setReason] = useState('');
  const { run, busy, error } = useSetDie({ inline: true });

  async function set(to: number | null): Promise<void> {
    if (await run({ address: addressOf(roll), value: to, reason: reason.trim() || undefined })) onClose();
  }

  return (
    <Dialog title={`Set a d${roll.sides}`} onClose={onClose}>
      <Form onSubmit={() => set(value)}>
        <p>
          Die {roll.count} of {roll.key}.
        </p>
        <NumberField label="It shows" value={value} min={1} max={roll.sides} onChange={setValue} />
        <TextField label="Reason" hint="Optional. Only you will read it." value={reason} onChange={setReason} />
        <FieldError error={error} />
        <Row justify="end">
          {isSet && <Button onClick={() => set(null)}>Leave it to chance</Button>}
          <Button type="submit" variant="primary" busy={busy}>
            Set the die
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
