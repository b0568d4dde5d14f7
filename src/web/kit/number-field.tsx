import { Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { IconButton } from './button.tsx';
import { Field, type FieldProps } from './field.tsx';
import { type Bounds, readNumber } from './read-number.ts';

interface NumberFieldProps extends FieldProps, Bounds {
  value: number;
  /** Called only with a number within the bounds. Other text stays in the field, with a message. */
  onChange: (value: number) => void;
  step?: number;
  disabled?: boolean;
}

/** What was typed, and the value that it stood for. It is dropped when the value is changed from elsewhere. */
interface Typed {
  text: string;
  value: number;
}

export function NumberField(props: NumberFieldProps): ReactNode {
  const { value, onChange, min, max, fractional, step = 1, disabled, error, ...field } = props;
  const bounds = { min, max, fractional: fractional ?? !Number.isInteger(step) };
  const [typed, setTyped] = useState<Typed | null>(null);
  const text = typed?.value === value ? typed.text : null;
  const fault = text === null ? undefined : readNumber(text, bounds).error;

  function type(next: string): void {
    const reading = readNumber(next, bounds);
    setTyped({ text: next, value: reading.value ?? value });
    if (reading.value !== undefined) onChange(reading.value);
  }

  function move(steps: number): void {
    const next = Number((value + steps * step).toFixed(6));
    setTyped(null);
    onChange(Math.min(max ?? next, Math.max(min ?? next, next)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    move(event.key === 'ArrowUp' ? 1 : -1);
  }

  const stepper = { variant: 'secondary', tabIndex: -1 } as const;
  return (
    <Field {...field} error={fault ?? error}>
      {(control) => (
        <div className="stepper">
          <IconButton
            {...stepper}
            icon={Minus}
            label={`Decrease ${field.label}`}
            disabled={disabled || (min !== undefined && value <= min)}
            onClick={() => move(-1)}
          />
          <input
            ref={(input) => input?.setCustomValidity(fault ?? '')}
            className="input"
            role="spinbutton"
            inputMode={keypadFor(bounds)}
            autoComplete="off"
            aria-valuenow={value}
            aria-valuemin={min}
            aria-valuemax={max}
            disabled={disabled}
            value={text ?? String(value)}
            onChange={(event) => type(event.target.value)}
            onFocus={(event) => event.target.select()}
            onKeyDown={onKeyDown}
            {...control}
          />
          <IconButton
            {...stepper}
            icon={Plus}
            label={`Increase ${field.label}`}
            disabled={disabled || (max !== undefined && value >= max)}
            onClick={() => move(1)}
          />
        </div>
      )}
    </Field>
  );
}

/** A phone's number pads have no minus key. */
function keypadFor({ min, fractional }: Bounds): 'text' | 'decimal' | 'numeric' {
  if (min === undefined || min < 0) return 'text';
  return fractional ? 'decimal' : 'numeric';
}
