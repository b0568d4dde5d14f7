import { type ReactNode, useState } from 'react';
import { describeEntry, type TableEntry, type TableName } from '../../../rulesets/mass-combat/client.ts';
import { Button, type ButtonProps, Checkbox, Grid, type Option } from '../../kit/index.ts';

interface PicksProps<Entry> {
  entries: readonly Entry[];
  chosen: readonly string[];
  onChange(name: string, on: boolean): void;
  /** Drawn under an entry that is ticked. */
  details?(entry: Entry): ReactNode;
}

/** Entries of a table to tick, each with what it does. */
export function Picks<Entry extends TableEntry<TableName>>({
  entries,
  chosen,
  onChange,
  details,
}: PicksProps<Entry>): ReactNode {
  return (
    <Grid min="14rem" gap={2}>
      {entries.map((entry) => {
        const { name } = entry;
        const isChosen = chosen.includes(name);
        return (
          <div className="mc-pick" key={name}>
            <Checkbox
              label={name}
              hint={describeEntry(entry)}
              checked={isChosen}
              onChange={(on) => onChange(name, on)}
            />
            {isChosen && details?.(entry)}
          </div>
        );
      })}
    </Grid>
  );
}

export interface Closable {
  onClose: () => void;
}

interface DialogButtonProps extends ButtonProps {
  dialog: (onClose: () => void) => ReactNode;
}

/** The dialog is mounted only while it is open, so each opening starts from the facts as they then stand. */
export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}

export function byName(things: readonly { name: string }[]): Option[] {
  return things.map(({ name }) => ({ value: name, label: name }));
}

/** A command leaves out the text that was left blank. */
export function given(text: string): string | undefined {
  return text.trim() || undefined;
}

export function toggled<Item>(items: readonly Item[], item: Item, on: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(on ? [item] : [])];
}
