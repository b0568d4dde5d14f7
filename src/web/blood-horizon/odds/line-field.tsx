import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { type Pack, readUnits, writeRuns } from '../../../rulesets/blood-horizon/client.ts';
import { Button, Row, Stack, TextField } from '../../kit/index.ts';

interface LineFieldProps {
  pack: Pack;
  label: string;
  hint?: string;
  value: string;
  onChange: (text: string) => void;
  /** Offers a button for each kind of unit, which adds one at the back. */
  withButtons?: boolean;
}

export function LineField({ pack, withButtons, ...field }: LineFieldProps): ReactNode {
  const units = attempt(() => readUnits(pack, field.value));
  const isRefused = units instanceof Refusal;
  return (
    <Stack gap={2}>
      <TextField {...field} mono error={isRefused ? units.message : null} />
      {withButtons && (
        <Row gap={1}>
          {Object.keys(pack.units).map((type) => (
            <Button
              key={type}
              size="small"
              icon={Plus}
              disabled={isRefused}
              aria-label={`Add ${type}: ${field.label}`}
              onClick={() => isRefused || field.onChange(writeRuns([...units, type]))}
            >
              {type}
            </Button>
          ))}
        </Row>
      )}
    </Stack>
  );
}
