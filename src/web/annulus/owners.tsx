import type { ReactNode } from 'react';
import { joinWords } from '../../language/text.ts';
import type { PlayerView } from '../../rulesets/annulus/view.ts';
import { Checkbox, Row } from '../kit/index.ts';
import { useAnnulus } from './orders.tsx';

export function runBy(players: readonly PlayerView[], owners: readonly string[]): string {
  const names = players.filter(({ seat }) => owners.includes(seat)).map(({ name }) => name);
  return `Run by ${joinWords(names) || 'the referee'}`;
}

interface ManyOfProps<Value extends string> {
  label: string;
  hint?: string;
  options: readonly { value: Value; label: string }[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
}

export function ManyOf<Value extends string>({ label, hint, options, value, onChange }: ManyOfProps<Value>): ReactNode {
  return (
    <fieldset className="field">
      <legend className="field-label">{label}</legend>
      <Row gap={3}>
        {options.map((option) => (
          <Checkbox
            key={option.value}
            label={option.label}
            checked={value.includes(option.value)}
            onChange={(on) => onChange(on ? [...value, option.value] : value.filter((each) => each !== option.value))}
          />
        ))}
      </Row>
      {hint && <div className="field-hint">{hint}</div>}
    </fieldset>
  );
}

export function OwnersField(props: Pick<ManyOfProps<string>, 'value' | 'onChange'>): ReactNode {
  const options = useAnnulus().players.map(({ seat, name }) => ({ value: seat, label: name }));
  const hint =
    options.length > 0 ? 'With nobody ticked, it is yours, and secret.' : 'You, until you invite players from Links.';
  return <ManyOf label="Run by" hint={hint} options={options} {...props} />;
}
