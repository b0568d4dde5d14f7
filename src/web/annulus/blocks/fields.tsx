import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { parseDice } from '../../../language/dice.ts';
import { MAX_NAME_LENGTH } from '../../../rulesets/annulus/client.ts';
import { type Bound, Button, Fieldset, Grid, IconButton, Row, TextField } from '../../kit/index.ts';

interface ItemsProps<Item> extends Bound<Item[]> {
  label: string;
  /** One of them, as in "Add attack". */
  noun: string;
  blank: Item;
  children: (item: Bound<Item>, index: number) => ReactNode;
}

/** A list of small forms that can be added to and taken from. */
export function Items<Item>({ label, noun, blank, value: items, onChange, children }: ItemsProps<Item>): ReactNode {
  // Items have no identity but their place, so a removal redraws them all, and no field keeps a neighbour's text.
  const [removals, setRemovals] = useState(0);

  function remove(index: number): void {
    onChange(items.toSpliced(index, 1));
    setRemovals(removals + 1);
  }

  return (
    <Fieldset className="field entries" label={label}>
      {[...items.entries()].map(([index, value]) => (
        <div className="entry" key={`${removals}-${index}`}>
          <Grid min="9rem" gap={3}>
            {children({ value, onChange: (next) => onChange(items.with(index, next)) }, index)}
          </Grid>
          <IconButton icon={X} size="small" label={`Remove ${noun} ${index + 1}`} onClick={() => remove(index)} />
        </div>
      ))}
      <Row>
        <Button size="small" icon={Plus} onClick={() => onChange([...items, blank])}>
          Add {noun}
        </Button>
      </Row>
    </Fieldset>
  );
}

interface TypedProps<Value> extends Bound<Value> {
  label: string;
  hint?: string;
}

export function NameField(field: TypedProps<string>): ReactNode {
  return <TextField {...field} required maxLength={MAX_NAME_LENGTH} />;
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
