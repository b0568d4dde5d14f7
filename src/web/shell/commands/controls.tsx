import { Plus, X } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { z } from 'zod';
import { boundsOf, type Choice, choicesOf, fieldOf, presentValue, type Values } from '../../../commands/fields.ts';
import { labelOf, type Slot } from '../../../commands/form.ts';
import {
  Button,
  Checkbox,
  Disclosure,
  FieldError,
  Fieldset,
  Grid,
  NumberField,
  Row,
  Select,
  Stack,
  TextArea,
  TextField,
} from '../../kit/index.ts';
import type { ControlProps, GameCommands } from '../game.ts';

interface SlotProps extends Slot {
  own: GameCommands['CONTROLS'];
  error: string | undefined;
  onChange(value: unknown): void;
}

interface Drawn<Value> {
  label: string;
  hint?: string | undefined;
  error?: string | undefined;
  value: Value;
  onChange(value: Value): void;
}

const NOTHING = '';

/** One field of a command's form. */
export function Control(props: SlotProps): ReactNode {
  const { field, at, value, onChange } = props;
  if (typeof field.hidden === 'function' ? field.hidden(at) : field.hidden) return null;
  if (field.folded !== undefined) {
    return (
      <Disclosure summary={field.folded} open={props.error ? true : undefined}>
        <Stack>
          <Control {...props} field={{ ...field, folded: undefined }} />
        </Stack>
      </Disclosure>
    );
  }

  // A number or a group has no blank of its own to stand for its absence.
  const isPresent = value !== undefined && value !== null;
  const hasNoBlank = !field.control && (field.inner instanceof z.ZodNumber || field.inner instanceof z.ZodObject);
  const mayBeAbsent = (field.isOptional || field.isNullable) && !(field.initial && isPresent);
  const tick = field.tick ?? (hasNoBlank && mayBeAbsent ? `Give ${labelOf(props).toLowerCase()}` : null);
  if (tick === null) return <Input {...props} />;
  return (
    <>
      <Checkbox
        label={tick}
        checked={isPresent}
        onChange={(on) => onChange(on ? presentValue(field, at) : absent(props))}
      />
      {isPresent && <Input {...props} />}
    </>
  );
}

function Input(props: SlotProps): ReactNode {
  const { field, at, own, value, onChange, error } = props;
  const { inner } = field;
  const hint = typeof field.hint === 'function' ? field.hint(at) : field.hint;
  const shown = { label: labelOf(props), hint, error, onChange };
  const choices = choicesOf(field, at);

  if (field.control !== undefined) {
    const Own = own?.[field.control] as ComponentType<ControlProps> | undefined;
    if (!Own) throw new Error(`This game has no control called "${field.control}".`);
    return <Own {...shown} value={value} values={at.values} />;
  }
  if (inner instanceof z.ZodBoolean) return <Checkbox {...shown} checked={value === true} />;
  if (inner instanceof z.ZodNumber) return <NumberField {...shown} {...boundsOf(inner)} value={Number(value)} />;
  if (inner instanceof z.ZodObject) return <Group {...props} shape={inner.shape} />;
  if (inner instanceof z.ZodRecord) {
    const keepsZeros = field.partial === true || inner.keyType instanceof z.ZodEnum;
    const counts = (value ?? {}) as Record<string, number>;
    return <Amounts {...shown} choices={choices ?? []} of={inner.valueType} keepsZeros={keepsZeros} value={counts} />;
  }
  if (inner instanceof z.ZodArray) {
    const items = (value ?? []) as string[];
    if (!choices)
      return <List {...shown} rows={field.rows} ofNumbers={inner.element instanceof z.ZodNumber} value={items} />;
    if (field.another === undefined) return <SomeOf {...shown} choices={choices} value={items} />;
    return <Repeated {...shown} choices={choices} another={field.another} value={items} />;
  }

  const text = String(value ?? NOTHING);
  const mayBeBlank = field.tick === undefined && (field.isOptional || field.isNullable);
  const change = (next: string): void => onChange(mayBeBlank && next === NOTHING ? absent(props) : next);
  if (choices) {
    const none = field.none ?? (mayBeBlank && !field.initial ? 'None' : null);
    return (
      <Select
        {...shown}
        hint={hint ?? choices.find((choice) => choice.value === text)?.description}
        placeholder={choices.length === 0 ? 'There is none' : 'Choose…'}
        options={none === null ? choices : [{ value: NOTHING, label: none }, ...choices]}
        value={text}
        onChange={change}
        error={error && 'Choose one.'}
      />
    );
  }
  const typed = {
    ...shown,
    value: text,
    onChange: change,
    error: error && (text.trim() ? error : 'Write something here.'),
  };
  return field.rows ? <TextArea rows={field.rows} {...typed} /> : <TextField {...typed} />;
}

function absent({ field }: Slot): null | undefined {
  return field.isNullable ? null : undefined;
}

function Group({ shape, at, own, value, onChange, error }: SlotProps & { shape: z.ZodRawShape }): ReactNode {
  const parts = value as Values;
  return (
    <>
      {Object.entries(shape).map(([name, schema]) => (
        <Control
          key={name}
          {...{ name, at, own }}
          field={fieldOf(schema, at)}
          value={parts[name]}
          error={undefined}
          onChange={(part) => onChange({ ...parts, [name]: part })}
        />
      ))}
      <FieldError error={error} />
    </>
  );
}

interface AmountsProps extends Drawn<Record<string, number>> {
  choices: Choice[];
  of: z.core.$ZodType;
  keepsZeros: boolean;
}

function Amounts({ choices, of, keepsZeros, value, onChange, ...shown }: AmountsProps): ReactNode {
  const bounds = boundsOf(of);
  function change(name: string, amount: number): void {
    const all = Object.entries({ ...value, [name]: amount });
    onChange(Object.fromEntries(all.filter(([, each]) => keepsZeros || each !== 0)));
  }
  return (
    <Fieldset {...shown}>
      <Grid min="8.25rem" gap={2} className="amounts">
        {choices.map(({ value: name, label }) => (
          <NumberField
            key={name}
            label={label}
            {...bounds}
            value={value[name] ?? 0}
            onChange={(amount) => change(name, amount)}
          />
        ))}
      </Grid>
    </Fieldset>
  );
}

export function SomeOf({ choices, value, onChange, ...shown }: Drawn<string[]> & { choices: Choice[] }): ReactNode {
  return (
    <Fieldset {...shown}>
      <Grid min="11rem" gap={1}>
        {choices.map((choice) => (
          <Checkbox
            key={choice.value}
            label={choice.label}
            checked={value.includes(choice.value)}
            onChange={(on) => onChange(on ? [...value, choice.value] : value.filter((other) => other !== choice.value))}
          />
        ))}
      </Grid>
    </Fieldset>
  );
}

/** The same choice once or more. */
function Repeated(props: Drawn<string[]> & { choices: Choice[]; another: string }): ReactNode {
  const { label, error, choices, another, value, onChange } = props;
  return (
    <>
      {[...value.entries()].map(([place, item]) => (
        <Select
          key={place}
          label={label}
          options={choices}
          value={item}
          onChange={(next) => onChange(value.with(place, next))}
        />
      ))}
      <FieldError error={error} />
      <Row>
        <Button size="small" icon={Plus} onClick={() => onChange([...value, choices[0]?.value ?? NOTHING])}>
          {another}
        </Button>
        {value.length > 1 && (
          <Button size="small" variant="quiet" icon={X} onClick={() => onChange(value.slice(0, -1))}>
            Drop the last
          </Button>
        )}
      </Row>
    </>
  );
}

interface ListProps extends Drawn<(string | number)[]> {
  rows: number | undefined;
  ofNumbers: boolean;
}

/** Items with commas between them, or one to a line. What was typed stays as it is while it means the same. */
function List({ rows, ofNumbers, value, onChange, ...shown }: ListProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const split = (text: string): (string | number)[] =>
    text
      .split(rows ? '\n' : ',')
      .map((item) => item.trim())
      .filter(Boolean)
      .map((item) => (ofNumbers && Number.isFinite(Number(item)) ? Number(item) : item));
  const text = typed !== null && split(typed).join() === value.join() ? typed : value.join(rows ? '\n' : ', ');
  function type(next: string): void {
    setTyped(next);
    onChange(split(next));
  }
  if (rows) return <TextArea {...shown} rows={rows} value={text} onChange={type} />;
  return <TextField {...shown} hint={shown.hint ?? 'Put commas between them.'} value={text} onChange={type} />;
}
