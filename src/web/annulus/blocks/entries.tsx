import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { parseDice } from '../../../language/dice.ts';
import { Button, Grid, IconButton, Row, TextField } from '../../kit/index.ts';

interface EntriesProps<Entry> {
  label: string;
  /** One of them, as in "Add attack". */
  noun: string;
  hint?: string;
  entries: readonly Entry[];
  blank: Entry;
  onChange: (entries: Entry[]) => void;
  children: (entry: Entry, change: (part: Partial<Entry>) => void, index: number) => ReactNode;
}

/** A list of small forms that can be added to and taken from. */
export function Entries<Entry>({
  label,
  noun,
  hint,
  entries,
  blank,
  onChange,
  children,
}: EntriesProps<Entry>): ReactNode {
  // Entries have no identity but their place, so a removal redraws them all, and no field keeps a neighbour's text.
  const [removals, setRemovals] = useState(0);

  function remove(index: number): void {
    onChange(entries.toSpliced(index, 1));
    setRemovals(removals + 1);
  }

  return (
    <fieldset className="field entries">
      <legend className="field-label">{label}</legend>
      {hint && <div className="field-hint">{hint}</div>}
      {[...entries.entries()].map(([index, entry]) => (
        <div className="entry" key={`${removals}-${index}`}>
          <Grid min="9rem" gap={3}>
            {children(entry, (part) => onChange(entries.with(index, { ...entry, ...part })), index)}
          </Grid>
          <IconButton icon={X} size="small" label={`Remove ${noun} ${index + 1}`} onClick={() => remove(index)} />
        </div>
      ))}
      <Row>
        <Button size="small" icon={Plus} onClick={() => onChange([...entries, blank])}>
          Add {noun}
        </Button>
      </Row>
    </fieldset>
  );
}

interface TypedProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function diceFault(text: string): string | null {
  const dice = attempt(() => parseDice(text));
  return dice instanceof Refusal ? dice.message : null;
}

export function DiceField({ optional, ...field }: TypedProps<string> & { optional?: boolean }): ReactNode {
  const error = field.value === '' ? null : diceFault(field.value);
  return (
    <TextField
      {...field}
      mono
      required={!optional}
      error={error}
      ref={(input) => input?.setCustomValidity(error ?? '')}
    />
  );
}

/** Names with commas between them. */
export function NamesField({ value, onChange, ...field }: TypedProps<string[]>): ReactNode {
  const [text, setText] = useState(value.join(', '));

  function type(next: string): void {
    setText(next);
    onChange(next.split(',').flatMap((name) => name.trim() || []));
  }

  return <TextField {...field} value={text} onChange={type} />;
}
