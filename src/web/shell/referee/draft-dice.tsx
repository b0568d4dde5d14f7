import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Draft } from '../../../campaign/answers.ts';
import { addressOf, type Roll } from '../../../engine/dice.ts';
import type { Seat } from '../../../engine/people.ts';
import { capitalise } from '../../../language/text.ts';
import {
  Button,
  Card,
  Dialog,
  Die,
  FieldError,
  NumberField,
  Row,
  Stack,
  SubmitRow,
  TextField,
} from '../../kit/index.ts';
import { useSetDie } from '../data/draft.ts';

export function DraftDice({ draft: { rolls, overrules, seats } }: { draft: Draft }): ReactNode {
  const [chosen, setChosen] = useState<Roll | null>(null);
  const occasions = [...new Set(rolls.map(({ key }) => key))];
  const lead = rolls.length > 0 ? 'Pick a die to set it. The others keep their values.' : 'This turn rolls none.';
  return (
    <Card title="Dice" icon={Dices} lead={lead}>
      {occasions.map((occasion) => (
        <Stack key={occasion} gap={1}>
          <p className="small">{inWords(occasion, seats)}</p>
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
      {chosen && (
        <SetDie
          roll={chosen}
          occasion={inWords(chosen.key, seats)}
          isSet={addressOf(chosen) in overrules}
          onClose={() => setChosen(null)}
        />
      )}
    </Card>
  );
}

/** A key names players by their seats, since names can change. A bare number is left alone: it may be a turn's. */
function inWords(key: string, seats: Seat[]): string {
  return capitalise(key.replace(/\b\p{L}+\d+\b/gu, (word) => seats.find(({ id }) => id === word)?.name ?? word));
}

interface SetDieProps {
  roll: Roll;
  occasion: string;
  isSet: boolean;
  onClose: () => void;
}

function SetDie({ roll, occasion, isSet, onClose }: SetDieProps): ReactNode {
  const [value, setValue] = useState(roll.value);
  const [reason, setReason] = useState('');
  const { run, busy, error } = useSetDie({ inline: true });

  async function set(to: number | null): Promise<void> {
    if (await run({ address: addressOf(roll), value: to, reason: reason.trim() || undefined })) onClose();
  }

  return (
    <Dialog title={`Set a d${roll.sides}`} onClose={onClose} onSubmit={() => set(value)}>
      <p>
        {occasion}, die {roll.count}.
      </p>
      <NumberField label="It shows" value={value} min={1} max={roll.sides} onChange={setValue} />
      <TextField label="Reason" hint="Optional. Only you will read it." value={reason} onChange={setReason} />
      <FieldError error={error} />
      <SubmitRow action="Set the die" justify="end" busy={busy}>
        {isSet && <Button onClick={() => set(null)}>Leave it to chance</Button>}
      </SubmitRow>
    </Dialog>
  );
}
