import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MAX_AMOUNT } from '../../../../language/amounts.ts';
import type { Amounts, World } from '../../../../rulesets/blood-horizon/client.ts';
import {
  Button,
  Checkbox,
  FieldError,
  Grid,
  NumberField,
  type Option,
  Row,
  Select,
  TextArea,
  TextField,
} from '../../../kit/index.ts';
import { AmountsField } from '../../parts/amounts.tsx';

/** What a field may depend on: the world, and the fields before it. */
export interface Context {
  world: World;
  values: Record<string, unknown>;
}

export interface Control<Value> extends Context {
  value: Value;
  onChange(value: Value): void;
  error: string | undefined;
}

/** One part of an edit: what it starts as, and how it is asked for. */
export interface EditField<Value> {
  initial(context: Context): Value;
  draw(control: Control<Value>): ReactNode;
  /** Changing it starts the fields after it afresh. */
  leads?: boolean;
}

type From<Value> = (context: Context) => Value;

const ABSENT = '';

export function oneOf<Value extends string>(
  label: string,
  options: From<Option<Value>[]>,
  initial?: From<Value | undefined>,
): EditField<Value> {
  return {
    initial: (context) => initial?.(context) ?? options(context)[0]?.value ?? (ABSENT as Value),
    draw: ({ value, onChange, error, ...context }) => (
      <Select
        label={label}
        placeholder="There is none"
        options={options(context)}
        value={value}
        onChange={onChange}
        error={error && 'Choose one.'}
      />
    ),
  };
}

/** A choice that may be none of the options, which `absent` then stands for. */
export function oneOrNone<Value extends string, Absent extends null | undefined>(
  label: string,
  options: From<Option<Value>[]>,
  none: { label: string; absent: Absent },
  initial: From<Value | Absent> = () => none.absent,
): EditField<Value | Absent> {
  return {
    initial,
    draw: ({ value, onChange, error, ...context }) => (
      <Select<string>
        label={label}
        options={[{ value: ABSENT, label: none.label }, ...options(context)]}
        value={value ?? ABSENT}
        onChange={(chosen) => onChange(chosen === ABSENT ? none.absent : (chosen as Value))}
        error={error}
      />
    ),
  };
}

export function leading<Value>(field: EditField<Value>): EditField<Value> {
  return { ...field, leads: true };
}

export function words(label: string, initial: From<string> = () => '', rows: number = 1): EditField<string> {
  return {
    initial,
    draw: ({ value, onChange, error }) => {
      const field = { label, value, onChange, error: error && value.trim() === '' ? 'Write something here.' : error };
      return rows > 1 ? <TextArea rows={rows} {...field} /> : <TextField {...field} />;
    },
  };
}

/** Text that may be left blank, which `absent` then stands for. */
export function blankable<Absent extends null | undefined>(
  field: EditField<string>,
  absent: Absent,
): EditField<string | Absent> {
  return {
    initial: (context) => field.initial(context) || absent,
    draw: (control) =>
      field.draw({
        ...control,
        value: control.value ?? '',
        onChange: (text) => control.onChange(text.trim() ? text : absent),
      }),
  };
}

export function count(label: string, initial: From<number>, min: number = 0): EditField<number> {
  return {
    initial,
    draw: ({ value, onChange, error }) => (
      <NumberField label={label} min={min} max={MAX_AMOUNT} value={value} onChange={onChange} error={error} />
    ),
  };
}

/** A field that is asked for only while its box is ticked. */
export function ticked<Value, Absent extends null | undefined>(
  label: string,
  field: EditField<Value>,
  absent: Absent,
  initial: From<Value | Absent> = () => absent,
): EditField<Value | Absent> {
  return {
    initial,
    draw: (control) => (
      <>
        <Checkbox
          label={label}
          checked={control.value !== absent}
          onChange={(on) => control.onChange(on ? field.initial(control) : absent)}
        />
        {control.value !== absent && field.draw({ ...control, value: control.value as Value })}
      </>
    ),
  };
}

export function flag(label: string, initial: From<boolean>): EditField<boolean> {
  return {
    initial,
    draw: ({ value, onChange, error }) => <Checkbox label={label} checked={value} onChange={onChange} error={error} />,
  };
}

export function amounts(label: string, names: From<string[]>, initial: From<Amounts> = () => ({})): EditField<Amounts> {
  return {
    initial,
    draw: ({ value, onChange, ...context }) => (
      <AmountsField label={label} names={names(context)} value={value} onChange={onChange} />
    ),
  };
}

export function someOf(
  label: string,
  options: From<Option[]>,
  initial: From<string[]> = () => [],
): EditField<string[]> {
  return {
    initial,
    draw: ({ value, onChange, error, ...context }) => (
      <fieldset className="field">
        <legend className="field-label">{label}</legend>
        <Grid min="11rem" gap={1}>
          {options(context).map((option) => (
            <Checkbox
              key={option.value}
              label={option.label}
              checked={value.includes(option.value)}
              onChange={(on) =>
                onChange(on ? [...value, option.value] : value.filter((other) => other !== option.value))
              }
            />
          ))}
        </Grid>
        <FieldError error={error} />
      </fieldset>
    ),
  };
}

/** Names with commas between them. */
export function listed(label: string, initial: From<string[]> = () => []): EditField<string[]> {
  return { initial, draw: (control) => <ListField label={label} {...control} /> };
}

function ListField({ label, value, onChange, error }: Control<string[]> & { label: string }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const split = (text: string): string[] =>
    text
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
  const text = typed !== null && split(typed).join() === value.join() ? typed : value.join(', ');
  function type(next: string): void {
    setTyped(next);
    onChange(split(next));
  }
  return <TextField label={label} hint="Put commas between them." value={text} onChange={type} error={error} />;
}

/** The same field once or more. */
export function repeated(field: EditField<string>, another: string): EditField<string[]> {
  return {
    initial: (context) => [field.initial(context)],
    draw: ({ value, onChange, ...control }) => (
      <>
        {[...value.entries()].map(([place, item]) => (
          <div key={place}>
            {field.draw({ ...control, value: item, onChange: (next) => onChange(value.with(place, next)) })}
          </div>
        ))}
        <Row>
          <Button size="small" icon={Plus} onClick={() => onChange([...value, field.initial(control)])}>
            {another}
          </Button>
          {value.length > 1 && (
            <Button size="small" variant="quiet" icon={X} onClick={() => onChange(value.slice(0, -1))}>
              Drop the last
            </Button>
          )}
        </Row>
      </>
    ),
  };
}
